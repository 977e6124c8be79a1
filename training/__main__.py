"""Rebuild the two tables of Skull's bots: the strategy, and the tells."""

from argparse import ArgumentParser
from math import ceil
from pathlib import Path

from tqdm import trange

from skull.bots.skull import strategy, tells
from skull.bots.skull.levels import levels
from skull.bots.skull.rows import Rows
from skull.games.chance import Stream

from .cfr import Learner
from .correcting import Corrector
from .export import strategy_rows
from .sparring import train_on_game
from .tables import Levels
from .watching import Watcher

SHIPPED = Path(strategy.__file__).parent
STAGES = 20
"""The strategy goes by the tells, which describe the strategy, so they are fitted in turn."""
LAST_LOOKS = 4
"""Stages at the end in which only the tells change, so that they fit the strategy as shipped."""
CORRECTIONS = 8
SETTLING = 2
"""A bid's odds rest on those of the discs, so bids count only after this many of those stages."""
KEPT = 0.6
"""The weight that the moves watched so far keep, at each new stage."""


def train(games: int, seed: int) -> dict[str, list[str]]:
    """The rows of each file. Two steps watch `games` games each, and the corrections twice that."""
    learner, watcher = Learner(), Watcher()
    for stage in trange(STAGES + LAST_LOOKS, unit="stage"):
        learning = stage < STAGES
        each = ceil(games / (STAGES if learning else LAST_LOOKS))
        so_far = _levels(strategy_rows(learner), watcher.rows())
        watcher.fade(KEPT)
        for game in range(each):
            watcher.watch_game(so_far, Stream(seed, "watching", stage, game))
        if learning:
            so_far = _levels(strategy_rows(learner), watcher.rows())
            for number in range(stage * each, (stage + 1) * each):
                learner.weight = number + 1
                train_on_game(learner, so_far, Stream(seed, "training", number))
    played, seen = strategy_rows(learner), watcher.rows()
    return {strategy.FILE_NAME: played, tells.FILE_NAME: seen + correct(played, seen, games, seed)}


def correct(played: list[str], seen: list[str], games: int, seed: int) -> list[str]:
    """The corrections' rows. They change how the levels bid, so they too are fitted in stages."""
    corrector = Corrector()
    for stage in trange(CORRECTIONS, unit="stage"):
        so_far = _levels(played, seen + corrector.rows())
        if stage <= SETTLING:
            corrector.bids.clear()
        for game in range(ceil(2 * games / CORRECTIONS)):
            corrector.watch_game(so_far, Stream(seed, "correcting", stage, game))
    return corrector.rows()


def _levels(played: list[str], seen: list[str]) -> Levels:
    return levels(strategy.Strategy(Rows(_text("", played))), tells.Tells(Rows(_text("", seen))))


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
