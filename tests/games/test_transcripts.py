"""One whole seeded game of each, kept as text, so that any change of behaviour shows as a diff.

After a change that is meant, rewrite them with `python -m tests.games.test_transcripts`.
"""

from dataclasses import replace
from pathlib import Path

import pytest

from skull.games import skull, skull_king
from skull.games.game import CHANCE
from skull.games.skull import events as skull_events
from skull.games.skull_king import events as king_events
from tests.games.support import playout

FOLDER = Path(__file__).with_name("transcripts")
EXTRAS = dict.fromkeys(("kraken", "white_whale", "loot", "abilities"), True)

TABLES = {
    "skull": (
        "standard, with Last Chance",
        (skull.GAME, skull.Rules(last_chance=True), 3, 3),
    ),
    "skull-king": (
        "current, with the Kraken, the Whale, Loot and abilities",
        (skull_king.GAME, replace(skull_king.RULESETS["current"], **EXTRAS), 3, 1),
    ),
}


def transcript(name):
    title, (game, rules, players, seed) = TABLES[name]
    lines = [f"{name} ({title}): {players} random players, seed {seed}"]
    for state, seat, action in playout(game, rules, players, seed):
        after, events = game.apply(state, seat, action)
        move = "deal" if action.verb == "deal" else action
        lines.append(f"{'chance' if seat == CHANCE else f'seat {seat}'}: {move}")
        lines += [f"    {remark}" for event in events for remark in remarks(event, after)]
    lines.append(f"won by seat {' and '.join(map(str, game.winners(after)))}")
    return "\n".join(lines) + "\n"


def remarks(event, state):
    match event:
        case skull_events.RoundBegan(number, starter):
            yield f"ROUND {number}, seat {starter} starts"
        case skull_events.Flipped(_, _, disc):
            yield f"a {disc}"
        case skull_events.Scored(seat, points):
            yield f"seat {seat} scores point {points}"
        case skull_events.DiscLost(seat, left, _):
            yield f"seat {seat} is down to {left}"
        case skull_events.LastChanceGiven(seat):
            yield f"seat {seat} gets the Last Chance disc"
        case king_events.Dealt(number, _):
            yield f"ROUND {number}, seat {state.round.dealer} deals"
            for seat, player in enumerate(state.round.players):
                yield f"seat {seat} holds {' '.join(map(str, player.hand))}"
        case king_events.TrickEnded(trick):
            winner = "nobody" if trick.winner is None else f"seat {trick.winner}"
            bonuses = "".join(f", {b.points} for {b.taken}" for b in trick.result.bonuses)
            yield f"{winner} wins: {trick.result.reason}{bonuses}"
        case king_events.RoundScored():
            for seat, score in enumerate(state.sheet[-1].scores):
                result = f"bid {score.bid}, won {score.tricks}"
                yield f"seat {seat} {result}: {score.total:+}, total {state.totals[seat]}"


@pytest.mark.parametrize("name", TABLES)
def test_a_seeded_game_goes_as_its_transcript_says(name):
    assert transcript(name) == (FOLDER / f"{name}.txt").read_text()


if __name__ == "__main__":
    for name in TABLES:
        (FOLDER / f"{name}.txt").write_text(transcript(name))
