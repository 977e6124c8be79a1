"""Everything that can be written on a pad, and its text form. Rounds count from 1, seats from 0."""

from collections.abc import Callable
from dataclasses import dataclass

from ...game import Notated, parse
from ..captures import CAPTURES, Capture
from ..cards import Suit
from ..rules import STANDARD, Rules, Scoring


@dataclass(frozen=True)
class OnLine(Notated):
    """About one player's round, which need not be the latest. It replaces an earlier one."""

    round: int
    seat: int


@dataclass(frozen=True)
class Bid(OnLine):
    verb = "bid"
    tricks: int


@dataclass(frozen=True)
class Won(OnLine):
    verb = "won"
    tricks: int


@dataclass(frozen=True)
class Took(OnLine):
    verb = "took"
    capture: Capture
    count: int


@dataclass(frozen=True)
class Allied(OnLine):
    """How many Loot cards allied the two, whichever of them played each."""

    verb = "loot"
    ally: int
    count: int


@dataclass(frozen=True)
class Staked(OnLine):
    verb = "stake"
    points: int


@dataclass(frozen=True)
class Harry(OnLine):
    verb = "harry"
    change: int


@dataclass(frozen=True)
class Cannonball(OnLine):
    verb = "cannonball"
    count: int


@dataclass(frozen=True)
class Adjust(OnLine):
    verb = "adjust"
    points: int


@dataclass(frozen=True)
class Dealer(Notated):
    verb = "dealer"
    seat: int


@dataclass(frozen=True)
class Join(Notated):
    """The next unused seat, or one that left, sits down on the left of `after`."""

    verb = "join"
    seat: int
    after: int


@dataclass(frozen=True)
class Leave(Notated):
    verb = "leave"
    seat: int


@dataclass(frozen=True)
class Play(Notated):
    """The open round's bids are in, and its tricks are being played."""

    verb = "play"


@dataclass(frozen=True)
class Next(Notated):
    """Scores the open round."""

    verb = "next"


@dataclass(frozen=True)
class End(Notated):
    """Ends the game without the open round."""

    verb = "end"


@dataclass(frozen=True)
class Resume(Notated):
    """Carries on with a game that ended early, or in a tie."""

    verb = "resume"


@dataclass(frozen=True)
class Cards(Notated):
    """The hand size of one round, which need not be the latest."""

    verb = "cards"
    round: int
    cards: int


@dataclass(frozen=True)
class Extra(Notated):
    """One more round, after the last. A game that has had them all carries on."""

    verb = "extra"
    cards: int


@dataclass(frozen=True)
class NewRules(Notated):
    """Changes some of the rules in force. All of those then hold from `round` on."""

    verb = "rules"
    round: int
    changes: tuple[tuple[str, object], ...]
    """Fields of `Rules` and their values, in the order of the alphabet."""

    @classmethod
    def between(cls, old: Rules, new: Rules, number: int) -> "NewRules":
        changed = (field for field in _OPTIONS if getattr(old, field) != getattr(new, field))
        return cls(number, tuple((field, getattr(new, field)) for field in changed))

    def __str__(self) -> str:
        changes = (f"{field}={str(value).lower()}" for field, value in self.changes)
        return " ".join([self.verb, str(self.round), *changes])


@dataclass(frozen=True)
class Undo(Notated):
    """Takes back the entry before it, which must be a `Change`."""

    verb = "undo"


Change = Cards | Extra | NewRules
LineEntry = Bid | Won | Took | Allied | Staked | Harry | Cannonball | Adjust
Entry = LineEntry | Change | Undo | Dealer | Join | Leave | Play | Next | End | Resume

_OF_NUMBERS = (
    *(Bid, Won, Allied, Staked, Harry, Cannonball, Adjust),
    *(Dealer, Join, Leave, Play, Next, End, Resume, Cards, Extra, Undo),
)


def _reader(kind: Callable[..., Entry]) -> Callable[[str], Entry]:
    def read(text: str) -> Entry:
        try:
            return kind(*map(int, text.split()))
        except TypeError:
            raise ValueError(text) from None

    return read


_CAPTURES = {str(capture): capture for capture in CAPTURES}


def _read_took(text: str) -> Took:
    number, seat, capture, count = text.split()
    return Took(int(number), int(seat), _CAPTURES[capture], int(count))


_OPTIONS = sorted(vars(STANDARD).keys() - {"schedule"})


def _read_option(field: str, text: str) -> object:
    if field not in _OPTIONS:
        raise ValueError(field)
    if field == "trump":
        return None if text == "none" else Suit(text)
    if field == "scoring":
        return Scoring(text)
    return text == "true" if isinstance(getattr(STANDARD, field), bool) else int(text)


def _read_rules(text: str) -> NewRules:
    number, *changes = text.split()
    written = sorted(dict(change.split("=") for change in changes).items())
    return NewRules(int(number), tuple((each[0], _read_option(*each)) for each in written))


_READERS = {kind.verb: _reader(kind) for kind in _OF_NUMBERS}
_READERS |= {Took.verb: _read_took, NewRules.verb: _read_rules}


def parse_entry(text: str) -> Entry:
    return parse(text, _READERS)
