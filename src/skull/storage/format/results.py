"""What is kept of a finished game apart from its log: all that the standings need.

The standings read a thousand at a tap, so these are named tuples, and the stored form is flat and
has a checksum in place of a check of each field. A backup names the fields, and each is checked.
"""

import json
import zlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import starmap
from math import ceil
from typing import NamedTuple

from ...games import REGISTRY
from ...games.registry import PAD, PLAYED, SaveKind
from ...games.tally import Tally, Terms
from ...people.crew import ID, Crew, as_today
from ...people.seats import Seat
from .codec import decode, encode_fields, refuse_unknown, to_json
from .copies import is_copy, original_of
from .errors import Cause, DecodeError, Fault, refuse_first, refuse_over
from .migrations import FIRST_FORMAT_WITH_TERMS, FORMAT, GAMES_WITH_BLANK_TERMS
from .saves import LAST_DATE, LONGEST_LOG, MOST_SEATS, Save, course, read_name

HALF, WHOLE = 50, 100
LARGEST_FIGURE = 10**18
"""The first release let a rule be worth more than a float can hold."""


class Source(StrEnum):
    PLAYED = "played"
    """Counted from a game or a pad, here or on the device that a backup came from."""
    ENTERED = "entered"
    LINK = "link"


class Player(NamedTuple):
    """Who sat in a seat at the end. `Crew.person_in(player.seat)` is who they are today."""

    name: str
    member: str = ""
    colour: str = ""
    crest: str = ""
    bot: str | None = None
    is_person: bool = True
    """Also where `bot` is set because a computer took the seat over."""
    is_guest: bool = False
    computer_share: int = 0
    """The percentage of the seat's moves that a computer made, rounded up."""

    @property
    def has_stand_in(self) -> bool:
        """Whether a computer made most of a person's moves. The game is then not theirs."""
        return self.is_person and self.computer_share > HALF

    @property
    def seat(self) -> Seat:
        guest = "guest" if self.is_guest else ""  # Which phone it was is not kept.
        return Seat(self.name, self.bot, False, guest, self.member, self.colour, self.crest)


class Result(NamedTuple):
    id: str
    """Its game's."""
    game: str
    ended_at: int
    pad: bool
    ruleset: str
    """A key of the game's `rulesets`, or "" where house rules changed what a ruleset sets."""
    rounds: int
    """0 if only the outcome is known, as of one that was entered by hand."""
    moves: int
    """The length of the log, which tells a corrected pad from an earlier one. One that was
    entered has 1, and one more for each correction.
    """
    deal: int
    """A digest of the seed, which a game's second copy shares."""
    course: int
    """A digest of the log, which it does not."""
    players: tuple[Player, ...]
    tallies: tuple[Tally, ...]
    """By seat, as `players` is."""
    terms: Terms | None = None
    """None if they were not recorded. Only counting the game again can tell them."""
    ended_early: bool = False
    """Whether the table stopped a played game. If nobody won it, nobody has a place."""
    source: Source = Source.PLAYED
    friendly: bool = False
    """The library fills it in, from the game's `Mark`."""

    @property
    def has_figures(self) -> bool:
        """Whether its tallies tell more than the places and, in a game of points, the scores."""
        return self.rounds > 0

    @property
    def kind(self) -> SaveKind:
        return PAD if self.pad else PLAYED

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """As `Save.people`, for `members_at` and `as_today`."""
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, tally in enumerate(self.tallies) if tally.won)

    def as_today(self, crew: Crew) -> "Result":
        """With the names and looks that its people have now."""
        seats = as_today(crew, self.seats, self.people)
        players = (
            player._replace(name=seat.name, colour=seat.colour, crest=seat.crest)
            for player, seat in zip(self.players, seats, strict=True)
        )
        return self._replace(players=tuple(players))


_HEAD = Result._fields[: Result._fields.index("players")]


@dataclass(frozen=True)
class DamagedResult:
    """It stays as it is until somebody deletes it."""

    id: str
    cause: Cause


def is_current(stored: Result | DamagedResult | None, save: Save) -> bool:
    """Whether it is this finished game's result."""
    if not isinstance(stored, Result) or stored.terms is None or went_another_way(save, stored):
        return False
    if stored.source is not Source.PLAYED:
        return False
    ours = len(save.log), end_of(save), players_of(save)
    return (stored.moves, stored.ended_at, stored.players) == ours


