"""One person's figures, their games over time, and their rivals."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from htpy import (
    Node,
    dd,
    div,
    dl,
    dt,
    h2,
    p,
    section,
    small,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
)

from ....games.tally import Terms
from ....people.crew import Member
from ....storage.format.results import Result
from ....ui.screens.club.frame import invitation
from ....ui.text import isolated, number, say, say_as, say_n
from ....ui.text.formats import date, decimal
from ....ui.widgets.chart import trend
from ..careers import Career, Careers, Rivalry, most_played, rivalries
from ..people import Person, person_of
from ..scope import Standings
from .figures import (
    RIVALS_BEATEN,
    GameFigures,
    TermWords,
    entered_note,
    figures_for,
    rate,
    what_is_compared,
    word_length,
)
from .page import PagePorts, StandingsPage, friendly_note

MOST_PLOTTED = 40


class PersonPage(StandingsPage):
    name = "person"

    def __init__(
        self, standings: Standings, ports: PagePorts, find: Callable[[], Member | None]
    ) -> None:
        super().__init__(standings, ports)
        self._find = find

    def render(self) -> Node:
        if (member := self._find()) is None:
            return None
        person, (_, careers, friendly) = person_of(member), self.standings.in_scope()
        theirs = sum(person in map(self.standings.people.get, each.players) for each in friendly)
        nothing = say("No games to show for {name}.", name=isolated(person.name))
        return [
            self.not_counted(),
            bool(self.standings.results) and self.filters(),
            self._content(person, careers) if person in careers else invitation("laurels", nothing),
            theirs > 0 and p(".muted")[friendly_note(theirs)],
            _played_by_a_computer(person, careers),
        ]

    def _content(self, person: Person, careers: Careers) -> Node:
        career, game = careers[person], self.standings.scope.game
        figures = figures_for(game)
        kinds = _kinds(career) if figures.scoring else []
        words = TermWords(game, self.standings.results)
        return [
            dl(".stats")[_figures(figures, career, kinds[:1])],
            len(kinds) > 1 and _usual_kind(kinds[0].terms, words),
            div(".columns")[
                section[_over_time(person, career, kinds[:1], words)],
                section[
                    _scores(career, kinds, words) if figures.scoring else _entered(career),
                    self._head_to_head(person, rivalries(person, careers)),
                    figures.footnote is not None and p(".muted")[figures.footnote()],
                ],
            ],
        ]

    def _head_to_head(self, person: Person, rivals: Sequence[Rivalry]) -> Node:
        def row(each: Rivalry) -> Node:
            return tr[
                th(scope="row")[div[self.who(each.rival)]],
                td(class_={"won": each.ahead > each.behind})[number(each.ahead)],
                td[number(each.level)],
                td(class_={"trails": each.ahead < each.behind})[number(each.behind)],
            ]

        titles = (
            say("Against"),
            say_as("placed above", "Ahead"),
            say_as("placed equal", "Level"),
            say_as("placed below", "Behind"),
        )
        how = say(
            "Where {name} finished, in the games that both played.", name=isolated(person.name)
        )
        return bool(rivals) and [
            h2[say("Head to head")],
            p(".muted")[how],
            table(".figures.rivals")[_heads(titles), tbody[map(row, rivals)]],
        ]


class Kind(NamedTuple):
    terms: Terms
    whole: Career
    """The games on those terms in which they played every round."""


def _kinds(career: Career) -> list[Kind]:
    """The one that they played most comes first."""
    whole = career.played_through()
    alike = whole.by_terms()
    return [Kind(terms, alike[terms]) for terms in most_played(whole.results)]


def _usual_kind(terms: Terms, words: TermWords) -> Node:
    kind = words.whole(terms)
    return p(".muted")[say("Those scores are of the kind of game played most: {kind}.", kind=kind)]


def _entered(career: Career) -> Node:
    note = entered_note(sum(not result.has_figures for result in career.results))
    return note and p(".muted")[note]


def _played_by_a_computer(person: Person, careers: Careers) -> Node:
    games = sum(each.games for other, each in careers.items() if other.stands_in_for == person)
    note = say_n(
        "{n} game is not counted: a computer made most of the moves for {name}.",
        "{n} games are not counted: a computer made most of the moves for {name}.",
        games,
        name=isolated(person.name),
    )
    return games > 0 and p(".muted")[note]


def _average(career: Career) -> str:
    return decimal(career.total("score") / career.games)


def _best(career: Career) -> str:
    return number(max(career.column("score")))


def _figures(figures: GameFigures, career: Career, usual: Sequence[Kind]) -> Iterator[Node]:
    def figure(title: str, value: str, note: str) -> Node:
        return div[dt[title], dd[span(".numeral")[value], small[note]]]

    def out_of(part: int, whole: int) -> str:
        return say("{part} of {whole}", part=number(part), whole=number(whole))

    def in_games(part: Career) -> str:
        return say_n("in {n} game", "in {n} games", part.games)

    halves = career.half_points
    beaten = decimal(halves / 2) if halves % 2 else number(halves // 2)
    of_all = say("{part} of {whole}", part=beaten, whole=number(career.rivals))
    yield figure(RIVALS_BEATEN(), rate(*career.beaten), of_all)
    yield figure(say("Wins"), number(career.wins), in_games(career))
    won = career.wins, career.games
    yield figure(say("Win rate"), rate(*won), out_of(*won))
    for terms, whole in usual:
        length = say_n("over {n} trick", "over {n} tricks", terms.tricks)
        yield figure(say("Average score"), _average(whole), length)
        yield figure(say("Best score"), _best(whole), length)
    if not any(result.has_figures for result in career.results):
        return
    if not figures.scoring:
        known = career.with_figures()
        yield figure(say("Average score"), _average(known), in_games(known))
        yield figure(say("Best score"), _best(known), in_games(known))
    for each in figures.rates:
        counted = each.of(career)
        yield figure(each.title(), rate(*counted), out_of(*counted))


def _over_time(person: Person, career: Career, usual: Sequence[Kind], words: TermWords) -> Node:
    def plot(title: str, values: Sequence[int], results: Sequence[Result]) -> Node:
        dates = dict.fromkeys(date(results[at].ended_at) for at in (0, -1))
        return div(".recap")[
            h2[title],
            trend(person.look, values, title),
            p(".dates")[(span[each] for each in dates)],
        ]

    wins = list(accumulate((place == 1 for place in career.column("place")), initial=0))
    plots = [plot(say("Wins so far, game by game"), wins, career.results)]
    for terms, whole in usual:
        scores, results = whole.column("score")[-MOST_PLOTTED:], whole.results[-MOST_PLOTTED:]
        title = say("Latest scores: {kind}", kind=words.whole(terms))
        if len(scores) > 1:
            plots.insert(0, plot(title, scores, results))
    return h2[say("Over time")], plots


def _scores(career: Career, kinds: Sequence[Kind], words: TermWords) -> Node:
    def row(kind: Kind) -> Node:
        terms, whole = kind
        figures = number(whole.games), _average(whole), _best(whole)
        title = th(scope="row")[word_length(terms), " ", small[words.scoring(terms)]]
        return tr[title, (td[each] for each in figures)]

    partial = sum(map(bool, career.column("rounds_missed")))
    left_out = say_n(
        "Scores leave out {n} game that was joined late or left early.",
        "Scores leave out {n} games that were joined late or left early.",
        partial,
    )
    cut_short = sum(result.ended_early for result in career.results)
    ended_early = say_n(
        "Scores leave out {n} game that was ended early.",
        "Scores leave out {n} games that were ended early.",
        cut_short,
    )
    titles = say("Kind of game"), say("Games"), say("Average score"), say("Best score")
    return [
        h2[say("Scores by kind of game")],
        what_is_compared(career.results),
        bool(kinds) and table(".figures.by-kind")[_heads(titles), tbody[map(row, kinds)]],
        partial > 0 and p(".muted")[left_out],
        cut_short > 0 and p(".muted")[ended_early],
    ]


def _heads(titles: Sequence[str]) -> Node:
    return thead[tr[(th(scope="col")[title] for title in titles)]]
