"""The table of wins, and the records."""

from collections.abc import Callable, Sequence
from time import localtime, strftime

from htpy import (
    Element,
    Node,
    div,
    h2,
    h3,
    h4,
    li,
    main,
    p,
    section,
    small,
    span,
    strong,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)

from ....games.tally import Terms
from ....storage.format.results import Result
from ....ui.screens.club.frame import invitation
from ....ui.shell.notifications import LazyText
from ....ui.text import Phrase, isolated, listed, number, say, say_n, sentences
from ....ui.text.formats import date
from ....ui.widgets.controls import control
from ....ui.widgets.icons import crest
from ..careers import Careers, Ranked, Record, crew_by_terms, ranked, record, streaks
from ..scope import Period, Standings
from .figures import (
    NO_FIGURE,
    RecordCard,
    Scoring,
    TermWords,
    figures_for,
    rate,
    what_is_compared,
    word_length,
)
from .page import PagePorts, StandingsPage

ROWS_AT_ONCE, KINDS_AT_ONCE = 12, 3
SHORTEST_STREAK = 2
_NOTHING = {
    Period.MONTH: Phrase("No games to show for this month."),
    Period.YEAR: Phrase("No games to show for this year."),
    Period.ALL_TIME: Phrase("No games to show yet."),
}


class TablePage(StandingsPage):
    name = "standings"

    def __init__(
        self, standings: Standings, ports: PagePorts, deliver: Callable[[str, str, LazyText], None]
    ) -> None:
        super().__init__(standings, ports)
        self._deliver, self._shows_all, self._shows_all_records = deliver, False, False

    def render(self) -> Node:
        first = say("Finish a game, or keep score for one, and the standings begin.")
        nothing = not self.standings.uncounted and _empty(first)
        return main("#standings.standings")[
            self.not_counted(), self._content() if self.standings.results else nothing
        ]

    def _content(self) -> Node:
        results, careers = self.standings.in_scope()
        scope = self.standings.scope
        return [
            self.filters(),
            div(".columns")[self._tables(results, careers), self._records(results, careers)]
            if results
            else _empty(_NOTHING[scope.period]()),
            div(".row")[control(self.on_export_results)[say("Export all results as CSV")]],
        ]

    def _records(self, results: Sequence[Result], careers: Careers) -> Node:
        figures = figures_for(self.standings.scope.game)
        streak = RecordCard(say("Most wins in a row"), record(careers, streaks), SHORTEST_STREAK)
        cards = _cards(h3, *figures.records(careers), streak)
        has_crew = any(person.id for person in careers)
        by_terms = (
            has_crew and figures.scoring and self._by_terms(figures.scoring, results, careers)
        )
        return bool(cards or by_terms) and section[h2[say("Records")], cards, by_terms]

    def _by_terms(self, scoring: Scoring, results: Sequence[Result], careers: Careers) -> Node:
        words = TermWords(self.standings.scope.game, self.standings.results)

        def kind(terms: Terms, games: Careers) -> Node:
            return section(".kind")[
                h3[word_length(terms), " ", small[words.scoring(terms)]],
                _cards(h4, *scoring.records(terms, games)),
            ]

        alike = crew_by_terms(results, careers)
        shown = alike if self._shows_all_records else alike[:KINDS_AT_ONCE]
        hidden = len(alike) - len(shown)
        more = hidden > 0 and control(self.on_all_records)[say("Show more ({n} left)", n=hidden)]
        return what_is_compared(results), [kind(*each) for each in shown], more

    def _tables(self, results: Sequence[Result], careers: Careers) -> Node:
        crew = ranked({person: each for person, each in careers.items() if person.id})
        others = ranked({person: each for person, each in careers.items() if not person.id})
        wins = sum(career.wins for career in careers.values())
        notes = sentences(
            say("A shared win counts for each winner.") if wins > len(results) else "",
            say("Tap a name for more.") if crew else "",
        )
        return section[
            h2[say_n("{n} game", "{n} games", len(results))],
            self._table(crew, say("Name"), has_places=True),
            notes and p(".muted")[notes],
            self._table(others, say("Computers and unnamed players"), has_places=False),
        ]

    def _table(self, rows: Sequence[Ranked], title: str, *, has_places: bool) -> Node:
        own = figures_for(self.standings.scope.game).rates[0]

        def row(each: Ranked) -> Node:
            is_top = has_places and each.place == 1 and each.wins > 0
            can_win = not each.person.stands_in_for
            return tr(class_={"top-rank": is_top})[
                th(scope="row")[
                    div[has_places and span(".place")[each.place], self.who(each.person)]
                ],
                td(".won")[number(each.wins)] if can_win else td[NO_FIGURE],
                td[number(each.career.games)],
                td[rate(each.wins, each.career.games) if can_win else NO_FIGURE],
                td(".spare")[rate(*own.of(each.career))],
            ]

        titles = (title, say("Wins"), say("Games"), say("Win rate"))
        heads = (th(scope="col")[each] for each in titles), th(".spare", scope="col")[own.title()]
        shown = rows if self._shows_all else rows[:ROWS_AT_ONCE]
        hidden = len(rows) - len(shown)
        return bool(rows) and (
            table(class_=["figures", "ranks" if has_places else "outsiders"])[
                thead[tr[heads]], tbody[map(row, shown)]
            ],
            hidden > 0 and control(self.on_all)[say("Show more ({n} left)", n=hidden)],
        )

    def on_all(self) -> None:
        self._shows_all = True

    def on_all_records(self) -> None:
        self._shows_all_records = True

    def on_export_results(self) -> None:
        from .export import results_csv

        self.standings.read()
        today = strftime("%Y-%m-%d", localtime(self.ports.loop.now() // 1000))
        results = self.standings.results
        self._deliver(
            f"skull-results-{today}.csv",
            results_csv(results, self.standings.people),
            lambda: say_n("Exported {n} game.", "Exported {n} games.", len(results)),
        )


def _empty(text: str) -> Node:
    return invitation("laurels", text)


def _cards(heading: Element, *cards: RecordCard) -> Node:
    held = [
        _card(heading[title], best)
        for title, best, least in cards
        if best and (least is None or best.figure >= least)
    ]
    return bool(held) and ul(".records")[held]


def _card(heading: Node, best: Record) -> Node:
    names = listed(isolated(holder.name) for holder in best.holders)
    return li(".award")[
        span(".numeral")[number(best.figure)],
        div[heading, p[strong[names], small(".feat")[date(best.at)]]],
        span(".holders")[(crest(holder.look) for holder in best.holders[:2])],
    ]
