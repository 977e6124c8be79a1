"""`skull arena`, run as a user runs it."""

import json
import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

import pytest

from skull.cli import arena
from skull.cli.arena import win_rate
from skull.cli.arena_match import Match, play_game
from skull.games import skull_king

DOCS = Path(__file__).parents[2] / "docs/developers/bots.md"
OWN_BOTS = """
from skull.bots import Choice
from skull.games.skull.actions import Bid

seats = []

def spy(view, stream):
    seats.append(view.seat)
    yield
    return Choice(view.legal[0])

def cheat(view, stream):
    yield
    return Choice(Bid(99))

def hasty(view, stream):
    return view.legal[0]
"""


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command line in a folder that holds `own_bots.py`."""
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        parser = ArgumentParser()
        arena.add_arguments(parser)
        try:
            status = arena.run(parser.parse_args(["--jobs", "1", *line.split()]))
        except SystemExit as refused:
            status = refused.code
        return status, *capsys.readouterr()

    return run


def test_nine_can_play_the_expansion(run):
    cards = "--option expansion --option first-mate --option plank --option volley"
    bots = ",".join(["normal", "easy", "random"] * 3)
    status, out, _ = run(f"skull-king --ruleset current {cards} --bots {bots} --games 1 --json")
    assert (status, len(json.loads(out)["bots"])) == (0, 9)


def test_json_for_skull_has_names_and_win_rates_in_the_order_given(run):
    status, out, err = run("skull --bots timid,hard,random --games 6 --json")
    report = json.loads(out)
    assert (status, list(report), report["games"]) == (0, ["games", "bots"], 6)
    assert [list(bot) for bot in report["bots"]] == [["name", "win_rate"]] * 3
    assert [bot["name"] for bot in report["bots"]] == ["timid", "hard", "random"]
    assert sum(bot["win_rate"] for bot in report["bots"]) == pytest.approx(1)
    assert report["bots"][0]["win_rate"] < report["bots"][1]["win_rate"]
    assert err == ""


def test_json_for_skull_king_adds_exact_bids_and_scores(run):
    _, out, _ = run("skull-king --bots random,normal --games 2 --ruleset current --json")
    random, normal = json.loads(out)["bots"]
    assert list(normal) == ["name", "win_rate", "exact_bid_rate", "mean_score"]
    assert 0 <= random["exact_bid_rate"] < normal["exact_bid_rate"] <= 1
    assert random["mean_score"] < normal["mean_score"]


def test_the_table_gives_intervals(run):
    _, out, _ = run("skull --bots easy,easy,easy --games 3 --option last-chance")
    assert len(re.findall(r"^easy +[\d.]+% \([\d.]+% to [\d.]+%\)$", out, re.MULTILINE)) == 3


def test_one_game_is_enough_for_a_report(run):
    status, out, _ = run("skull-king --bots random,random --games 1")
    assert status == 0
    assert "mean score" in out
    assert "inf" not in out


def test_results_depend_on_the_seed_and_not_on_the_number_of_workers(run):
    line = "skull --bots easy,random,random,random --games 14 --json"
    assert run(line)[1] == run(f"{line} --jobs 2")[1] != run(f"{line} --seed 2")[1]


def test_a_bot_takes_each_seat_in_turn(run):
    run("skull --bots random,own_bots:spy,random --games 3")
    assert list(dict.fromkeys(sys.modules["own_bots"].seats)) == [1, 2, 0]


def test_a_shared_win_is_split():
    rules = replace(skull_king.RULESETS["standard"], schedule=(1,))
    match = Match("skull-king", rules, ("random",) * 3, seed=1)
    games = [[each.win for each in play_game(match, number)] for number in range(20)]
    assert any(0.5 in wins for wins in games)
    assert [sum(wins) for wins in games] == pytest.approx([1] * 20)


@pytest.mark.parametrize(("wins", "low", "high"), [(50, 0.404, 0.596), (100, 0.963, 1)])
def test_the_interval_of_a_win_rate_is_wilsons(wins, low, high):
    estimate = win_rate([1] * wins + [0] * (100 - wins))
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=0.001)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chess", "invalid choice"),
        ("skull --games 0", "a whole number from 1 up"),
        ("skull --jobs many", "a whole number from 1 up"),
        ("skull --bots hard,hard", "seat 3 to 9 bots, not 2"),
        ("skull --bots hard,hard,clever", "no bot 'clever': choose from random, easy"),
        ("skull --ruleset current", "no ruleset 'current': choose from standard, published"),
        ("skull --option kraken", "no option 'kraken'"),
        ("skull-king --option cannonball", "cannonball needs rascal"),
        ("skull --bots easy,easy,missing:bot", "cannot import missing"),
        ("skull --bots easy,easy,own_bots:missing", "own_bots has no function missing"),
        ("skull --bots easy,easy,./own_bots.py:spy", "not of the form module:function"),
        ("skull --bots easy,easy,own_bots:hasty", "must be a generator that returns a Choice"),
        ("skull --bots easy,easy,own_bots:cheat --jobs 2", "illegal move in game 1: bid 99"),
    ],
)
def test_bad_input_gets_a_plain_message(run, line, message):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert message in err


def test_the_manuals_own_bot_plays(tmp_path):
    section = DOCS.read_text().partition("## A bot of your own")[2]
    code, command = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    (tmp_path / "mine.py").write_text(code)
    # -P keeps the working directory off the path, as it is for the installed command.
    line = [sys.executable, "-P", "-m", "skull.cli", *shlex.split(command)[1:]]
    done = subprocess.run(
        [*line, "--games", "4"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines()[1].startswith("mine:careful")
