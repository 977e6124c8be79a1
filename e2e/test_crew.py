"""What only a browser shows of people: a chosen file's questions, and the keyboard."""

from playwright.sync_api import expect

from e2e.driver import open_app, start_game, wait_for
from tests.storage.test_migration import FIXTURES


def test_an_import_asks_who_is_who_within_reach_on_a_phone(page, site):
    page.set_viewport_size({"width": 390, "height": 664})
    open_app(page, site.url)
    start_game(page, "skull", names=("Ana", "Jonathan", "Zed"))
    page.evaluate("location.hash = 'history'")
    page.set_input_files("[data-import]", FIXTURES / "backup-3.json")
    page.locator(".stranger", has=page.locator("strong", has_text="John")).locator(
        "select"
    ).select_option(label="Jonathan")
    expect(page.locator("[data-next]")).to_be_in_viewport(ratio=1)
    page.tap("[data-next]")
    expect(page.locator("#news")).to_contain_text("4 people joined the Club")

    page.evaluate("location.hash = 'pad'")
    page.tap("[data-start]")
    page.tap("[data-menu]")
    page.tap("[data-add-player]")
    page.fill("#newcomer", "Oma")
    page.keyboard.press("Enter")
    expect(page.locator("#veil")).to_have_count(0)
    page.evaluate("location.hash = 'crew'")
    wait_for(page, "crew")
    expect(page.locator(".crew")).to_contain_text("Oma")
