"""Every result as a spreadsheet: a row for each player of each game."""

from collections.abc import Iterable, Iterator, Sequence
from time import localtime, strftime

from ....games import REGISTRY
from ....games.tally import Tally
from ....people.names import number_of_unnamed
from ....storage.format.results import Player, Result, Source
from ....ui.table.blurb import blurb
from ....ui.text import Phrase, isolated, say, say_as
from ....ui.text.people import COMPUTERS, stand_in_name
from ..people import People, Person
from ..scope import is_solo
from .figures import TermWords, figures_for

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""
_SEPARATORS = frozenset(',;\t"\r\n')
"""A spreadsheet may split at any of them. Python's `csv` would leave `Jo;=A1` unquoted."""
_FIRST_EMOJI = "\U0001f300"
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"}
_DAY, _TIME = "%Y-%m-%d", "%Y-%m-%d %H:%M:%S"
_SOURCES = {
    Source.PLAYED: Phrase("Played with the app"),
    Source.ENTERED: Phrase("Entered by hand"),
    Source.LINK: Phrase("From a link"),
}

Cell = str | int | None


def results_csv(newest_first: Sequence[Result], people: People) -> str:
    titles = (
        *(say_as("of a game, in a list", "Number"), say("Ended"), say("Game"), say("Players")),
        *(say("Score pad"), say("Rounds"), say("Name"), say("Computer")),
        *(say_as("rank", "Place"), say("Wins"), say("Score"), say("Rounds played")),
        *(figures_for(game).columns[figure]() for game, figure in _columns()),
        *(say("Moves by a computer (%)"), say("Tricks"), say("Scoring"), say("Ended early")),
        *(say("Friendly game"), say("Source")),
    )
    return as_csv([titles, *_rows(newest_first, people)])


def _columns() -> list[tuple[str, str]]:
    """Each game's own figures, in the order of `Tally`. In other games' rows they are blank."""
    own = [(game, figure) for game in REGISTRY for figure in figures_for(game).columns]
    return sorted(own, key=lambda column: Tally._fields.index(column[1]))


def _rows(newest_first: Sequence[Result], people: People) -> Iterator[Sequence[Cell]]:
    who = {player: _who(player, person) for player, person in people.items()}
    games = {game: blurb(game).title() for game in REGISTRY}
    company = {False: say_as("games with two or more people", "Group"), True: say("Solo")}
    words, columns = {game: TermWords(game, newest_first) for game in REGISTRY}, _columns()
    for number, result in enumerate(reversed(newest_first), 1):
        is_known = result.has_figures
        ended = strftime(_TIME if is_known else _DAY, localtime(result.ended_at // 1000))
        head = number, ended, games[result.game], company[is_solo(result)], int(result.pad)
        terms, scoring = result.terms, words[result.game].scoring
        kind = (terms.tricks, scoring(terms)) if terms and terms.tricks else (None, None)
        ended_early = int(result.ended_early) if result.kind.has_moves and is_known else None
        has_scores = is_known or REGISTRY[result.game].has_totals
        own = [each if of == result.game and is_known else None for of, each in columns]
        for player, tally in _once_each(result, people):
            yield (
                *(*head, result.rounds or None, *who[player]),
                *(
                    tally.place or None,
                    int(tally.won and not player.has_stand_in),
                    tally.score if has_scores else None,
                    tally.rounds or None,
                ),
                *[each and getattr(tally, each) for each in own],
                *(player.computer_share, *kind, ended_early),
                *(int(result.friendly), _SOURCES[result.source]()),
            )


def _once_each(result: Result, people: People) -> Iterable[tuple[Player, Tally]]:
    """By place. Somebody with two seats, after a merge, has the better, as in the standings."""
    seats = zip(result.players, result.tallies, strict=True)
    best: dict[Person, tuple[Player, Tally]] = {}
    for player, tally in sorted(seats, key=lambda seat: seat[1].place):
        if tally.rounds or not result.has_figures:
            best.setdefault(people[player], (player, tally))
    return best.values()


def _who(player: Player, person: Person) -> tuple[str, str]:
    is_unnamed = number_of_unnamed(person.name) is not None
    name = isolated(person.name) if is_unnamed else person.name
    if person.stands_in_for:
        return stand_in_name(name), COMPUTERS[player.bot]() if player.bot else say("Computer")
    return name if is_unnamed else as_text(name), COMPUTERS[person.bot]() if person.bot else ""


def as_csv(rows: Iterable[Sequence[Cell]]) -> str:
    """So that a spreadsheet opens it without turning a name into anything else."""
    return BYTE_ORDER_MARK + "".join(",".join(map(_field, row)) + "\r\n" for row in rows)


def _field(cell: Cell) -> str:
    text = "" if cell is None else str(cell)
    return text if _SEPARATORS.isdisjoint(text) else '"{}"'.format(text.replace('"', '""'))


def as_text(name: str) -> str:
    """With an apostrophe before whatever could be read as a formula, a number, a date or a truth.

    Quotes do not prevent that. Dates and currencies differ by locale, so any digit is suspect.
    """
    is_word = name[:1].isalpha() or name >= _FIRST_EMOJI
    is_safe = is_word and not any(map(str.isdigit, name)) and name.casefold() not in _TRUTHS
    return name if is_safe else f"'{name}"
