"""On iOS and iPadOS 18, wasm-gc crashes or hangs Python's start, so it must not be used there."""

import json

import pytest
from playwright.sync_api import Page

from e2e.driver import is_over, open_app, play_to_end, start_game
from e2e.hosting import Site

pytestmark = pytest.mark.usefixtures("hurried")

SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = "Macintosh; Intel Mac OS X 10_15_7"
DEVICES = {
    "iPad": ("iPad; CPU OS 18_3 like Mac OS X", "iPad", 5),
    "iPad that asks for desktop sites": (MAC, "MacIntel", 5),
    "iPhone": ("iPhone; CPU iPhone OS 18_3 like Mac OS X", "iPhone", 5),
}

# The interpreter itself is streamed. Pyodide makes its wasm-gc helpers from bytes.
NOTE_MODULES = """
    window.modules = [];
    const note = ([source]) => {
        if (!(source instanceof WebAssembly.Module)) modules.push([...new Uint8Array(source)]);
    };
    for (const name of ["Module", "compile", "instantiate", "validate"]) {
        WebAssembly[name] = new Proxy(WebAssembly[name], {
            apply: (real, self, args) => (note(args), Reflect.apply(real, self, args)),
            construct: (real, args) => (note(args), new real(...args)),
        });
    }
"""
GC_OPCODES = (b"\xfb\x00", b"\xfb\x01", b"\xfb\x14", b"\xfb\x16")
"""struct.new, struct.new_default, ref.test and ref.cast."""


@pytest.fixture
def site(built_site):
    """With its xz files, since their decoder is WebAssembly too."""
    with Site(built_site) as server:
        yield server


def pose_as(page: Page, system: str, platform: str, touch_points: int) -> None:
    facts = {
        "userAgent": SAFARI.format(system),
        "platform": platform,
        "maxTouchPoints": touch_points,
    }
    for name, value in facts.items():
        page.add_init_script(
            f"Object.defineProperty(navigator, '{name}', {{value: {json.dumps(value)}}})"
        )
    page.add_init_script(NOTE_MODULES)


def count_gc_modules(page: Page) -> int:
    modules = map(bytes, page.evaluate("modules"))
    return sum(any(opcode in module for opcode in GC_OPCODES) for module in modules)


@pytest.mark.parametrize("model", DEVICES)
@pytest.mark.stored
def test_an_ipad_or_iphone_plays_without_wasm_gc(page, site, model):
    pose_as(page, *DEVICES[model])
    open_app(page, site.url)
    start_game(page, "skull-king", players=2, rounds=(1,))
    play_to_end(page)
    assert is_over(page)
    assert count_gc_modules(page) == 0


def test_an_ipad_with_no_service_worker_unpacks_without_wasm_gc(page, site):
    pose_as(page, *DEVICES["iPad"])
    open_app(page, site.url)
    assert any(b"supply_input" in bytes(module) for module in page.evaluate("modules"))
    assert count_gc_modules(page) == 0


def test_a_mac_is_seen_to_compile_both_wasm_gc_helpers(page, site):
    """Otherwise the test above could pass by looking in the wrong place."""
    pose_as(page, MAC, "MacIntel", 0)
    open_app(page, site.url)
    assert count_gc_modules(page) == 2
