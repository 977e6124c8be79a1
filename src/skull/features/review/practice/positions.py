"""A moment to choose at: from a stored puzzle, or from a game that computers play for it."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from ....bots import bots_for
from ....games.chance import Stream
from ....games.game import CHANCE, View
from ....games.replay import final_state
from ....games.sequences import put
from ....people.looks import NAMES_BY_CREST, Look
from ....people.names import YOU
from ....people.seats import LEVELS, Seat
from ....storage.format.codec import encode_fields
from ....storage.format.errors import DecodeError, Fault
from ....storage.format.saves import Save, read_rules
from ....storage.replay import replay
from ....table.table import Table
from ..analysis import Decision, decisions
from ..screens.game_review import review_for
from .drill import drill_for

GAMES_FOR_A_HABIT = 2
LATEST_START = 40
"""The search begins up to so many moves in, or most puzzles would be a game's first choice."""
UNNAMED = Look("coral", "fox")
"""How "You" looks at a solo table."""
SAMPLE_LOOKS = {"barrel": "sky", "hook": "amber", "compass": "leaf", "anchor": "violet"}


class Position(NamedTuple):
    save: Save
    state: object
    """Both are from just before the move."""
    seat: int
    decision: Decision[object, View]
    """As the review had it, with the mistake as the move played."""

    def played_by(self, person: Seat) -> "Position":
        seats = put(self.save.seats, self.seat, person)
        return self._replace(save=replace(self.save, seats=seats))


def position_in(save: Save) -> Generator[None, None, Position]:
    """At the save's last move. Raises `DecodeError` unless that was a seat's own choice."""
    game, log = review_for(save.game).game, save.log[:-1]
    yield from replay(save)
    actor = save.log[-1].partition(" ")[0]
    found = (yield from decisions(game, save, int(actor))) if actor.isdecimal() else ()
    if not found or found[-1].index != len(log):
        raise DecodeError(Fault.DAMAGED)
    state = yield from final_state(game, read_rules(save.game, save.rules), len(save.seats), log)
    before = replace(save, log=log, scores=game.round_scores(state), winners=())
    seat = int(actor)
    own = replace(save.seats[seat], bot=None, on_phone=False)
    return Position(before, state, seat, found[-1]).played_by(own)


def sample(game: str, seed: str, habit: str = "") -> Generator[None, None, tuple[Position, str]]:
    """A moment in some computers' games at which there is a clear mistake to make, and its kind.

    It is of that habit, unless a few games bring up none.
    """
    seats = tuple(
        Seat(NAMES_BY_CREST[crest], LEVELS[0], colour=colour, crest=crest)
        for crest, colour in SAMPLE_LOOKS.items()
    )
    rules = encode_fields(drill_for(game).sample_rules)
    found, games = None, 0
    while found is None:
        games += 1
        table = Table(Save("sample", game, rules, seats, f"{seed}-{games}"), write=lambda _: None)
        found = yield from _first_trap(table, habit if games <= GAMES_FOR_A_HABIT else "")
    save, kind = found
    position = yield from position_in(save)
    return position.played_by(Seat(YOU, colour=UNNAMED.colour, crest=UNNAMED.crest)), kind


def _first_trap(table: Table, habit: str) -> Generator[None, None, tuple[Save, str] | None]:
    """The game up to that mistake, and its kind."""
    name, seed = table.game_name, table.save.seed
    review, drill, bot = review_for(name), drill_for(name), bots_for(name)[LEVELS[0]]
    start = crc32(seed.encode()) % LATEST_START
    while not table.save.is_over:
        yield
        seat = table.view(None).turn.seats[0]
        if seat == CHANCE:
            table.move_on()
            continue
        view, moves = table.view(seat), table.moves
        choice = yield from bot(view, Stream(seed, "bot", seat, moves))
        for action in (
            drill.suspects(view, choice.action) if len(view.legal) > 1 and moves >= start else ()
        ):
            decision = Decision(moves, view, action, (), seed)
            verdict = yield from review.judge(decision)
            if review.cost(verdict) and habit in ("", kind := drill.habit(decision, verdict)):
                table.play(seat, action)
                is_last = table.moves == moves + 1  # Chance may have followed.
                return (table.save, kind) if is_last else None
        table.play(seat, choice.action)
    return None
