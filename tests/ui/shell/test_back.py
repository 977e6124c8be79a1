"""Back goes one step back, and a change of screen raises the guard."""

import pytest

from skull.storage.format.saves import write_save
from tests.fakes import MemoryStorage, Tablet
from tests.saves import fresh_save, played

BEGUN, FINISHED = fresh_save("skull", seed="2"), played(fresh_save("skull"))


@pytest.fixture
def tablet():
    return Tablet(
        MemoryStorage({f"game:{each.id}": write_save(each) for each in (BEGUN, FINISHED)})
    )


def way_back(tablet):
    """Each screen that Back leads through, until it leaves the site."""
    seen = []
    while not tablet.history.left_the_site:
        seen.append(tablet.screen + " + sheet" * ('role="dialog"' in tablet.html))
        tablet.back()
    return seen


def test_from_a_finished_games_scores_to_the_history(tablet):
    tablet.tap("do", "go", arg="club")
    tablet.tap("do", "tab", arg="history")
    tablet.tap("do", "result")
    tablet.tap("do", "go", arg=f"game/{FINISHED.id}")
    assert way_back(tablet) == ["game-over", "history", "home"]


def test_from_the_delete_dialog_to_the_screen_under_it(tablet):
    tablet.tap("do", "delete")
    assert way_back(tablet) == ["home + sheet", "home"]
    assert tablet.find("resume")


def test_from_a_sheet_in_a_tab_that_was_opened_at_a_game():
    tablet = Tablet(save=BEGUN)
    tablet.tap("menu")
    assert way_back(tablet) == ["table + sheet", "table"]


@pytest.mark.parametrize("reload", [False, True])
def test_sheets_that_were_closed_cost_no_step(tablet, reload):
    tablet.tap("resume")
    for _ in range(3):
        tablet.tap("menu")
        tablet.app.escape()
    assert way_back(tablet.reloaded() if reload else tablet) == ["table", "home"]


def test_a_game_takes_the_place_of_its_set_up_even_after_a_sheet(tablet):
    tablet.tap("game", "skull")
    tablet.tap("do", "read")
    tablet.app.escape()
    tablet.tap("start")
    assert way_back(tablet) == ["table", "home"]


def test_home_goes_all_the_way_back(tablet):
    tablet.tap("do", "go", arg="club")
    tablet.tap("do", "tab", arg="history")
    tablet.tap("do", "result")
    tablet.tap("do", "go", arg=f"game/{FINISHED.id}")
    tablet.tap("do", "go-home")
    assert (tablet.route, way_back(tablet)) == ("", ["home"])


def test_home_is_reached_even_if_the_browser_has_forgotten_the_way(tablet):
    tablet.tap("game", "skull")
    tablet.history.tell = lambda _: None
    tablet.tap("do", "go-home")
    tablet.wait(2000)
    assert (tablet.screen, tablet.route) == ("home", "")


def test_the_shield_stays_for_as_long_as_the_tapping_goes_on(tablet):
    tablet.touch(tablet.find("game", "skull")[0])
    for _ in range(10):
        tablet.wait(150)
        assert tablet.shielded
        tablet.app.touched()
    tablet.wait()
    assert not tablet.shielded
