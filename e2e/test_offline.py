"""Loading, working offline, and moving from one release to the next."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.driver import open_app, start_game, step
from e2e.hosting import Site
from skull.build.assemble import assemble
from skull.build.files import read_folder, write_folder

ROOT = Path(__file__).parents[1]
WITH_AND_WITHOUT_WORKER = pytest.mark.parametrize("workers", ["allow", "block"])
BLOCK_STORAGE = """
    const refuse = { configurable: true, get() { throw new DOMException("No", "SecurityError"); } };
    for (const name of ["localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, refuse);
    Object.defineProperty(navigator, "serviceWorker", refuse);
"""
UNTIL_CACHE_IS_GONE = """async (release) => {
    for (let tries = 0; (await caches.keys()).some((name) => name.endsWith(release)); tries++) {
        if (tries === 600) throw new Error("the old release is still stored");
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}"""


def expect_screen(page, name):
    expect(page.locator("body")).to_have_attribute("data-screen", name)


def release_of(page):
    return page.evaluate("skull.release")


def fetch_asset(page, name):
    return page.evaluate("async (name) => (await fetch(skull.asset(name))).status", name)


def look_for_a_release(page):
    """As when the app comes back to the front."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.fixture(scope="session")
def next_release(built_site, tmp_path_factory):
    """A real second build, from a copy of the checkout with one more file in the app."""
    checkout = tmp_path_factory.mktemp("next-release")
    for name in ("src", "static"):
        shutil.copytree(ROOT / name, checkout / name)
    for entry in ROOT.iterdir():
        if entry.name not in ("src", "static"):
            (checkout / entry.name).symlink_to(entry)
    (checkout / "src/skull/news.txt").write_text("New in this release")
    write_folder(checkout / "site", assemble(checkout))
    # The server dates files to the second, and this release must be the later one.
    later = (built_site / "sw.js").stat().st_mtime + 2
    os.utime(checkout / "site/sw.js", (later, later))
    return checkout / "site"


def test_one_visit_fetches_each_file_once_and_leaves_nothing_to_fetch(page, site):
    open_app(page, site.url)
    assert sorted(site.sent) == sorted(read_folder(site.folder).keys() - {"licences.txt"})
    site.stop()
    open_app(page, f"{site.url}index.html?from=a-friend")
    assert fetch_asset(page, "pairing.zip") == 200
    assert page.evaluate("async () => Boolean((await import(skull.asset('qr/decode.js'))).default)")
    start_game(page, "skull-king")
    expect_screen(page, "table")


def test_the_app_can_be_installed_to_a_home_screen(page, site):
    open_app(page, site.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


@WITH_AND_WITHOUT_WORKER
def test_the_home_screen_shows_progress_and_keeps_a_tap_while_python_loads(
    new_context, site, workers
):
    page = new_context(service_workers=workers).new_page()
    site.held = ".wasm"
    page.goto(site.url)
    page.wait_for_function("document.querySelector('progress').value > 0.4")
    assert page.evaluate("document.querySelector('progress').value") < 0.7
    page.tap("[data-game=skull]")
    expect_screen(page, "loading")
    site.release()
    expect_screen(page, "setup")
    expect(page.locator("#loader")).to_have_count(0)


@WITH_AND_WITHOUT_WORKER
def test_a_download_that_is_cut_off_says_so_and_can_be_retried(new_context, site, workers):
    page = new_context(service_workers=workers).new_page()
    site.cut_off = ".wasm"
    page.goto(site.url)
    expect(page.locator("#loader")).to_contain_text("pyodide.asm.wasm was cut off")
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert page.evaluate("axe.run()")["violations"] == []

    site.cut_off = None
    page.get_by_role("button", name="Retry").tap()
    expect_screen(page, "home")
    assert len([name for name in site.sent if name.endswith("python_stdlib.zip")]) == 1


def test_a_damaged_file_is_never_run(page, built_site, tmp_path):
    shutil.copytree(built_site, tmp_path / "site")
    archive = next(tmp_path.rglob("app.zip"))
    archive.write_bytes(archive.read_bytes()[::-1])
    with Site(tmp_path / "site") as site:
        page.goto(site.url)
        expect(page.locator("#loader")).to_contain_text("app.zip arrived incomplete or damaged")


def test_an_exception_at_start_is_shown(page, site):
    page.add_init_script("window.matchMedia = undefined")
    page.goto(site.url)
    expect(page.locator("#loader")).to_contain_text("Could not start the games: TypeError")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_the_app_starts_where_all_storage_is_blocked(page, site):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site.url)
    expect_screen(page, "home")


def test_a_cache_that_another_site_cleared_is_refilled(page, site):
    open_app(page, site.url)
    page.evaluate("async () => Promise.all((await caches.keys()).map((key) => caches.delete(key)))")
    open_app(page, site.url)
    site.stop()
    open_app(page, site.url)
    expect_screen(page, "home")


def test_a_new_release_waits_for_the_home_screen_and_keeps_the_game(page, site, next_release):
    open_app(page, site.url)
    page.evaluate("caches.open('another site on this origin')")
    start_game(page, "skull-king")
    for _ in range(6):
        step(page)
    old = release_of(page)

    site.folder, site.sent = next_release, []
    look_for_a_release(page)
    page.wait_for_function("skull.update !== null")
    assert not [name for name in site.sent if name.startswith("runtime-")]
    site.stop()

    page.reload()
    expect_screen(page, "table")
    assert release_of(page) == old
    expect(page.locator("[data-do=update]")).to_have_count(0)
    moves = page.get_attribute("body", "data-moves")

    open_app(page, site.url)
    with page.expect_navigation():
        page.tap("[data-do=update]")
    expect_screen(page, "home")
    assert release_of(page) != old
    page.tap("[data-resume]")
    expect(page.locator("body")).to_have_attribute("data-moves", moves)
    page.evaluate(UNTIL_CACHE_IS_GONE, old)
    assert "another site on this origin" in page.evaluate("caches.keys()")


def test_a_tab_on_the_old_release_keeps_its_own_files(context, site, next_release):
    playing, other = context.new_page(), context.new_page()
    open_app(playing, site.url)
    site.folder = next_release
    open_app(other, site.url)
    with other.expect_navigation():
        other.tap("[data-do=update]")
    expect_screen(other, "home")
    assert release_of(playing) != release_of(other)
    site.stop()
    assert fetch_asset(playing, "pairing.zip") == 200
    expect(playing.locator("[data-do=update]")).to_be_visible()


def test_a_new_release_that_is_cut_off_leaves_the_old_one_working(page, site, next_release):
    open_app(page, site.url)
    old = release_of(page)
    site.folder, site.cut_off = next_release, "app.zip"
    page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }""")
    site.stop()
    open_app(page, site.url)
    assert page.evaluate("[skull.release, skull.update]") == [old, None]
