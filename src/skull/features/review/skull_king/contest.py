"""The move that was played and its rivals in the same trial deals: which leads, and why.

All in whole numbers, so that every platform agrees, whatever points an imported game pays.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from ....bots.skull_king.deals import Dealer
from ....bots.skull_king.knowledge import Knowledge
from ....bots.skull_king.options import Option
from ....bots.skull_king.trials import Trial, TrialRunner

BATCH = 5
"""Each trial deal is a reshuffle of the last, so they are summed in runs, which are less alike."""


def is_beyond_noise(gaps: Sequence[int], rivals: int, margin: int = 0) -> bool:
    """Whether the mean of the gaps, one for each deal, is clearly above `margin`.

    The more `rivals` the leader was picked from, the likelier that it leads by luck. So the bar
    rises from 2.2 standard errors for one to 2.8 for ten: about 2% for all of them together.
    """
    runs = [sum(gaps[at : at + BATCH]) - margin * BATCH for at in range(0, len(gaps), BATCH)]
    count, total, squares = len(runs), sum(runs), sum(run * run for run in runs)
    bar_squared = 4 + rivals.bit_length()
    return total > 0 and total**2 * (count - 1) > bar_squared * (count * squares - total**2)


FEWEST_DEALS, MOST_DEALS = 30, 200
"""In one heat."""


def mean(points: list[int]) -> int:
    """Rounded without floats, which an imported game's points can overflow."""
    return (2 * sum(points) + len(points)) // (2 * len(points))


@dataclass(eq=False)
class Entrant:
    option: Option
    points: list[int] = field(default_factory=list)
    """The seat's own, in each deal."""
    trials: list[Trial] = field(default_factory=list)

    @property
    def average(self) -> int:
        return mean(self.points)

    @property
    def made(self) -> int:
        """In how many deals the seat made its bid."""
        return sum(trial.made for trial in self.trials)

    def points_if(self, *, made: bool) -> list[int]:
        pairs = zip(self.points, self.trials, strict=True)
        return [points for points, trial in pairs if trial.made == made]


class Contest:
    def __init__(self, known: Knowledge, dealer: Dealer, options: list[Option]) -> None:
        """The first of the options is the one that was played."""
        self._seat, self._runner = known.seat, TrialRunner(known, dealer)
        self.entrants = [Entrant(option) for option in options]
        """Best first. The move that was played wins a tie."""
        self.played = self.entrants[0]
        self.rivals = len(options) - 1

    @property
    def gaps(self) -> list[int]:
        """For each deal, the points that the best option scored beyond the one that was played."""
        pairs = zip(self.entrants[0].points, self.played.points, strict=True)
        return [best - played for best, played in pairs]

    def heat(self, work: int) -> Generator[None, None, None]:
        runner = self._runner
        deals = max(FEWEST_DEALS, min(work // runner.least_work(len(self.entrants)), MOST_DEALS))
        for _ in range(deals - deals % BATCH):
            deal = runner.deal()
            for entrant in self.entrants:
                trial = runner.try_out(entrant.option, deal)
                entrant.trials.append(trial)
                entrant.points.append(trial.scores[self._seat])
                if runner.ends_slice():
                    yield
        self.entrants.sort(
            key=lambda each: (-each.average, each is not self.played, -sum(each.points))
        )

    def keep(self, rivals: int) -> None:
        """Drops all but the best so many, and the move that was played."""
        kept = [each for each in self.entrants if each is not self.played][:rivals]
        self.entrants = [each for each in self.entrants if each is self.played or each in kept]


class Gain(Enum):
    FEWER_OVER = auto()
    """It makes the bid more often, mostly by ending with too many tricks less often."""
    FEWER_SHORT = auto()
    """The same, mostly by ending with too few less often."""
    PAYS_MORE = auto()
    """It scores more where the bid is made."""
    MISSES_BETTER = auto()
    """It scores more where the bid is missed."""


@dataclass(frozen=True)
class Edge:
    gain: Gain
    best: int
    played: int
    """For the first two gains, in how many deals the bid was made. Else the average points."""


def edge_of(best: Entrant, played: Entrant) -> Edge:
    """The largest of three parts that add up to the lead, which `best` must have."""
    made, missed = _averages(best, played, made=True), _averages(best, played, made=False)
    fewer_over = _overs(played) - _overs(best)
    oftener = best.made - played.made
    way = Gain.FEWER_OVER if 2 * fewer_over > oftener else Gain.FEWER_SHORT
    parts = {
        Edge(way, best.made, played.made): oftener * (made[1] - missed[1]),
        Edge(Gain.PAYS_MORE, *made): best.made * (made[0] - made[1]),
        Edge(Gain.MISSES_BETTER, *missed): (len(best.trials) - best.made) * (missed[0] - missed[1]),
    }
    # The first part is also above 0 if misses pay better and `best` has more of them.
    return max(parts, key=lambda edge: (edge.best > edge.played, parts[edge]))


def _averages(best: Entrant, played: Entrant, *, made: bool) -> tuple[int, int]:
    """Of each one's deals with that outcome. One that has none is given the other's."""
    first, second = best.points_if(made=made), played.points_if(made=made)
    return mean(first or second or [0]), mean(second or first or [0])


def _overs(entrant: Entrant) -> int:
    return sum(trial.short < 0 for trial in entrant.trials)
