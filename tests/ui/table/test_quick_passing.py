"""What spares a group its touches, and that none of it shows a hand or tells a secret."""

import random
from functools import cache

import pytest

from skull.games.skull.actions import Bid
from skull.games.skull_king import RULESETS
from skull.ui.table.turns import BETWEEN_LAST_CARDS_MS
from tests.fakes import Tablet
from tests.saves import fresh_save, open_table, played


class Counted(Tablet):
    touches = 0

    def touch(self, element):
        self.touches += 1
        super().touch(element)

    def move(self, element):
        """Flicks a card, and taps anything else."""
        if element["data-do"] == "pick" and element["data-move"].startswith("play"):
            self.touches += 1
            self.app.tap(element["data-do"], element["data-arg"], dragged=True)
            self.wait()
        else:
            super().move(element)


def whose(tablet):
    return tablet.app.screen.turns.cover.open


def last_trick(players=4, seed="1", **changes):
    save = fresh_save("skull-king", players, schedule=(1,), seed=seed, **changes)
    return played(save, lambda view: view.phase == "play")


@cache
def tigress_plays_second():
    def second_has_a_choice(seed):
        table = open_table(last_trick(seed=str(seed), rules=RULESETS["current"]))
        (card,) = table.view(table.view(None).order[1]).secrets.hand
        return len(card.plays) > 1 and table.save

    return next(filter(None, map(second_has_a_choice, range(999))))


def test_five_people_play_ten_rounds_in_600_touches_and_each_opens_only_their_own_hand():
    tablet, rng = Counted(save=fresh_save("skull-king", 5, RULESETS["current"])), random.Random(1)
    while tablet.screen == "table":
        was_open, gates = whose(tablet), tablet.find("do", "show")
        tablet.step(rng)
        if whose(tablet) not in (None, was_open):
            assert [each["data-arg"] for each in gates] == [str(whose(tablet))]
        assert tablet.is_private == (whose(tablet) is not None)
        assert whose(tablet) is None or tablet.table.view(None).turn.seats[0] == whose(tablet)
    assert len(tablet.table.save.scores) == 10
    assert tablet.touches <= 600


def test_the_leader_bids_last_and_keeps_the_tablet_to_lead():
    tablet = Tablet(save=fresh_save("skull-king", schedule=(3,)))
    leader = tablet.table.view(None).order[0]
    for _ in range(3):
        tablet.tap("next")
        bidder = whose(tablet)
        tablet.move(tablet.find("move")[0])
    assert bidder == leader == whose(tablet)
    assert "lead a card" in tablet.text


@pytest.mark.parametrize("bots", [(), (1,)])
@pytest.mark.parametrize("game", ["skull", "skull-king"])
def test_a_choice_takes_one_tap_only_if_it_can_then_be_taken_back(game, bots):
    rules = {"schedule": (2, 3)} if game == "skull-king" else {}
    tablet, rng = Tablet(save=fresh_save(game, bots=bots, **rules)), random.Random(2)
    quick = 0
    while tablet.screen == "table" and tablet.moves < 40:
        private = [each for each in tablet.find("do", "move") if "disabled" not in each]
        secret = [each for each in private if each["data-move"].startswith(("lay", "lose"))]
        if tablet.is_private and (choices := secret if game == "skull" else private):
            tablet.touch(rng.choice(choices))
            tablet.wait(5000)
            assert tablet.find("do", "take-back")
            quick += 1
        else:
            tablet.step(rng)
    assert quick >= 2


def test_one_tap_plays_the_last_trick_card_by_card_with_no_hand_shown():
    tablet = Tablet(save=last_trick())
    before = tablet.moves
    tablet.touch(*tablet.find("move"))
    for landed in range(1, 5):
        assert (tablet.moves, tablet.is_private) == (before + landed, False)
        assert all("disabled" in each for each in tablet.find("move"))
        tablet.wait(BETWEEN_LAST_CARDS_MS)
    assert "Round 1 is scored" in tablet.text


def test_the_last_trick_goes_on_after_a_computers_card():
    save = last_trick()
    tablet = Tablet(save=last_trick(bots=open_table(save).view(None).order[1:2]))
    tablet.tap("move")
    tablet.wait(10_000)
    assert "Round 1 is scored" in tablet.text


def test_the_last_trick_stops_for_a_private_choice_and_then_goes_on():
    tablet = Tablet(save=tigress_plays_second())
    before, holder = tablet.moves, tablet.table.view(None).order[1]
    tablet.tap("move")
    tablet.wait(10_000)
    assert (tablet.moves, tablet.is_private) == (before + 1, False)
    assert "igress" not in tablet.html
    tablet.tap("next")
    assert whose(tablet) == holder
    tablet.move(*tablet.find("move", "play tigress:escape"))
    assert not tablet.is_private
    tablet.wait(10_000)
    assert "Round 1 is scored" in tablet.text


def test_nothing_tells_of_a_private_choice_before_its_card_is_due():
    def docks(save):
        tablet = Tablet(save=save)
        before = tablet.html[tablet.html.index('id="dock"') :]
        tablet.touch(*tablet.find("move"))
        tablet.wait(BETWEEN_LAST_CARDS_MS - 1)
        return before, tablet.html[tablet.html.index('id="dock"') :]

    hers = tigress_plays_second()
    order = open_table(hers).view(None).order
    others = (last_trick(seed=f"plain{n}", rules=RULESETS["current"]) for n in range(99))
    plain = next(save for save in others if open_table(save).view(None).order == order)
    assert docks(hers) == docks(plain)


@pytest.mark.parametrize("interruption", ["menu", "tab", "take-back"])
def test_an_interruption_stops_the_last_trick_until_it_is_asked_for_again(interruption):
    tablet = Tablet(save=last_trick())
    tablet.tap("move")
    if interruption == "menu":
        tablet.tap("menu")
        tablet.app.escape()
    elif interruption == "tab":
        tablet.app.hidden()
    else:
        tablet.tap("do", interruption)
    stopped_at = tablet.moves
    tablet.wait(10_000)
    assert tablet.moves == stopped_at
    tablet.tap("move")
    tablet.wait(10_000)
    assert "Round 1 is scored" in tablet.text


def after_a_bid(**changes):
    table = open_table(played(fresh_save("skull", 4, **changes), lambda view: view.phase == "lay"))
    table.play(table.view(None).active, Bid(1))
    return table.save


def test_everyone_else_passes_with_one_tap_and_one_take_back_undoes_it():
    tablet = Tablet(save=after_a_bid())
    before = tablet.table.save.log
    tablet.tap("do", "move-for-all")
    assert [entry.split()[-1] for entry in tablet.table.save.log[len(before) :]] == ["pass"] * 3
    assert tablet.table.view(None).phase == "challenge"
    tablet.tap("do", "take-back")
    assert tablet.table.save.log == before


def test_nobody_passes_for_a_computer():
    last_to_answer = (open_table(after_a_bid()).view(None).active + 2) % 4
    tablet = Tablet(save=after_a_bid(bots=(last_to_answer,)))
    assert tablet.find("move", "pass")
    assert not tablet.find("do", "move-for-all")


def test_each_card_on_the_felt_has_its_players_name_under_it():
    tablet = Tablet(save=played(fresh_save("skull-king"), lambda view: view.tricks))
    for seat in tablet.table.view(None).tricks[0].seats:
        place = tablet.html.partition(f'id="place-{seat}"')[2].partition("</div>")[0]
        assert (
            f">{tablet.table.seats[seat].name}</span>" in place.partition('class="name-below"')[2]
        )
