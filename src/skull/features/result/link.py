"""Results as the fragment of a link: `result/VERSION/LENGTH/CODE`.

The code is deflated JSON in base 64, and then a CRC-32 of that in hexadecimal. With the length,
a link that is cut off differs from a damaged one, and whatever follows a whole one is ignored.
Anyone can write a link, so it is read with all of a backup's checks, and more.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import unquote

from ...games import REGISTRY
from ...games.tally import Tally, Terms
from ...people.crew import ID, Crew, Member, is_old, records_at
from ...people.looks import looks_of
from ...storage.backup.alone import disowned
from ...storage.format.codec import decode, from_json
from ...storage.format.copies import first_id
from ...storage.format.errors import DecodeError, Fault
from ...storage.format.results import Player, Result, Source, result_from_data
from ...ui.shell.routes import RESULT, SHARE

VERSION = 1
LONGEST_CODE, MOST_RESULTS = 8000, 30
LONGEST_TEXT = 4 * LONGEST_CODE
"""With a message round it, and percent signs in it."""
LARGEST_UNPACKED = 64_000
CLOCKS_DIFFER_MS = 24 * 60 * 60 * 1000

_FOR_PLUS_AND_SLASH = b"-."
"""Not the usual `_`, which chats take for italics."""
_CRC_DIGITS, _RAW_DEFLATE = 8, -15
_FILLER = re.compile(r"(?m)^[> ]+|[\s\u00ad\u200b-\u200f\u2060\ufeff]")
"""What wrapping a long line, or quoting it in a mail, may add."""
_START = re.compile(f"#{RESULT}/(?!{SHARE})")
_HEAD = re.compile(rf"{VERSION}/([0-9]{{1,9}})/")

# A change to any of these three makes a new version.
_GAME = (
    *("id", "game", "ended_at", "pad", "ruleset", "rounds", "moves", "deal", "course"),
    "ended_early",
)
_PLAYER = ("name", "member", "colour", "crest", "bot", "is_person", "computer_share")
_DICTIONARY = (
    b'"barrel","hook","compass","lighthouse","fin","cannon","spyglass","anchor","bell",'
    b'"easy",false,100],["normal",false,100],["hard",false,100],["Player ","rascal","cannonball",'
    b'"current-expansion","lemon","frog"],["silver","penguin"],["rose","crab"],["hummingbird"],'
    b'["cat"],["rabbit"],["","skull",17,false,"standard",false,["","",0,0],true,null,'
    b'"teal","seahorse"],["","amber","owl"],["","violet","octopus"],["","leaf","turtle"],["",'
    b'"sky","dolphin"],["","coral","fox"],["[{},[["","skull-king",18,true,"current",10,'
    b',false,["classic","current",10,55],false,[["'
)


class Problem(Enum):
    NOT_A_LINK = auto()
    CUT_OFF = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    NEWER = auto()
    INCONSISTENT = auto()
    IN_THE_FUTURE = auto()


class LinkError(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.name)
        self.problem = problem


class Link(NamedTuple):
    detail: str
    """What follows `#result/`, without anything that was added on the way."""
    results: tuple[Result, ...]
    merged: Mapping[str, str]
    """By the id that a seat was played under, that of its person where the two differ."""

    def people_of(self, results: Iterable[Result]) -> Crew:
        """Nothing in their records is dated, so none can pass for a rename or a merge."""
        records: dict[str, Member] = {}
        for player in (each for result in results for each in result.players if each.member):
            person = self.merged.get(player.member, player.member)
            look = player.colour, player.crest
            records.setdefault(person, Member(person, player.name, *look))
            records.setdefault(
                player.member, Member(player.member, player.name, *look, merged_into=person)
            )
        return Crew(records.values())


def write_link(results: Sequence[Result], crew: Crew) -> str:
    """Gives `Link.detail`, with today's names. Raises `LinkError` if it would be too large."""
    merged: dict[str, str] = {}
    games = [_game_row(result, crew, merged) for result in results]
    detail = pack(json.dumps([merged, games], ensure_ascii=False, separators=(",", ":")).encode())
    if len(results) > MOST_RESULTS:
        raise LinkError(Problem.TOO_LARGE)
    unpack(detail)  # Only what can be read is handed out.
    return detail


def pack(content: bytes) -> str:
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    deflated = deflater.compress(content) + deflater.flush()
    letters = b64encode(deflated, _FOR_PLUS_AND_SLASH).decode().rstrip("=")
    return f"{VERSION}/{len(letters) + _CRC_DIGITS}/{letters}{_checksum(letters)}"


def read_link(text: str, now: float) -> Link:
    """The last whole link in the text, whatever surrounds it. Raises `LinkError`."""
    if len(text) > LONGEST_TEXT:
        raise LinkError(Problem.TOO_LARGE)
    # Twice, since a chat's redirect may encode what is encoded already.
    _, *links = _START.split(_FILLER.sub("", unquote(unquote(text))))
    if not links:
        raise LinkError(Problem.NOT_A_LINK)
    # A chat may follow a link with a preview of it, which is cut short.
    detail, content = unpack(next(filter(_is_whole, reversed(links)), links[-1]))
    try:
        merged, games = decode(
            tuple[dict[str, str], tuple[object, ...]], from_json(content.decode())
        )
        if len(games) > MOST_RESULTS:
            raise LinkError(Problem.TOO_LARGE)
        link = Link(detail, tuple(map(_result, games)), merged)
    except UnicodeError:
        raise LinkError(Problem.DAMAGED) from None
    except DecodeError as error:
        raise LinkError(_PROBLEMS.get(error.cause.fault, Problem.DAMAGED)) from None
    _check(link, now)
    return link


