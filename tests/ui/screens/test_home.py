import subprocess
import sys
from dataclasses import replace

import pytest

from skull.games import GAMES
from skull.storage.format.saves import write_save
from skull.ui.screens.home.page import first_paint
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.saves import NAMES, fresh_save, open_table, played


def holding(*saves):
    return Tablet(MemoryStorage({f"game:{save.id}": write_save(save) for save in saves}))


def test_the_first_paint_is_the_home_screen():
    assert first_paint() in Tablet().html


def test_home_offers_what_to_play_and_keeps_the_rest_quiet():
    page = parse(Tablet().html)
    offered = [each["data-arg"] for each in page.all("main button")]
    assert offered == ["setup/skull", "setup/skull-king", "daily", "pad", "learn", "club"]
    assert [each["data-arg"] for each in page.all("footer button")] == ["join", "language", "about"]


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_starts_a_game_for_five_in_three_taps(game):
    tablet = Tablet()
    tablet.tap("game", game)
    tablet.tap("add-player")
    tablet.tap("start")
    assert [seat.bot for seat in tablet.table.seats] == [None] * 5


def test_switching_between_together_and_solo_keeps_each_table_and_adds_no_step_back():
    tablet = Tablet()
    tablet.tap("game", "skull")
    tablet.app.typed("name/1", "Ben")
    tablet.tap("solo-setup")
    assert len(tablet.find("level")) == 3
    tablet.tap("do", "go-instead", arg="setup/skull")
    assert [each["value"] for each in tablet.find("name")] == ["", "Ben", "", ""]
    tablet.back()
    assert tablet.screen == "home"


def test_the_home_screen_loads_no_engine_even_with_games_to_continue():
    stored = {f"game:game-{game}": write_save(fresh_save(game, seed=game)) for game in GAMES}
    script = (
        "import sys; from tests.fakes import MemoryStorage, Tablet;"
        f"assert len(Tablet(MemoryStorage({stored!r})).find('resume')) == 2;"
        "assert not [name for name in sys.modules if name.startswith('skull.games.skull')]"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("game", GAMES)
def test_solo_is_a_choice_in_each_game_and_back_leads_home(game):
    tablet = Tablet(MemoryStorage(nickname='"Zoë"'))
    tablet.tap("game", game)
    tablet.tap("solo-setup")
    tablet.tap("start")
    tablet.wait(10_000)
    assert (tablet.table.game_name, tablet.is_private) == (game, True)
    assert [(seat.name, seat.bot) for seat in tablet.table.seats] == [
        ("Zoë", None),
        *((name, "normal") for name in ("Barnacle", "Cutlass", "Doubloon")),
    ]
    tablet = tablet.reloaded()
    tablet.back()
    assert (tablet.screen, len(tablet.find("resume"))) == ("home", 1)


@pytest.mark.parametrize(("own", "dealt"), [("3 4", (3, 4)), ("30", tuple(range(1, 11)))])
def test_solo_takes_the_last_rules_if_four_can_play_them(own, dealt):
    setup = Tablet(route="setup/skull-king")
    setup.tap("do", "other-length")
    setup.app.typed("own-length", own)
    assert Tablet(setup.storage, "solo/skull-king").table.view(None).rules.schedule == dealt


def test_the_game_to_continue_is_the_latest_and_says_who_leads_and_when():
    def one_leads(view):
        return len(view.sheet) == 3 and view.totals.count(max(view.totals)) == 1

    save = played(fresh_save("skull-king"), one_leads)
    totals, now = open_table(save).view(None).totals, Tablet().clock.now()
    tablet = holding(replace(save, saved_at=now - 150 * 60_000), fresh_save("skull", seed="2"))
    page = parse(tablet.html)
    leader, points = NAMES[totals.index(max(totals))], str(max(totals)).replace("-", "−")
    assert page.one("#continue strong").text == "Skull King: round 4 of 10"
    assert f"{leader} leads with {points} · 2 hours ago" in page.one("#continue").text
    assert len(page.all("#continue .crest")) == 3
    assert page.one("#saved strong").text == "Skull: round 1"


@pytest.mark.parametrize(
    ("game", "scores", "words"),
    [
        ("skull-king", ((20, -10, 20),), "Ana and Chidi are level on 20"),
        ("skull-king", ((0, 0, 0),) * 10, "the tie-break"),
        ("skull", ((0, 0, 0),), "No points yet"),
        ("skull", ((0, 0, 0), (0, 1, 0)), "Ben has a point"),
        ("skull", ((1, 0, 0), (0, 1, 0)), "Ana and Ben have a point each"),
    ],
)
def test_how_a_saved_game_stands(game, scores, words):
    assert words in holding(replace(fresh_save(game), scores=scores)).text


def test_a_save_with_nonsense_for_rules_is_still_listed():
    assert holding(replace(fresh_save("skull-king"), rules={"schedule": 3})).find("resume")


def test_the_credits_are_a_tap_away():
    tablet = Tablet()
    tablet.tap("do", "go", arg="about")
    assert all(words in tablet.text for words in ("unofficial", "game-icons.net", "CC BY 3.0"))
