"""The invitation and the answer, as text that is short enough to scan and survives a chat.

A code is three letters for its kind, then in base 32: the version, the body's length, the body
and a CRC. That much must never change, so that any two versions can tell which is the older.
Base 32 has no punctuation for a chat to reformat, and fits a QR code's dense alphanumeric mode.
"""

import re
from base64 import b32decode, b32encode, b64decode, b64encode
from binascii import crc32
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from io import BytesIO
from ipaddress import IPv4Address, IPv6Address

from ..protocol.messages import VERSION
from .sdp import MOST_CANDIDATES, Candidate, Endpoint, Route
from .servers import Server, read_servers, write_servers

ID_BYTES = 4
_HEAD, _CRC = 3, 4
_ADDRESSES = ((IPv4Address, 4), (IPv6Address, 16), (bytes, 16))
_FILLER = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff-]")
"""What wrapping a long line may add."""


class Kind(StrEnum):
    INVITATION = "SKI"
    ANSWER = "SKA"


class CodeFault(Enum):
    EMPTY = auto()
    NOT_A_CODE = auto()
    OTHER_KIND = auto()
    CUT_OFF = auto()
    DAMAGED = auto()
    NEWER = auto()
    OLDER = auto()
    USED = auto()
    OTHER_SEAT = auto()
    UNKNOWN = auto()


class CodeError(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


@dataclass(frozen=True)
class Code:
    kind: Kind
    id: str
    """The invitation's, in hex. Its answer repeats it."""
    endpoint: Endpoint
    servers: tuple[Server, ...] = ()


def write_code(code: Code, version: int = VERSION) -> str:
    endpoint = code.endpoint
    body = b"".join(
        (
            bytes.fromhex(code.id),
            _pack_ice_text(endpoint.ufrag),
            _pack_ice_text(endpoint.password),
            endpoint.fingerprint,
            bytes([len(endpoint.candidates)]),
            *map(_pack_candidate, endpoint.candidates),
            write_servers(code.servers).encode("ascii"),
        )
    )
    data = bytes([version]) + len(body).to_bytes(2) + body
    return code.kind + b32encode(data + crc32(data).to_bytes(_CRC)).decode().rstrip("=")


def read_code(text: str, kind: Kind) -> Code:
    """Takes the code, or a link that ends in it. Raises `CodeError`."""
    data = _unwrap(_letters(text, kind))
    if data[0] != VERSION:
        raise CodeError(CodeFault.NEWER if data[0] > VERSION else CodeFault.OLDER)
    try:
        return _unpack(kind, BytesIO(data[_HEAD:]))
    except (ValueError, IndexError):
        raise CodeError(CodeFault.DAMAGED) from None


def _letters(text: str, kind: Kind) -> str:
    text = _FILLER.sub("", text.replace("%20", "").replace("%0A", "")).upper()
    if not text:
        raise CodeError(CodeFault.EMPTY)
    code = text.rpartition("#JOIN/")[2].strip("\"'`“”<>().,")
    if kind.startswith(code):
        raise CodeError(CodeFault.CUT_OFF)
    if not code.startswith(kind):
        raise CodeError(CodeFault.OTHER_KIND if code[:3] in tuple(Kind) else CodeFault.NOT_A_CODE)
    return code.removeprefix(kind).rstrip("…")


def _unwrap(letters: str) -> bytes:
    if not re.fullmatch("[A-Z2-7]*", letters):
        raise CodeError(CodeFault.DAMAGED)
    data = b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    end = _HEAD + int.from_bytes(data[1:_HEAD])
    if len(data) < end + _CRC:
        raise CodeError(CodeFault.CUT_OFF)
    if crc32(data[:end]).to_bytes(_CRC) != data[end : end + _CRC]:
        raise CodeError(CodeFault.DAMAGED)
    return data[:end]


def _unpack(kind: Kind, body: BytesIO) -> Code:
    id_ = _take(body, ID_BYTES).hex()
    ufrag, password = _unpack_ice_text(body), _unpack_ice_text(body)
    fingerprint = _take(body, 32)
    candidates = tuple(_unpack_candidate(body) for _ in range(_take(body, 1)[0]))
    if not 0 < len(candidates) <= MOST_CANDIDATES:
        raise CodeError(CodeFault.DAMAGED)
    servers = read_servers(body.read().decode("ascii"))
    return Code(kind, id_, Endpoint(ufrag, password, fingerprint, candidates), servers)


def _take(body: BytesIO, size: int) -> bytes:
    if len(data := body.read(size)) < size:
        raise CodeError(CodeFault.DAMAGED)
    return data


def _pack_ice_text(text: str) -> bytes:
    """ICE's alphabet is base 64's, so four characters fit in three bytes."""
    return bytes([len(text)]) + b64decode(text + "A" * (-len(text) % 4))


def _unpack_ice_text(body: BytesIO) -> str:
    length = _take(body, 1)[0]
    return b64encode(_take(body, (length + 3) // 4 * 3)).decode()[:length]


def _pack_candidate(candidate: Candidate) -> bytes:
    address = candidate.address
    family = [kind for kind, _ in _ADDRESSES].index(type(address))
    packed = address if isinstance(address, bytes) else address.packed
    return bytes([candidate.route << 4 | family]) + packed + candidate.port.to_bytes(2)


def _unpack_candidate(body: BytesIO) -> Candidate:
    route, family = divmod(_take(body, 1)[0], 16)
    kind, size = _ADDRESSES[family]
    return Candidate(Route(route), kind(_take(body, size)), int.from_bytes(_take(body, 2)))
