"""Rebuild the two tables of Skull's bots: the strategy, and the tells.

The same seed gives the same tables, except that a tree may choose another of two equally good
forks. The odds and the arena's results vary from one training to the next.
"""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import ceil
from pathlib import Path

from tqdm import trange

from skull.bots.skull import strategy, tells
from skull.bots.skull.corrections import Corrections
from skull.bots.skull.levels import SkullBot, trained
from skull.bots.skull.rows import Rows
from skull.bots.skull.styles import rule_of_thumb
from skull.cli.workers import map_in_workers
from skull.games.chance import Stream
from training.cfr import Learner, strategy_rows, train_on_game, with_mixed_openings
from training.correcting import Case, cases, fitted_rows, hinted_cases, tempering_row
from training.players import Regulars, loosely
from training.watching import Watcher

SHIPPED = Path(strategy.__file__).parent
STAGES = 20
"""The strategy goes by the tells, which describe the strategy, so they are fitted in turn."""
LAST_LOOKS = 4
"""Stages at the end in which only the tells change, so that they fit the strategy as shipped."""
CORRECTIONS = 3
GAMES_PER_TASK = 200
KEPT = 0.6
"""The weight that the moves watched so far keep, at each new stage."""


def train(games: int, seed: int) -> dict[str, list[str]]:
    """The rows of each file. Learning and the last looks take `games` games each."""
    learner, watcher = Learner(), Watcher()
    for stage in trange(STAGES + LAST_LOOKS, unit="stage"):
        learning = stage < STAGES
        each = ceil(games / (STAGES if learning else LAST_LOOKS))
        so_far = _regulars(strategy_rows(learner), watcher.rows())
        watcher.fade(KEPT)
        for game in range(each):
            watcher.watch_game(so_far, Stream(seed, "watching", stage, game))
        if learning:
            so_far = _regulars(strategy_rows(learner), watcher.rows())
            for number in range(stage * each, (stage + 1) * each):
                learner.weight = number + 1
                train_on_game(learner, so_far, Stream(seed, "training", number))
    played, seen = with_mixed_openings(strategy_rows(learner)), watcher.rows()
    corrections = correct(played, seen, 3 * games, seed)
    return {strategy.FILE_NAME: played, tells.FILE_NAME: seen + corrections}


def correct(played: list[str], seen: list[str], games: int, seed: int) -> list[str]:
    """The corrections' rows. They can overrule a bid or a pass, so they too are fitted in turn."""
    found: list[Case] = []
    rows: list[str] = []
    for stage in trange(CORRECTIONS, unit="stage"):
        found += _CorrectingStage(cases, played, seen + rows, seed, stage).of(games)
        rows = fitted_rows(found)
    unseen = _CorrectingStage(hinted_cases, played, seen + rows, seed, CORRECTIONS).of(games)
    return [*rows, tempering_row(Corrections(Rows(_text("", rows))), unseen)]


@dataclass
class _CorrectingStage:
    """Players cannot be pickled, so a worker is sent their rows."""

    gather: Callable[[Regulars, Stream], Iterator[Case]]
    played: list[str]
    seen: list[str]
    seed: int
    number: int

    def of(self, games: int) -> list[Case]:
        by_game = map_in_workers(self, range(games), os.cpu_count() or 1, GAMES_PER_TASK)
        return list(chain.from_iterable(by_game))

    def __call__(self, game: int) -> list[Case]:
        return list(self.gather(self._so_far, Stream(self.seed, "correcting", self.number, game)))

    @cached_property
    def _so_far(self) -> Regulars:
        return _regulars(self.played, self.seen, hard=trained)


def _by_the_table(table: strategy.Strategy, known: tells.Tells) -> SkullBot:
    return SkullBot(table.trained, tells=known)


def _regulars(
    played: list[str],
    seen: list[str],
    hard: Callable[[strategy.Strategy, tells.Tells], SkullBot] = _by_the_table,
) -> Regulars:
    table, known = strategy.Strategy(Rows(_text("", played))), tells.Tells(Rows(_text("", seen)))
    return {
        tells.PlayerKind.NAIVE: SkullBot(rule_of_thumb, guesses=True, tells=known),
        tells.PlayerKind.HARD: hard(table, known),
        tells.PlayerKind.LOOSE: SkullBot(loosely(table), tells=known),
    }


def _text(heading: str, rows: list[str]) -> bytes:
    return "\n".join([f"# {heading}", *rows, ""]).encode()


def main() -> None:
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--games", type=int, default=1600, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="a folder (default: the bots')")
    args = parser.parse_args()

    heading = f"Written by: python -m training --games {args.games} --seed {args.seed}"
    args.out.mkdir(parents=True, exist_ok=True)
    for name, rows in train(args.games, args.seed).items():
        (args.out / name).write_bytes(_text(heading, rows))


if __name__ == "__main__":
    main()