_PROBLEMS = {
    Fault.UNKNOWN_GAME: Problem.NEWER,
    Fault.BAD_DATE: Problem.INCONSISTENT,
    Fault.BAD_WINNER: Problem.INCONSISTENT,
    Fault.PAST_LIMIT: Problem.INCONSISTENT,
    Fault.UNKNOWN_VALUE: Problem.INCONSISTENT,
}


def _checksum(letters: str) -> str:
    return f"{zlib.crc32(letters.encode(errors='replace')):0{_CRC_DIGITS}x}"


def _is_whole(text: str) -> bool:
    try:
        unpack(text)
    except LinkError as error:
        return error.problem not in (Problem.CUT_OFF, Problem.DAMAGED)
    return True


def unpack(text: str) -> tuple[str, bytes]:
    """The link with which the text begins, and its content. Raises `LinkError`."""
    if (version := re.match("[0-9]{1,6}(?=/)", text)) and int(version[0]) > VERSION:
        raise LinkError(Problem.NEWER)  # Whatever follows.
    if not (head := _HEAD.match(text)):
        is_a_beginning = re.fullmatch(r"[0-9]*/?[0-9]*\W*", text)
        raise LinkError(Problem.CUT_OFF if is_a_beginning else Problem.DAMAGED)
    length = int(head[1])
    code = text[head.end() :][:length]
    letters = code[:-_CRC_DIGITS]
    if length > LONGEST_CODE:
        raise LinkError(Problem.TOO_LARGE)
    if len(code.rstrip(".")) < length:
        raise LinkError(Problem.CUT_OFF)
    if code[-_CRC_DIGITS:] != _checksum(letters):
        raise LinkError(Problem.DAMAGED)
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    try:
        deflated = b64decode(letters + "=" * (-len(letters) % 4), _FOR_PLUS_AND_SLASH, True)
        content = inflater.decompress(deflated, LARGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise LinkError(Problem.DAMAGED) from None
    if len(content) > LARGEST_UNPACKED:
        raise LinkError(Problem.TOO_LARGE)
    if not inflater.eof:
        raise LinkError(Problem.DAMAGED)
    return head[0] + code, content


def _game_row(result: Result, crew: Crew, merged: dict[str, str]) -> list[object]:
    """Notes in `merged` whose seats were played under another id."""
    players, looks = [], looks_of(result.seats)
    records = records_at(crew, result.seats, result.people)
    for player, record, look in zip(result.players, records, looks, strict=True):
        shown = player._replace(member="", colour=look.colour, crest=look.crest)
        if record:
            person = crew.person_of(record)
            shown = player._replace(
                name=person.name, member=record.id, colour=person.colour, crest=person.crest
            )
            merged |= {record.id: person.id} if person != record else {}
        players.append(_row(shown, _PLAYER))
    tallies = [_row(tally, Tally._fields) for tally in result.tallies]
    head = [getattr(result, name) for name in _GAME]
    return [*head, result.terms, result.friendly, players, tallies]


def _row(record: Player | Tally, names: Sequence[str]) -> list[object]:
    """Without the defaults at its end."""
    values, defaults = [getattr(record, name) for name in names], record._field_defaults
    while (last := names[len(values) - 1]) in defaults and values[-1] == defaults[last]:
        values.pop()
    return values


def _named(names: Sequence[str], row: object) -> dict[str, object]:
    if not isinstance(row, list) or len(row) > len(names):
        raise DecodeError(Fault.WRONG_LENGTH)
    return dict(zip(names, row, strict=False))


def _result(row: object) -> Result:
    match row:
        case [*head, terms, bool(friendly), [*players], [*tallies]] if len(players) == len(tallies):
            seats = [
                _named(_PLAYER, player) | _named(Tally._fields, tally)
                for player, tally in zip(players, tallies, strict=True)
            ]
            terms = None if terms is None else _named(Terms._fields, terms)
            data = {"terms": terms, "source": Source.LINK.value, "players": seats}
            result = result_from_data(_named(_GAME, head) | data)
            # Under a second copy's id it would not give way to the real game.
            result = result._replace(id=first_id(result.id), friendly=friendly)
            return disowned(_with_known_looks(result))
    raise DecodeError(Fault.WRONG_LENGTH)


def _with_known_looks(result: Result) -> Result:
    """Never blank: a seat with neither a colour nor an id would be credited by its name."""
    players = (
        player._replace(colour=look.colour, crest=look.crest)
        for player, seat in zip(result.players, result.seats, strict=True)
        for look in looks_of((seat,))
    )
    return result._replace(players=tuple(players))


def _check(link: Link, now: float) -> None:
    results = link.results
    people = [each for result in results for each in result.players if each.member]
    ids = (*(each.member for each in people), *link.merged.values())
    are_valid = all(Member(each.member, each.name).is_valid for each in people)
    if not results or any(map(is_old, ids)) or not are_valid:
        raise LinkError(Problem.DAMAGED)
    if len({each.id for each in results}) < len(results) or not all(map(_is_consistent, results)):
        raise LinkError(Problem.INCONSISTENT)
    if any(each.ended_at > now + CLOCKS_DIFFER_MS for each in results):
        raise LinkError(Problem.IN_THE_FUTURE)


def _is_consistent(result: Result) -> bool:
    """Whether a game could have ended so. A backup's checks bound each figure alone."""
    spec, seats = REGISTRY[result.game], len(result.players)
    is_played = result.has_figures and not result.pad
    return (
        spec.log_format(result.kind) is not None
        and (seats in spec.players if is_played else seats > 1)
        and bool(ID.fullmatch(result.ruleset or "house-rules"))
        and all(0 <= digest < 2**32 for digest in (result.deal, result.course))
        and all(each.is_person or (each.bot and not each.member) for each in result.players)
        and spec.could_end_so()(result.tallies)
    )
