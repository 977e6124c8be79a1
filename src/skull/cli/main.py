"""Reads the command line and runs one command."""

import argparse
import sys
from collections.abc import Sequence

from . import arena, build, serve
from .errors import CommandError

COMMANDS = {
    "serve": (serve, "serve the app on this machine (the default)"),
    "build": (build, "write the whole static site to a folder"),
    "arena": (arena, "play computer players against each other"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    args = _parser().parse_args(words)
    try:
        status: int = args.run(args)
    except CommandError as error:
        print(f"skull: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skull", description="Skull and Skull King on one tablet."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
