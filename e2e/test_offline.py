"""Loading, working offline, and moving from one release to the next."""

import lzma
import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.driver import open_app, start_game, step
from e2e.hosting import HOME_NETWORK_HOST, TEST_FLAGS, Site, chromium_options
from skull.build.files import read_folder, write_folder
from skull.build.site.assemble import assemble

pytestmark = pytest.mark.stored

ROOT = Path(__file__).parents[1]
NEVER_FETCHED = {"licences.txt", "preview.png"}
WITH_AND_WITHOUT_WORKER = pytest.mark.parametrize("workers", ["allow", "block"])
BLOCK_STORAGE = """
    const refuse = { configurable: true, get() { throw new DOMException("No", "SecurityError"); } };
    for (const name of ["localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, refuse);
    Object.defineProperty(navigator, "serviceWorker", refuse);
"""
STORED_SIZES = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const size = async ({ url }) => [url, (await (await cache.match(url)).blob()).size];
    return Object.fromEntries(await Promise.all((await cache.keys()).map(size)));
}"""
UNTIL_NOTHING_IS_PACKED = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const isPacked = (response) => response.headers.get("Content-Type").endsWith("xz");
    for (let tries = 0; (await cache.matchAll()).some(isPacked); tries++) {
        if (tries === 600) throw new Error("an xz is still stored");
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}"""
CLEAR_CACHES = "async () => Promise.all((await caches.keys()).map((key) => caches.delete(key)))"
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


def limit_storage(page, site, megabytes):
    quota = {"origin": site.origin, "quotaSize": megabytes * 1e6}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)


def look_for_a_release(page):
    """As when the app comes back to the front."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.fixture
def site(built_site):
    """As it is published, with its xz files."""
    with Site(built_site) as server:
        yield server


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
    assert sorted(site.sent) == sorted(read_folder(site.folder).keys() - NEVER_FETCHED)
    site.stop()
    open_app(page, f"{site.url}index.html?from=a-friend")
    assert fetch_asset(page, "pairing.zip") == 200
    assert page.evaluate("async () => Boolean((await import(skull.asset('qr/decode.js'))).default)")
    start_game(page, "skull-king")
    expect_screen(page, "table")


def test_the_app_can_be_installed_to_a_home_screen(browser_type, site):
    with browser_type.launch(**chromium_options(*TEST_FLAGS)) as whole_browser:
        open_app(page := whole_browser.new_page(), site.url)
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
    # Half of the interpreter has come. The worker asks for the other files only after it.
    least, most = (0.15, 0.25) if workers == "allow" else (0.4, 0.7)
    page.wait_for_function(f"document.querySelector('progress').value > {least}")
    assert page.evaluate("document.querySelector('progress').value") < most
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
    expect(page.locator("#loader")).to_contain_text("pyodide.asm.wasm.xz was cut off")
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert page.evaluate("axe.run()")["violations"] == []

    site.cut_off = None
    page.get_by_role("button", name="Retry").tap()
    expect_screen(page, "home")
    assert len([name for name in site.sent if name.endswith("python_stdlib.zip.xz")]) == 1


DAMAGE = {
    "backwards": lambda xz: xz[::-1],
    "empty": lambda _: b"",
    "half": lambda xz: xz[: len(xz) // 2],
    "one bit": lambda xz: xz[:9000] + bytes([xz[9000] ^ 1]) + xz[9001:],
}


@pytest.mark.parametrize(
    ("host", "name", "damages"),
    [
        ("127.0.0.1", "app.zip.xz", DAMAGE),
        ("127.0.0.1", "pyodide.asm.mjs", ["backwards"]),
        (HOME_NETWORK_HOST, "app.zip.xz", ["half"]),
    ],
)
def test_a_damaged_file_is_never_run_and_can_be_retried(
    page, built_site, tmp_path, host, name, damages
):
    def retry():
        with page.expect_navigation():
            page.get_by_role("button", name="Retry").tap()

    shutil.copytree(built_site, tmp_path / "site")
    file = next(tmp_path.rglob(name))
    sound = file.read_bytes()
    with Site(tmp_path / "site") as site:
        attempt = partial(page.goto, site.url.replace("127.0.0.1", host))
        for damage in damages:
            file.write_bytes(DAMAGE[damage](sound))
            site.sent.clear()
            attempt()
            expect(page.locator("#loader")).to_contain_text(f"{name} arrived incomplete or damaged")
            assert any(each.endswith(name) for each in site.sent), damage
            attempt = retry
        site.folder = built_site
        retry()
        expect_screen(page, "home")


def test_one_start_leaves_the_files_stored_unpacked(page, site):
    open_app(page, site.url)
    page.evaluate(UNTIL_NOTHING_IS_PACKED)
    stored = page.evaluate(STORED_SIZES)
    packed = read_folder(site.folder, "**/*.xz")
    assert {"app.zip.xz", "pairing.zip.xz"} <= {name.rpartition("/")[2] for name in packed}
    for name, xz in packed.items():
        assert stored[site.url + name.removesuffix(".xz")] == len(lzma.decompress(xz))
        assert site.url + name not in stored


def test_a_page_that_does_not_ask_for_xz_gets_the_file_itself(page, site):
    # The worker never hears that the app has started, and so keeps the bytecode packed.
    page.add_init_script("ServiceWorker.prototype.postMessage = () => {}")
    open_app(page, site.url)
    ((name, xz),) = read_folder(site.folder, "**/app.zip.xz").items()
    url = site.url + name.removesuffix(".xz")
    assert page.evaluate(STORED_SIZES)[url] == len(xz)
    size = page.evaluate("async (url) => (await (await fetch(url)).blob()).size", url)
    assert size == len(lzma.decompress(xz))


def test_an_exception_at_start_is_shown(page, site):
    page.add_init_script("window.matchMedia = undefined")
    page.goto(site.url)
    expect(page.locator("#loader")).to_contain_text("Could not start the games: TypeError")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_the_app_starts_where_all_storage_is_blocked(page, site):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site.url)
    expect_screen(page, "home")


def test_the_app_starts_where_the_storage_is_full(page, site):
    limit_storage(page, site, 1)
    open_app(page, site.url)
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_the_app_works_offline_where_there_is_room_only_for_the_packed_files(page, site):
    limit_storage(page, site, 9)
    open_app(page, site.url)
    site.stop()
    open_app(page, site.url)
    (wasm,) = (size for url, size in page.evaluate(STORED_SIZES).items() if url.endswith(".wasm"))
    assert wasm == next(site.folder.rglob("*.wasm.xz")).stat().st_size


def test_the_app_starts_where_a_cleared_cache_has_no_room_to_be_refilled(page, site):
    open_app(page, site.url)
    page.evaluate(CLEAR_CACHES)
    limit_storage(page, site, 1)
    open_app(page, site.url)
    assert not [url for url in page.evaluate(STORED_SIZES) if url.endswith(".wasm")]


def test_a_cache_that_another_site_cleared_is_refilled(page, site):
    open_app(page, site.url)
    page.evaluate(CLEAR_CACHES)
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