def went_another_way(save: Save, result: Result) -> bool:
    """Whether neither can have led to the other. Only a pad goes on after its end."""
    if result.deal != deal_of(save):
        return True
    if len(save.log) < result.moves:
        return save.is_over and not save.kind.reopens
    return result.course != course(save.log[: result.moves])


def replaces(result: Result, stored: Result | DamagedResult | None) -> bool:
    """Whether one from a backup or the journal is better than what is stored under its id.

    Anyone can write a link, so what one added replaces nothing, and gives way to the real thing.
    """
    if not isinstance(stored, Result):
        return True
    if Source.LINK in (result.source, stored.source):
        return result.source is not Source.LINK
    can_be_corrected = result.kind.reopens or result.source is Source.ENTERED
    return can_be_corrected and result.moves > stored.moves


def withdraws(save: Save, stored: Result | DamagedResult | None) -> bool:
    """Whether a pad has been taken up again since that result. An earlier copy has not."""
    is_open = save.kind.reopens and not save.is_over
    return is_open and isinstance(stored, Result) and len(save.log) > stored.moves


def deal_of(save: Save) -> int:
    return zlib.crc32(save.seed.encode())


def end_of(save: Save) -> int:
    return save.ended_at or save.saved_at


def players_of(save: Save) -> tuple[Player, ...]:
    return tuple(_player(save, at) for at in range(len(save.seats)))


def stand_ins(save: Save) -> tuple[int, ...]:
    """The people's seats in which a computer has made most of the moves."""
    return tuple(at for at, player in enumerate(players_of(save)) if player.has_stand_in)


def _player(save: Save, at: int) -> Player:
    seat, share = save.seats[at], _computer_share(save, at)
    # A seat that was set up for a computer stays that computer's, if a person only dropped in.
    was_only_borrowed = share > HALF and save.by_computer(at, -1)
    return Player(
        *(seat.name, seat.member, seat.colour, seat.crest, seat.bot),
        is_person=bool(
            not seat.bot or seat.member or (at in save.people and not was_only_borrowed)
        ),
        is_guest=bool(seat.guest),
        computer_share=share,
    )


def _computer_share(save: Save, at: int) -> int:
    if all(swapped != at for swapped, _ in save.swaps):
        return WHOLE if save.seats[at].bot else 0
    moves = [index for index, entry in enumerate(save.log) if entry.startswith(f"{at} ")]
    return ceil(WHOLE * sum(save.by_computer(at, index) for index in moves) / max(len(moves), 1))


def once_each(results: Iterable[Result]) -> list[Result]:
    """Of the copies of a game that went different ways, only the first."""
    results = list(results)
    copied = {(original_of(each.id), each.deal) for each in results if is_copy(each.id)}
    if not copied:
        return results
    firsts: dict[object, Result] = {}
    for result in results:
        family = original_of(result.id), result.deal
        firsts.setdefault(family if family in copied else result.id, result)
    return list(firsts.values())


def write_result(result: Result) -> str:
    """Without the id, which is in the key, or the friendly mark, which has a key of its own."""
    tallies = [_without_last_zeros(tally) for tally in result.tallies]
    fields = [FORMAT, *result[1 : len(_HEAD)], result.players, tallies, result.terms]
    source = [] if result.source is Source.PLAYED else [result.source]
    body = to_json([*fields, result.ended_early, *source])[1:]
    return f"[{zlib.crc32(body.encode())},{body}"


def read_result(game_id: str, text: str) -> Result | DamagedResult:
    checksum, _, body = text.partition(",")
    if checksum == f"[{zlib.crc32(body.encode(errors='replace'))}":
        try:
            _, number, *fields = json.loads(text)
            if number > FORMAT:
                return DamagedResult(game_id, Cause(Fault.NEWER_FORMAT))
            if is_older := number < FIRST_FORMAT_WITH_TERMS:
                fields += None, False
            source = Source(fields.pop()) if isinstance(fields[-1], str) else Source.PLAYED
            *head, players, tallies, terms, ended_early = fields
            by_seat = tuple(starmap(Player, players)), tuple(starmap(Tally, tallies))
            terms = terms and Terms._make(terms)
            result = Result._make((game_id, *head, *by_seat, terms, ended_early, source, False))
            return _from_format_3(result) if is_older else result
        except (IndexError, TypeError, ValueError):
            pass
    return DamagedResult(game_id, Cause(Fault.DAMAGED))


def _from_format_3(result: Result) -> Result:
    """It does not say when a computer took a person's seat, so the game stays theirs."""
    players = (
        player if player.is_person else player._replace(computer_share=WHOLE)
        for player in result.players
    )
    terms = Terms() if result.game in GAMES_WITH_BLANK_TERMS else None
    return result._replace(players=tuple(players), terms=terms)


