"""The ranking and the awards of a finished game. A disc never turned counts for nothing."""

from collections.abc import Iterable, Sequence

from ...games.skull.events import DiscLost
from ...games.skull.rules import FULL_SET
from ...games.skull.view import View
from ..table.scene import Scene
from ..text import say, say_n, sentences
from ..widgets.awards import Award, holders, shortlist
from ..widgets.last_screen import LastScreen, ended_early
from ..widgets.ranking import Standing
from . import history
from .history import Round, rounds_of
from .wording import count_discs, count_points, owned

BOLD_BID = 3
A_HABIT = 2


def candidates(view: View) -> list[Award]:
    """The most telling first. One that nobody earned has no seats."""
    rounds, seats = rounds_of(view.history), range(len(view.players))
    return [
        _best_bluffer(rounds, seats),
        _boldest_challenge(rounds, seats),
        _by_a_thread(view),
        _deadliest_skull(rounds, seats),
        _not_a_scratch(view),
        _own_worst_enemy(rounds, seats),
    ]


def _tally(mentions: Iterable[int | None], seats: range) -> list[int]:
    return list(map(list(mentions).count, seats))


def _best_bluffer(rounds: Sequence[Round], seats: range) -> Award:
    bluffs = _tally(map(_bluffer, rounds), seats)
    feat = say_n("{n} bluff that caught a rival", "{n} bluffs that caught a rival", max(bluffs))
    return Award("mask", say("Best bluffer"), feat, holders(bluffs, 1))


def _bluffer(round_: Round) -> int | None:
    """The owner of the skull that caught another, if it would have sunk their own bid too."""
    skull = round_.skull
    if skull is None or skull.owner == skull.challenger:
        return None
    depth = sum(each.owner == skull.owner for each in round_.turned)
    bluffed = any(each.seat == skull.owner and each.bid >= depth for each in round_.bids)
    return skull.owner if bluffed else None


def _boldest_challenge(rounds: Sequence[Round], seats: range) -> Award:
    won = [each.bids[-1] for each in rounds if not each.skull]
    best = [max((each.bid for each in won if each.seat == seat), default=0) for seat in seats]
    feat = say_n("{n} flower in a row", "{n} flowers in a row", max(best))
    return Award("flower", say("Boldest challenge"), feat, holders(best, BOLD_BID))


def _by_a_thread(view: View) -> Award:
    seats = tuple(seat for seat in view.winners if owned(view.players[seat]) == 1)
    return Award("tightrope", say("By a thread"), say("won with one disc left"), seats)


def _deadliest_skull(rounds: Sequence[Round], seats: range) -> Award:
    skulls = filter(None, (each.skull for each in rounds))
    caught = _tally((each.owner for each in skulls if each.owner != each.challenger), seats)
    feat = say_n("{n} rival challenge ended", "{n} rival challenges ended", max(caught))
    return Award("skull", say("Deadliest skull"), feat, holders(caught, A_HABIT))


def _not_a_scratch(view: View) -> Award:
    whole = tuple(seat for seat, each in enumerate(view.players) if owned(each) == len(FULL_SET))
    # Whoever never challenges keeps every disc, so it takes a point as well.
    earned = len(whole) == 1 and view.players[whole[0]].points
    feat = say("the only one to lose no disc")
    return Award("shield", say("Not a scratch"), feat, whole if earned else ())


def _own_worst_enemy(rounds: Sequence[Round], seats: range) -> Award:
    skulls = filter(None, (each.skull for each in rounds))
    own = _tally((each.owner for each in skulls if each.owner == each.challenger), seats)
    feat = say_n("{n} disc lost to their own skull", "{n} discs lost to their own skull", max(own))
    return Award("wreck", say("Own worst enemy"), feat, holders(own, A_HABIT))


MOST_RECAPPED = 3


def of_table(scene: Scene[View]) -> LastScreen:
    rounds = rounds_of(scene.view.history)
    by_seat = [_standing(scene, seat, rounds) for seat in range(len(scene.seats))]
    if not scene.view.winners:
        by_seat = [each._replace(merit=()) for each in by_seat]
    awards = shortlist(candidates(scene.view))
    recapped = max(1, MOST_RECAPPED - len(awards))  # They share a column.
    recap = history.rows(scene, rounds[-recapped:])
    if scene.view.winners:
        return LastScreen(by_seat, awards, say("How it ended"), recap)
    notes = ended_early(len(rounds)), say("It does not count in the standings.")
    return LastScreen(by_seat, awards, say("How it ended"), recap, [sentences(*notes)], len(rounds))


def _standing(scene: Scene[View], seat: int, rounds: Sequence[Round]) -> Standing:
    """Those still in rank by points and then discs; those who are out, by how long they lasted."""
    name, look, player = scene.names[seat], scene.looks[seat], scene.view.players[seat]
    if player.discs:
        merit = (True, player.points, owned(player))
        points, discs = count_points(player.points), count_discs(owned(player))
        return Standing(name, look, merit, points, discs, total=player.points)
    last = max(
        each.number
        for each in rounds
        if isinstance(each.outcome, DiscLost) and each.outcome.seat == seat
    )
    when = say("in round {number}", number=last)
    return Standing(name, look, (False, last), say("Out"), when, out=True, total=player.points)
