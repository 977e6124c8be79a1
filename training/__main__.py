"""Rebuild the strategy table of Skull's hard bot."""

from argparse import ArgumentParser
from pathlib import Path

from tqdm import trange

from skull.bots.skull import strategy

from .cfr import Learner
from .export import table_text
from .sparring import train_on_game

SHIPPED = Path(strategy.__file__).with_name(strategy.FILE_NAME)


def main() -> None:
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="(default: the shipped table)")
    args = parser.parse_args()

    learner = Learner()
    for number in trange(args.games, unit="game"):
        learner.weight = number + 1
        train_on_game(learner, f"{args.seed}/{number}")
    heading = f"Written by: python -m training --games {args.games} --seed {args.seed}"
    args.out.write_text(table_text(learner, heading), newline="\n")


if __name__ == "__main__":
    main()