def _without_last_zeros(tally: Tally) -> list[int]:
    figures = list(tally)
    while len(figures) > len(Tally._fields) - len(Tally._field_defaults) and not figures[-1]:
        figures.pop()
    return figures


def result_to_data(result: Result) -> dict[str, object]:
    """A player's figures are beside their name."""
    sparse = partial(encode_fields, omit_defaults=True)
    seats = zip(result.players, result.tallies, strict=True)
    source = {} if result.source is Source.PLAYED else {"source": result.source.value}
    return (
        dict(zip(_HEAD, result, strict=False))
        | source
        | {
            "terms": result.terms and sparse(result.terms),
            "ended_early": result.ended_early,
            "players": [sparse(player) | sparse(tally) for player, tally in seats],
        }
    )


def result_from_data(data: object) -> Result:
    """Raises `DecodeError`, which names the field at fault."""
    row = _row(data, "result", (*_HEAD, "terms", "ended_early", "source", "players"))
    result = decode(Result, row | _by_seat(row.get("players")), use_defaults=True)
    players = tuple(each._replace(name=read_name(each.name)) for each in result.players)
    result = result._replace(players=players)
    _check(result)
    return result if "terms" in row else _from_format_3(result)


def _row(data: object, name: str, fields: Collection[str]) -> dict[str, object]:
    """An unknown field is named before a missing one: misspelt, a field is both."""
    row = decode(dict[str, object], data, name)
    refuse_unknown(row, fields)
    return row


def _by_seat(players: object) -> dict[str, object]:
    """Parts each player's figures from their name."""
    if not isinstance(players, list):
        return {"tallies": []}  # The codec says what is wrong with the players.
    refuse_over(MOST_SEATS, "players", len(players))
    rows = [_row(each, "player", Player._fields + Tally._fields) for each in players]
    return {
        name: [{key: row[key] for key in fields if key in row} for row in rows]
        for name, fields in (("players", Player._fields), ("tallies", Tally._fields))
    }


def _check(result: Result) -> None:
    terms = result.terms or Terms()
    for name, word in ("scoring", terms.scoring), ("points", terms.points):
        if word and not ID.fullmatch(word):
            raise DecodeError(Fault.UNKNOWN_VALUE, name)
    for name, value, least, most in _figures(result):
        refuse_over(most, name, value)
        if value < least:
            raise DecodeError(Fault.UNKNOWN_VALUE, name)
    faults = {
        Fault.BAD_ID: not ID.fullmatch(result.id),
        Fault.UNKNOWN_GAME: result.game not in REGISTRY,
        Fault.BAD_DATE: not 0 <= result.ended_at < LAST_DATE,
        Fault.BAD_SEAT: not all(seat.is_valid for seat in result.seats),
        Fault.BAD_WINNER: not (result.winners or result.ended_early),
    }
    refuse_first(faults)


def _figures(result: Result) -> Iterator[tuple[str, int, int, int]]:
    """Each field, its value, and its least and most. It comes after those that bound it."""
    yield "moves", result.moves, 1, LONGEST_LOG
    yield "rounds", result.rounds, int(result.source is Source.PLAYED), result.moves
    if result.terms is not None:
        yield "terms.rounds", result.terms.rounds, 0, result.rounds
        yield "tricks", result.terms.tricks, result.terms.rounds, LONGEST_LOG
    for player, tally in zip(result.players, result.tallies, strict=True):
        yield "computer_share", player.computer_share, 0, WHOLE
        yield "rounds", tally.rounds, 0, result.rounds
        yield "rounds_missed", tally.rounds_missed, 0, result.rounds - tally.rounds
        took_part = tally.rounds or not result.has_figures
        is_placed = bool(took_part and (result.winners or not result.ended_early))
        yield "place", tally.place, int(is_placed), len(result.players) if is_placed else 0
        for name in ("score", "best_round", "bonuses"):
            yield name, getattr(tally, name), -LARGEST_FIGURE, LARGEST_FIGURE
        for name in ("exact_bids", "zeros_bid", "challenges", "bluffs"):
            yield name, getattr(tally, name), 0, tally.rounds
        yield "zeros_made", tally.zeros_made, 0, min(tally.zeros_bid, tally.exact_bids)
        yield "challenges_won", tally.challenges_won, 0, tally.challenges
        yield "bluffs_worked", tally.bluffs_worked, 0, tally.bluffs
