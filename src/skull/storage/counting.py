"""Works out a finished game's result from its save."""

import zlib
from collections.abc import Generator
from importlib import import_module

from .. import games
from ..games.tally import ruleset_of
from .replay import replay
from .results import Player, Result
from .saves import Save, read_rules


def count(save: Save) -> Generator[None, None, Result]:
    """Yields as `replay` does, and raises `DecodeError` as it does."""
    return result_of(save, (yield from replay(save)))


def result_of(save: Save, state: object) -> Result:
    folder = f"{games.__name__}.{games.GAMES[save.game]}"
    named = import_module(f"{folder}.rules")
    tally = import_module(f"{folder}.pad_tally" if save.pad else f"{folder}.tally")
    return Result(
        save.id,
        save.game,
        ended_at(save),
        save.pad,
        ruleset_of(read_rules(save.game, save.rules), named.RULESETS, named.RULESET_FIELDS),
        len(save.scores),
        len(save.log),
        zlib.crc32(save.seed.encode()),
        players_of(save),
        tally.tallies(state, save.log),
    )


def ended_at(save: Save) -> int:
    return save.ended_at or save.saved_at


def players_of(save: Save) -> tuple[Player, ...]:
    return tuple(
        Player(
            *(seat.name, seat.member, seat.colour, seat.crest, seat.bot),
            is_person=bool(not seat.bot or seat.member or at in save.people),
            is_guest=bool(seat.guest),
        )
        for at, seat in enumerate(save.seats)
    )
