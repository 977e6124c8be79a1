"""Each seat's figures for the standings, from a finished game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..tally import Tally, Terms, places
from .actions import Lay, parse_action
from .engine import winners
from .events import DiscLost, Flipped, Laid, Raised, RoundBegan, Scored
from .rules import POINTS_TO_WIN, Disc
from .state import GameState


def terms(_state: GameState) -> Terms:
    return Terms()


def tallies(state: GameState, log: Sequence[str]) -> tuple[Tally, ...]:
    """The log tells what the history does not: the discs that nobody turned."""
    losses = [event for event in state.history if isinstance(event, DiscLost)]
    failed, lasted = Counter(each.seat for each in losses), _rounds_lasted(state)
    bluffs = list(_bluffs(state, log))
    merits = [
        (1, player.points, sum(disc is not Disc.LAST_CHANCE for disc in player.discs))
        if player.discs
        else (0, lasted[seat])
        for seat, player in enumerate(state.players)
    ]
    return tuple(
        Tally(
            score=player.points,
            place=place if winners(state) else 0,
            rounds=lasted[seat],
            challenges=player.points + failed[seat],
            challenges_won=player.points,
            bluffs=sum(bluffer == seat for bluffer, _ in bluffs),
            bluffs_worked=bluffs.count((seat, True)),
        )
        for seat, (player, place) in enumerate(zip(state.players, places(merits), strict=True))
    )


def could_end_so(tallies: Sequence[Tally]) -> bool:
    """The places cannot be worked out again, since a tally does not tell the discs."""
    placed = sorted((each for each in tallies if each.place), key=lambda each: each.place)
    lasted = [each.rounds for each in placed]
    return (
        [each.place for each in placed] == places([(-each.place,) for each in placed])
        and lasted == sorted(lasted, reverse=True)
        and sum(each.won and each.rounds > 0 for each in tallies) <= 1
        and all(each.score == each.challenges_won < POINTS_TO_WIN + each.won for each in tallies)
    )


def _rounds_lasted(state: GameState) -> dict[int, int]:
    lasted, number = {}, 0
    for event in state.history:
        match event:
            case RoundBegan():
                number = event.number
            case Laid(seat):
                lasted[seat] = number
    return lasted


def _bluffs(state: GameState, log: Sequence[str]) -> Iterator[tuple[int, bool]]:
    """For each round, who bid as deep as their own skull, and whether a rival then turned it."""
    actions = (parse_action(entry.partition(" ")[2]) for entry in log)
    laid = (action.disc for action in actions if isinstance(action, Lay))
    stacks: dict[int, list[Disc]] = {}
    caught_a_rival: dict[int, bool] = {}
    for event in state.history:
        match event:
            case Laid(seat):
                stacks.setdefault(seat, []).append(next(laid))
            case Raised(seat, bid) if Disc.SKULL in stacks[seat][-bid:]:
                caught_a_rival[seat] = False
            case Flipped(challenger, owner, Disc.SKULL) if owner in caught_a_rival:
                caught_a_rival[owner] = owner != challenger
            case Scored() | DiscLost():
                yield from caught_a_rival.items()
                stacks, caught_a_rival = {}, {}
