"""Every result as a spreadsheet: a row for each player of each game."""

from collections.abc import Iterator, Sequence
from time import localtime, strftime

from ...games import GAMES
from ...people.names import number_of_unnamed
from ...storage.results import Result
from ...ui.registry import blurb
from ...ui.text import Phrase, isolated, say, say_as
from ...ui.text.people import COMPUTERS
from ..roll import Person, Roll
from ..scope import is_solo
from ..spreadsheet import Cell, as_csv, as_text

_FIGURES = {
    "skull-king": {
        "exact_bids": Phrase("Exact bids"),
        "zeros_bid": Phrase("Zeros bid"),
        "zeros_made": Phrase("Zeros made"),
        "best_round": Phrase("Most points in one round"),
        "bonuses": Phrase("Bonuses"),
    },
    "skull": {
        "challenges": Phrase("Challenges"),
        "challenges_won": Phrase("Challenges won"),
        "bluffs": Phrase("Bluffs"),
        "bluffs_worked": Phrase("Bluffs that worked"),
    },
}
"""The fields of `Tally` that each game fills. In the other game's rows they are blank."""


def results_csv(newest_first: Sequence[Result], roll: Roll) -> str:
    titles = (
        *(say_as("of a game, in a list", "Number"), say("Ended"), say("Game"), say("Players")),
        *(say("Score pad"), say("Rounds"), say("Name"), say("Computer")),
        *(say_as("rank", "Place"), say("Wins"), say("Score"), say("Rounds played")),
        *(title() for figures in _FIGURES.values() for title in figures.values()),
    )
    return as_csv([titles, *_rows(newest_first, roll)])


def _rows(newest_first: Sequence[Result], roll: Roll) -> Iterator[Sequence[Cell]]:
    who = {player: _who(person) for player, person in roll.items()}
    games = {game: blurb(game).title() for game in GAMES}
    company = {False: say_as("games with two or more people", "Group"), True: say("Solo")}
    columns = [(game, figure) for game, figures in _FIGURES.items() for figure in figures]
    for number, result in enumerate(reversed(newest_first), 1):
        ended = strftime("%Y-%m-%d %H:%M:%S", localtime(result.ended_at // 1000))
        head = number, ended, games[result.game], company[is_solo(result)], int(result.pad)
        seats = zip(result.players, result.tallies, strict=True)
        for player, tally in sorted(seats, key=lambda seat: seat[1].place):
            if tally.place:
                yield (
                    *(*head, result.rounds, *who[player]),
                    *(tally.place, int(tally.won), tally.score, tally.rounds),
                    *[getattr(tally, each) if of == result.game else None for of, each in columns],
                )


def _who(person: Person) -> tuple[str, str]:
    is_unnamed = number_of_unnamed(person.name) is not None
    name = isolated(person.name) if is_unnamed else as_text(person.name)
    return name, COMPUTERS[person.bot]() if person.bot in COMPUTERS else ""
