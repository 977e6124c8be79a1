"""The training of hard's strategy, and the table that it ships."""

import gzip
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from skull.bots.skull.abstraction import spot
from skull.bots.skull.corrections import Corrections
from skull.bots.skull.levels import SkullBot
from skull.bots.skull.rows import Rows
from skull.bots.skull.styles import Habits
from skull.bots.skull.tells import PlayerKind
from skull.games.chance import Stream
from skull.games.skull import GAME
from skull.games.skull.actions import Bid, Lay, Pass
from tests.games.scripted import SkullTable
from tests.games.support import playout, random_setup
from training.__main__ import SHIPPED
from training.cfr import Learner
from training.correcting import Case, fitted_rows, tempering_row
from training.rounds import payoff, round_of, skull_met, step


def test_the_quick_model_agrees_with_the_engine():
    for seed in range(12):
        for state, seat, action in playout(GAME, *random_setup(GAME, Random(seed)), seed):
            # The model takes the first discs in one order, where the engine allows any.
            if not isinstance(action, Lay | Bid | Pass) or not in_order(state, seat):
                continue
            after, _ = GAME.apply(state, seat, action)
            modelled = step(round_of(state), action)
            assert modelled.bidding_over == (after.phase == "challenge")
            assert compared(modelled) == compared(round_of(after))


def compared(now):
    return plainly(now.position), now.secrets


def plainly(position):
    seats = [
        seat._replace(reading=seat.reading.places, chose_in=seat.chose_in and seat.chose_in[1:])
        for seat in position.seats
    ]
    return position._replace(seats=seats)


def in_order(state, seat):
    waiting = GAME.turn(state).seats
    in_turn = state.still_in(after=state.starter)[-len(waiting) :]
    return state.phase != "first-discs" or (waiting == in_turn and seat == waiting[0])


@pytest.mark.parametrize(("skull", "met"), [("seat0", 0), ("seat2", 2), ("nobody", None)])
def test_the_modelled_challenge_meets_the_skull(skull, met):
    end = round_of(SkullTable().first_discs(**{skull: "skull"}).do("bid 3").state)
    assert skull_met(end, Stream(1), guessing=False) == met


def test_a_point_is_worth_having_and_a_disc_worth_keeping():
    end = round_of(SkullTable().first_discs().do("bid 3").state)
    scored, failed = ([payoff(end, met, seat, [1, 1, 1]) for seat in range(3)] for met in (None, 1))
    assert failed[0] < 1 / 3 < scored[0]
    assert sum(scored) == pytest.approx(sum(failed)) == 1


def test_the_learner_finds_the_winning_bid_against_players_who_lay_only_flowers():
    table = SkullTable()
    table.state = table.state.with_player(1, points=1).with_player(0, points=1)
    start = round_of(table.first_discs().do("bid 2").state)
    learner, stream = Learner(), Stream(1)
    rival = SkullBot(Habits(skull=0, patience=0, bluff=0, caution=1))
    for _ in range(20):
        learner.explore(start, 1, [rival, SkullBot(learner), rival], stream)
    here = spot(start.position, start.secrets[1])
    assert here.actions == (Pass(), Bid(3))
    assert learner.nodes[here.keys].mix() == [0, 1]


def test_the_corrections_find_a_clue_that_the_readings_miss():
    rng, truth = Random(1), {-1: 0.2, 0: 0.5, 7: 0.9}
    clues = [(rng.randrange(3), rng.choice(list(truth))) for _ in range(3000)]
    seen = [Case(0.5, each, rng.random() < truth[each[1]]) for each in clues]
    corrections = Corrections(Rows("\n".join(["", *fitted_rows(seen), ""]).encode()))
    for clue, chance in truth.items():
        assert corrections.applied(0.5, (1, clue)) == pytest.approx(chance, abs=0.07)


def test_the_tempering_doubts_a_reading_of_careless_players_and_trusts_one_of_careful():
    rng, truth = Random(1), {(0.2, 0): 0.1, (0.8, 0): 0.9, (0.2, 100): 0.4, (0.8, 100): 0.6}
    seen = [
        Case(chance, (carelessness, 0), rng.random() < truth[chance, carelessness])
        for chance, carelessness in list(truth) * 1500
    ]
    row = tempering_row(Corrections(Rows(b"")), seen)
    corrections = Corrections(Rows(f"\n{row}\n".encode()))
    for (chance, carelessness), true in truth.items():
        assert corrections.applied(chance, (carelessness, 0)) == pytest.approx(true, abs=0.04)


def test_one_seed_gives_the_same_tables(tmp_path):
    def train(name):
        briefly = "import training.__main__ as t; t.STAGES = t.LAST_LOOKS = t.CORRECTIONS = 2"
        briefly += "; import training.correcting as c; c.TREES = 5"
        command = [sys.executable, "-c", f"{briefly}; t.main()", "--games", "2"]
        command += ["--out", tmp_path / name]
        subprocess.run(command, cwd=Path(__file__).parents[3], check=True, capture_output=True)
        return {path.name: path.read_text() for path in (tmp_path / name).iterdir()}

    first = train("first")
    assert first == train("second")
    assert first.keys() == {"strategy.txt", "tells.txt"}
    assert all(text.count("\n") > 3 for text in first.values())


def test_the_shipped_table_is_small_and_has_a_share_for_each_move():
    assert len(gzip.compress(b"".join(map(Path.read_bytes, SHIPPED.glob("*.txt"))))) < 150_000
    _heading, *rows = (SHIPPED / "strategy.txt").read_text().splitlines()
    assert rows
    for row in rows:
        key, *shares = row.split()
        assert len(shares) == len(re.findall("[a-z]", key))
        assert sum(map(int, shares)) == pytest.approx(100, abs=3)


def test_the_shipped_tells_share_out_each_kinds_moves():
    _heading, *rows = (SHIPPED / "tells.txt").read_text().splitlines()
    by_key = {}
    for row in rows:
        key_and_move, *percents = row.split()
        if not key_and_move.startswith("C"):  # The corrections are trees, not shares.
            by_key.setdefault(key_and_move[:-1], []).append(map(int, percents))
    assert by_key
    for moves in by_key.values():
        totals = [sum(of_a_kind) for of_a_kind in zip(*moves, strict=True)]
        assert totals == pytest.approx([100] * len(PlayerKind), abs=3)


def test_the_shipped_tables_were_written_by_the_documented_command():
    page = (Path(__file__).parents[3] / "docs/developers/bots-skull.md").read_text(encoding="utf-8")
    (heading,) = {path.read_text().splitlines()[0] for path in SHIPPED.glob("*.txt")}
    assert heading.removeprefix("# Written by: ") in page.splitlines()
