"""`window.skull.install`, with a stand-in for the browser's offer."""

import pytest

from e2e.driver import wait_for

STAND_IN = """
    window.prompts = 0;
    window.heard = [];
    addEventListener("skullupdate", () => heard.push(Boolean(skull.install)));
    window.offerInstall = () => {
        const event = new Event("beforeinstallprompt", { cancelable: true });
        event.prompt = async () => prompts++;
        dispatchEvent(event);
        return event.defaultPrevented;
    };
"""


@pytest.fixture
def offered(page, site):
    """A page that got the offer while Python was still on its way."""
    page.add_init_script(STAND_IN)
    site.held = ".wasm"
    page.goto(site.url)
    assert page.evaluate("skull.install === null")
    assert page.evaluate("offerInstall()"), "the browser would show a banner of its own"
    return page


def test_an_early_offer_is_kept_until_it_is_shown(offered, site):
    site.release()
    wait_for(offered, "home")
    assert offered.evaluate("[prompts, heard]") == [0, [True]]
    offered.evaluate("skull.install()")
    assert offered.evaluate("[prompts, heard, skull.install === null]") == [1, [True, False], True]


def test_installing_from_the_browsers_menu_withdraws_the_offer(offered):
    for _ in range(2):
        offered.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert offered.evaluate("[prompts, heard, skull.install === null]") == [0, [True, False], True]
