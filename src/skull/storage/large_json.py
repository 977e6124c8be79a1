"""Reads a file of JSON in short steps, however large it is and whatever is in it."""

import codecs
import json
import re
from collections.abc import Generator

from .codec import DEEPEST, naming_json_faults
from .faults import DecodeError, Fault

STEP = 1 << 18
"""The most characters that are scanned in one go."""
LARGEST_PIECE = 1_000_000
MOST_PIECES = 100_000
_OPENED_LEVELS = 2
"""A backup and its list of games are read member by member. Each member is then one piece."""

_NO_BRACKETS = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")++', re.DOTALL)
_SPACE = re.compile(r"[ \t\r\n]*")
_CLOSERS = {"[": "]", "{": "}"}
_DECODER = json.JSONDecoder()


def read_json(content: bytes) -> Generator[None, None, object]:
    """Raises `DecodeError`."""
    text = yield from _text(content)
    yield from _check_shape(text)
    start = yield from _skip_space(text, int(text.startswith("\ufeff")))
    if start == len(text):
        raise DecodeError(Fault.EMPTY)
    with naming_json_faults():
        data, end = yield from _value(text, start, _OPENED_LEVELS)
        if end < len(text):
            raise _not_json(text, end)
    return data


def _text(content: bytes) -> Generator[None, None, str]:
    decoder, parts = codecs.getincrementaldecoder(json.detect_encoding(content))(), []
    try:
        for at in range(0, len(content), STEP):
            parts.append(decoder.decode(content[at : at + STEP], at + STEP >= len(content)))
            yield
    except UnicodeError:
        raise DecodeError(Fault.UNKNOWN_ENCODING) from None
    return "".join(parts)


def _check_shape(text: str) -> Generator[None, None, None]:
    """The parser recurses, and cannot be paused: it gets nothing deep and nothing long."""
    at = depth = piece_began = 0
    while at < len(text):
        if filler := _NO_BRACKETS.match(text, at, at + STEP):
            at = filler.end()
        elif text[at] == '"':
            if len(text) - at > STEP:
                raise DecodeError(Fault.PART_TOO_LARGE)
            return  # It ends inside a string, which the parser will report.
        else:
            depth += 1 if text[at] in _CLOSERS else -1
            at += 1
        if depth <= _OPENED_LEVELS:
            piece_began = at
        if depth > DEEPEST:
            raise DecodeError(Fault.TOO_DEEP)
        if at - piece_began > LARGEST_PIECE:
            raise DecodeError(Fault.PART_TOO_LARGE)
        if depth < 0:
            return
        yield


def _value(text: str, at: int, levels: int) -> Generator[None, None, tuple[object, int]]:
    """Returns the value, and where the next thing after it starts."""
    closer = _CLOSERS.get(text[at : at + 1])
    if not (closer and levels):
        value, at = _DECODER.raw_decode(text, at)
        return value, (yield from _skip_space(text, at))
    keys: list[object] = []
    values: list[object] = []
    at = yield from _skip_space(text, at + 1)
    while not text.startswith(closer, at):
        if values:
            at = yield from _expect(",", text, at)
        if closer == "}":
            yield from _expect('"', text, at)
            key, at = yield from _value(text, at, 0)
            keys.append(key)
            at = yield from _expect(":", text, at)
        value, at = yield from _value(text, at, levels - 1)
        values.append(value)
        if len(values) > MOST_PIECES:
            raise DecodeError(Fault.PART_TOO_LARGE)
    whole = dict(zip(keys, values, strict=True)) if closer == "}" else values
    return whole, (yield from _skip_space(text, at + 1))


def _expect(mark: str, text: str, at: int) -> Generator[None, None, int]:
    if not text.startswith(mark, at):
        raise _not_json(text, at)
    return (yield from _skip_space(text, at + 1))


def _skip_space(text: str, at: int) -> Generator[None, None, int]:
    yield
    while (space := _SPACE.match(text, at, at + STEP)) and space.end() > at:
        at = space.end()
        yield
    return at


def _not_json(text: str, at: int) -> DecodeError:
    return DecodeError(Fault.NOT_JSON, text.count("\n", 0, at) + 1)
