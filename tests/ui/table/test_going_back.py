"""Back and Escape call off a look before they leave the game."""

import pytest

from tests.fakes import Tablet
from tests.saves import fresh_save


def escape(tablet):
    tablet.app.escape()
    tablet.wait()


@pytest.mark.parametrize("go_back", [Tablet.back, escape])
@pytest.mark.parametrize("has_chosen", [False, True])
def test_going_back_calls_off_a_look_and_shows_no_hand(go_back, has_chosen):
    tablet = Tablet(save=fresh_save("skull-king"))
    game = tablet.route
    tablet.app.navigation.go_home()
    tablet.app.navigation.go(game)
    tablet.wait()
    before = tablet.html
    tablet.tap("do", "who-looks")
    if has_chosen:
        tablet.tap("do", "look", arg="2")
    go_back(tablet)
    assert tablet.html == before
    tablet.back()
    assert tablet.screen == "home"
