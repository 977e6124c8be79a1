"""A browser that cannot run the games is told so at once. Chromium stands in for each."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[1]
VERSIONS = "Safari 16.4, Chrome 120 or Firefox 121"
NO_STATIC_BLOCKS = r"""
    window.Function = new Proxy(Function, {
        construct(real, args) {
            if (/static\s*{/.test(args.at(-1))) throw new SyntaxError("Unexpected token '{'");
            return new real(...args);
        },
    });
"""
NO_CSS_FEATURE = """
    const { supports } = CSS;
    CSS.supports = (...query) => !query.join().includes("FEATURE") && supports(...query);
"""
STAND_INS = {
    "Safari 16.3": (NO_STATIC_BLOCKS, VERSIONS),
    "Firefox 120": (NO_CSS_FEATURE.replace("FEATURE", ":has("), VERSIONS),
    "Chrome 107": (NO_CSS_FEATURE.replace("FEATURE", "dvh"), VERSIONS),
    "Lockdown Mode": ("delete window.WebAssembly", "WebAssembly, which is turned off"),
}


def parses_as_es5(script: str) -> bool:
    acorn = ["node", ROOT / "node_modules/acorn/bin/acorn", "--ecma5", "--silent"]
    return subprocess.run(acorn, input=script.encode(), capture_output=True).returncode == 0


def scripts(folder: Path) -> list[str]:
    page = (folder / "index.html").read_text(encoding="utf-8")
    return re.findall(r"<script>(.*?)</script>", page, re.DOTALL)


@pytest.mark.parametrize("stand_in", STAND_INS)
def test_an_unfit_browser_is_told_what_it_needs_and_downloads_nothing_large(page, site, stand_in):
    script, message = STAND_INS[stand_in]
    page.add_init_script(script)
    page.goto(site.url, wait_until="networkidle")
    expect(page.locator("#loader-status")).to_contain_text(message)
    expect(page.locator("#loader-status")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button")).to_have_count(0)
    assert [name for name in site.sent if not name.endswith(".woff2")] == ["index.html"]


def test_a_parser_that_rejects_the_loader_still_shows_the_message(page, site, page_errors):
    loader, *_ = scripts(site.folder)
    html = (site.folder / "index.html").read_text(encoding="utf-8").replace(loader, "?")
    page.route(site.url, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.add_init_script(NO_STATIC_BLOCKS)
    page.goto(site.url)
    expect(page.locator("#loader-status")).to_contain_text(VERSIONS)
    assert "Unexpected token" in page_errors.pop()


def test_the_first_paint_and_the_check_are_es5_though_the_loader_is_not(built_site):
    loader, first_paint, check = scripts(built_site)
    assert parses_as_es5(first_paint)
    assert VERSIONS in check
    assert parses_as_es5(check)
    assert not parses_as_es5(loader)


def test_the_manual_names_the_same_versions():
    assert VERSIONS in " ".join((ROOT / "docs/performance.md").read_text(encoding="utf-8").split())
