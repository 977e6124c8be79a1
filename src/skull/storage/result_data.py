"""A result as a backup holds it: with its fields named, and checked one by one."""

from typing import TypeVar

from ..games import GAMES
from ..games.tally import Tally
from ..people.names import tidy
from .codec import decode_as
from .counting import LARGEST_FIGURE
from .faults import DecodeError, Fault
from .results import Player, Result
from .saves import ID, LAST_DATE, LONGEST_LOG, LONGEST_TEXT, MOST_SEATS

Part = TypeVar("Part", Player, Tally)

_HEAD = Result._fields[:-2]


def result_to_data(result: Result) -> dict[str, object]:
    players = [
        _unless_default(player) | _unless_default(tally)
        for player, tally in zip(result.players, result.tallies, strict=True)
    ]
    return dict(zip(_HEAD, result, strict=False)) | {"players": players}


def result_from_data(data: object) -> Result:
    """Raises `DecodeError`."""
    result = _read(data)
    if not _is_valid(result):
        raise DecodeError(Fault.BAD_RESULT)
    return result


def _unless_default(part: Player | Tally) -> dict[str, object]:
    fields = part._asdict().items()
    return {name: value for name, value in fields if value != part._field_defaults.get(name)}


def _read(data: object) -> Result:
    match data:
        case {"players": list(rows)} if isinstance(data, dict) and len(rows) <= MOST_SEATS:
            head = [decode_as(Result.__annotations__[name], data.get(name)) for name in _HEAD]
            players = [_part(Player, row) for row in rows]
            if all(len(each.name) <= LONGEST_TEXT for each in players):
                tidied = tuple(each._replace(name=tidy(each.name)) for each in players)
                return Result._make([*head, tidied, tuple(_part(Tally, row) for row in rows)])
    raise DecodeError(Fault.BAD_RESULT)


def _part(kind: type[Part], row: object) -> Part:
    if not isinstance(row, dict) or not row.keys() <= {*Player._fields, *Tally._fields}:
        raise DecodeError(Fault.BAD_RESULT)
    hints, values = kind.__annotations__, kind._field_defaults | row
    return kind._make(decode_as(hints[name], values.get(name)) for name in kind._fields)


def _is_valid(result: Result) -> bool:
    return bool(
        ID.fullmatch(result.id)
        and result.game in GAMES
        and 0 <= result.ended_at < LAST_DATE
        and 1 <= result.rounds <= result.moves <= LONGEST_LOG
        and result.winners
        and all(seat.is_valid for seat in result.seats)
        and all(_adds_up(tally, result) for tally in result.tallies)
    )


def _adds_up(tally: Tally, result: Result) -> bool:
    return (
        max(map(abs, tally)) <= LARGEST_FIGURE
        and 0 <= tally.place <= len(result.players)
        and bool(tally.place) == bool(tally.rounds)
        and 0 <= tally.zeros_made <= tally.exact_bids <= tally.rounds <= result.rounds
        and tally.zeros_made <= tally.zeros_bid <= tally.rounds
        and 0 <= tally.challenges_won <= tally.challenges <= tally.rounds
        and 0 <= tally.bluffs_worked <= tally.bluffs <= tally.rounds
    )
