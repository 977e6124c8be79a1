"""Play bots against each other and report how often each wins."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing

from tqdm import tqdm

from ..games import GAMES, game_named
from ..games.game import with_changes
from .arena_match import ArenaError, Match, find_bot, play_games
from .arena_report import as_json, as_table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "--bots",
        default="hard,normal,normal,normal",
        metavar="NAMES",
        help="one for each seat, with commas between; module:function seats a bot of your own "
        "(default: %(default)s)",
    )
    parser.add_argument("--games", type=_positive, default=200, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    parser.add_argument("--ruleset", default="standard", help="(default: %(default)s)")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        help="turn on a table option, such as last-chance or kraken; may be repeated",
    )
    parser.add_argument(
        "--jobs", type=_positive, default=_cores(), help="processes (default: one for each core)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: Namespace) -> int:
    try:
        match = _match(args)
        with closing(play_games(match, args.games, args.jobs)) as playing:
            # `disable=None` draws the bar only on a terminal.
            games = list(tqdm(playing, total=args.games, unit="game", leave=False, disable=None))
    except ArenaError as error:
        print(f"skull arena: {error}", file=sys.stderr)
        return 2
    print(as_json(match, games) if args.json else as_table(match, games))
    return 0


def _match(args: Namespace) -> Match:
    bots = tuple(name.strip() for name in args.bots.split(","))
    rules = _rules(args.game, args.ruleset, args.option)
    if refusal := game_named(args.game).check_setup(rules, len(bots)):
        if refusal.code != "players":
            raise ArenaError(f"these rules cannot be played: {refusal.code.replace('-', ' ')}")
        fewest, most = refusal.data
        raise ArenaError(f"these rules seat {fewest} to {most} bots, not {len(bots)}")
    for name in bots:
        find_bot(args.game, name)
    return Match(args.game, rules, bots, args.seed)


def _rules(game: str, ruleset: str, options: list[str]) -> object:
    rulesets = game_named(game).rulesets
    if ruleset not in rulesets:
        raise ArenaError(f"no ruleset {ruleset!r}: choose from {', '.join(rulesets)}")
    rules = rulesets[ruleset]
    switches = {
        field.replace("_", "-"): field
        for field, value in vars(rules).items()
        if isinstance(value, bool)
    }
    for option in options:
        if option not in switches:
            raise ArenaError(f"no option {option!r}: choose from {', '.join(switches)}")
    return with_changes(rules, {switches[option]: True for option in options})


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"needs a whole number from 1 up, not {text!r}")
    return int(text)


def _cores() -> int:
    """A container may be allowed fewer than its machine has."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
