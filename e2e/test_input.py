"""Double taps and the Back button, which only a browser lays out and keeps a history for."""

from playwright.sync_api import expect

from e2e import driver
from skull.storage.format.saves import write_save
from tests.saves import fresh_save, played

BEGUN = played(fresh_save("skull-king", 6, seed="2"), lambda view: view.sheet)
FINISHED = played(fresh_save("skull"))
# Both taps are sent by the page itself, so that a busy machine cannot stretch the gap.
DOUBLE_TAP = """async (control) => {
  control.scrollIntoView({block: "center"});
  const {left, top, width, height} = control.getBoundingClientRect();
  const tap = (drift) => {
    const at = {clientX: left + width / 2 + drift, clientY: top + height / 2 - drift};
    const target = document.elementFromPoint(at.clientX, at.clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true, ...at}));
    target.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1, ...at}));
    return target.id;
  };
  tap(0);
  await new Promise((resolve) => setTimeout(resolve, 150));
  return tap(12);
}"""


def open_with_games(page, site):
    driver.open_app(page, site.url)
    for save in (BEGUN, FINISHED):
        driver.store(page, f"game:{save.id}", write_save(save))
    page.reload()
    driver.wait_for(page, "home")


def button(page, name):
    return page.get_by_role("button", name=name).last


def test_the_second_of_two_taps_reaches_nothing_on_any_change_of_screen(page, site):
    open_with_games(page, site)
    for name, screen in (
        ("Play Skull King", "setup"),
        ("Somebody new", "setup"),
        ("Remove player 1", "setup"),
        ("Advanced", "setup"),
        ("How to play", "setup"),
        ("Close", "setup"),
        ("Start", "table"),
        ("Menu", "table"),
        ("Save and go home", "home"),
        ("Delete", "home"),
        ("Keep it", "home"),
        ("Club", "standings"),
        ("Add a result", "standings"),
        ("Cancel", "standings"),
        ("Details", "history"),
        ("Scores", "game-over"),
        ("Play again", "table"),
    ):
        if name == "Details":
            button(page, "History").tap()
        control = button(page, name)
        control.tap(trial=True)
        assert control.evaluate(DOUBLE_TAP) == "shield", name
        driver.wait_for(page, screen)
        if screen == "setup":
            assert page.locator("[data-name]").count() == 4 + (name == "Somebody new")


def test_a_real_double_tap_removes_one_player(page, site):
    driver.open_app(page, site.url)
    page.tap('[data-game="skull-king"]')
    button(page, "Remove player 1").dblclick()
    expect(page.locator("[data-name]")).to_have_count(3)
    button(page, "Remove player 1").tap()
    expect(page.locator("[data-name]")).to_have_count(2)


def test_back_goes_one_step_back(page, site):
    open_with_games(page, site)
    driver.open_club(page, "history")
    button(page, "Details").tap()
    button(page, "Scores").tap()
    driver.wait_for(page, "game-over")
    page.go_back()
    driver.wait_for(page, "history")
    button(page, "Delete Skull").tap()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    driver.wait_for(page, "history")
    button(page, "Delete Skull").tap()
    button(page, "Keep it").tap()
    page.go_back()
    driver.wait_for(page, "home")

    linked = page.context.new_page()
    linked.goto(f"{site.url}#game/{BEGUN.id}")
    linked.tap("[data-menu]")
    linked.go_back()
    expect(linked.get_by_role("dialog")).to_have_count(0)
    driver.wait_for(linked, "table")
