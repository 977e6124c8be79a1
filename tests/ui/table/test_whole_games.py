"""Random tables of both games, played to the end through their HTML."""

import random
from dataclasses import replace

import pytest

from skull.games import GAMES, game_named
from skull.table.table import Table
from skull.ui.widgets.bindings import draw
from tests.fakes import Tablet
from tests.games.support import disguise, random_setup
from tests.saves import EVERYTHING, fresh_save, played
from tests.stores import saves_in

PHASES = {
    "skull": ("first-discs", "lay", "bid", "challenge", "lose", "name", "gather"),
    "skull-king": ("bid", "load", "play", "deal"),
}


def random_save(game, seed):
    rng = random.Random(seed)
    rules, players = random_setup(game_named(game), rng)
    if game == "skull-king":
        rules = replace(EVERYTHING if seed % 2 else rules, schedule=(1, 4))
    else:
        players = min(players, 4)  # Six random players take hundreds of moves.
    return fresh_save(game, players, rules, seed=str(seed)), rng


def tables(count):
    return pytest.mark.parametrize(("game", "seed"), [(g, n) for g in GAMES for n in range(count)])


@tables(6)
def test_the_controls_are_the_legal_moves_and_lead_to_the_end(game, seed):
    save, rng = random_save(game, seed)
    tablet = Tablet(save=save)
    while tablet.screen == "table":
        assert len(tablet.find("next")) <= 1
        assert tablet.find("next") or tablet.find("move")
        ids = [each["id"] for each in tablet.elements.all if "id" in each]
        assert len(ids) == len(set(ids))
        if tablet.is_private:
            legal = tablet.table.view(tablet.app.screen.turns.cover.open).legal
            assert {each["data-move"] for each in tablet.find("move")} == set(map(str, legal))
        tablet.step(rng)
    assert tablet.screen == "game-over"
    assert all(save.seats[seat].name in tablet.text for seat in tablet.table.save.winners)


@tables(4)
def test_what_the_viewer_cannot_know_changes_nothing_on_the_page(game, seed, monkeypatch):
    save, rng = random_save(game, seed)
    tablet, engine = Tablet(save=save), game_named(game)
    screen = tablet.app.screen

    def page():
        sheets = draw(lambda: [sheet(screen.scene()) for sheet in screen.screens.sheets.values()])
        tablet.app.refresh()
        return tablet.html, sheets[0]

    while tablet.screen == "table":
        real = page()
        other = disguise(engine, tablet.table._state, screen.turns.cover.open, rng)
        with monkeypatch.context() as patch:
            patch.setattr(Table, "view", lambda _, seat, state=other: engine.view(state, seat))
            assert page() == real
        tablet.step(rng)


@tables(2)
def test_a_reload_at_any_moment_returns_to_it_with_hands_covered(game, seed):
    save, rng = random_save(game, seed)
    tablet = Tablet(save=save)
    while not tablet.table.save.winners:
        if rng.random() < 0.15:
            again = tablet.reloaded()
            assert (again.moves, again.is_private) == (tablet.moves, False)
            assert again.table.view(None) == tablet.table.view(None)
        tablet.step(rng)
    assert tablet.reloaded().screen == "game-over"


def in_phase(game, phase):
    def moment(view):
        half_turned = phase != "challenge" or view.turned
        return view.phase == phase and view.round_number > 1 and half_turned

    rules = {"loser_names_starter": True} if game == "skull" else {"rules": EVERYTHING}
    return played(fresh_save(game, **rules), moment)


@pytest.mark.parametrize(("game", "phase"), [(g, each) for g in PHASES for each in PHASES[g]])
def test_a_reload_in_every_phase_returns_to_it_with_hands_covered(game, phase):
    tablet = Tablet(save=(save := in_phase(game, phase)))
    before = tablet.text
    if tablet.find("do", "show"):
        tablet.tap("do", "show")
        assert tablet.is_private
    again = tablet.reloaded()
    assert (again.screen, again.is_private, again.text) == ("table", False, before)
    assert [each.log for each in saves_in(again.storage)] == [save.log]


@tables(2)
def test_one_person_and_computers_never_meet_a_hand_over(game, seed):
    save, rng = random_save(game, seed)
    seats = (save.seats[0], *(replace(seat, bot="easy") for seat in save.seats[1:]))
    tablet = Tablet(save=replace(save, seats=seats))
    while tablet.screen == "table":
        assert not tablet.find("do", "show")
        tablet.step(rng)
    assert tablet.screen == "game-over"
