"""The table of places, and the records."""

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
from ..careers import Careers, Ranked, Record, crew_by_terms, games_needed, ranked, record, streaks
from ..scope import Period, Standings
from .figures import (
    NO_FIGURE,
    RIVALS_BEATEN,
    RecordCard,
    Scoring,
    TermWords,
    figures_for,
    rate,
    what_is_compared,
    word_length,
)
from .page import PagePorts, StandingsPage, friendly_note
from .seasons import SeasonsSheet

ROWS_AT_ONCE, KINDS_AT_ONCE = 12, 3
SHORTEST_STREAK = 2
_NOTHING = {
    Period.TONIGHT: Phrase("No games to show for tonight."),
    Period.SEASON: Phrase("No games to show for this season."),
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
        self._seasons_sheet = SeasonsSheet(standings.seasons, self.set_season)

    @property
    def has_sheet(self) -> bool:
        return self._seasons_sheet.is_open

    @property
    def focus_key(self) -> str:
        return self._seasons_sheet.focus_key

    def sheet(self) -> Node:
        return self._seasons_sheet.render()

    def dismiss(self) -> bool:
        return self._seasons_sheet.on_close_seasons()

    def render(self) -> Node:
        first = say("Finish a game, or keep score for one, and the standings begin.")
        nothing = not self.standings.uncounted and _empty(first)
        return main("#standings-tab.standings")[
            self.not_counted(), self._content() if self.standings.results else nothing
        ]

    def _content(self) -> Node:
        results, careers, friendly = self.standings.in_scope()
        scope = self.standings.scope
        return [
            self.filters(control(self._seasons_sheet.on_seasons)[say("Seasons")]),
            div(".columns")[
                self._tables(results, careers, len(friendly)), self._records(results, careers)
            ]
            if results
            else _empty(sentences(_NOTHING[scope.period](), friendly_note(len(friendly)))),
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

    def _tables(self, results: Sequence[Result], careers: Careers, friendly: int) -> Node:
        crew = {person: each for person, each in careers.items() if person.id}
        others = {person: each for person, each in careers.items() if not person.id}
        wins, needed = sum(career.wins for career in careers.values()), games_needed(crew)
        has_computers = any(person.bot or person.stands_in_for for person in others)
        notes = sentences(
            _rule(needed),
            say("Computers count as rivals.") if has_computers else "",
            say("A shared win counts for each winner.") if wins > len(results) else "",
            friendly_note(friendly),
            say("Tap a name for more.") if crew else "",
        )
        return section[
            h2[say_n("{n} game", "{n} games", len(results))],
            self._table(ranked(crew, needed), say("Name"), needed),
            p(".muted")[notes],
            self._table(ranked(others), say("Computers and unnamed players"), None),
        ]

    def _table(self, rows: Sequence[Ranked], title: str, needed: int | None) -> Node:
        """`needed` is the games that a place takes, in a table that has places."""
        own, has_places = figures_for(self.standings.scope.game).rates[0], needed is not None

        def row(each: Ranked) -> Node:
            career, wins, is_credited = each.career, each.career.wins, not each.person.stands_in_for
            is_top = has_places and each.place == 1 and career.half_points > 0
            missing = 0 if needed is None else needed - career.games
            note = say_n("{n} more game for a place", "{n} more games for a place", missing)
            who = self.who(each.person, note if missing > 0 else "")
            return tr(class_={"top-rank": is_top})[
                th(scope="row")[div[has_places and span(".place")[each.place or NO_FIGURE], who]],
                td(class_={"won": each.place > 0})[
                    rate(*career.beaten) if is_credited else NO_FIGURE
                ],
                td[number(career.games)],
                td[number(wins) if is_credited else NO_FIGURE],
                td(".spare")[rate(wins, career.games) if is_credited else NO_FIGURE],
                td(".spare")[rate(*own.of(career))],
            ]

        heads = (
            [th(scope="col")[each] for each in (title, RIVALS_BEATEN(), say("Games"), say("Wins"))],
            [th(".spare", scope="col")[each] for each in (say("Win rate"), own.title())],
        )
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


def _rule(needed: int) -> str:
    if needed == 1:
        return say("Ranked by the share of rivals beaten, with a tie as half.")
    return say(
        "Ranked by the share of rivals beaten, with a tie as half, among those with at least {n}"
        " games.",
        n=needed,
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
