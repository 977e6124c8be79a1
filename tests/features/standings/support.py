"""Results written by hand, and a tablet whose store holds just those."""

import random
from datetime import datetime
from hashlib import sha256
from itertools import count

from skull.games.tally import Tally, Terms, places
from skull.storage.format.results import Player, Result, write_result
from tests.dom import parse
from tests.fakes import ManualClock, MemoryStorage, Tablet

NOW = datetime.fromtimestamp(ManualClock().now() / 1000)
"""The middle of January 2027."""
_numbers = count()


def id_of(name):
    return sha256(name.encode()).hexdigest()[:16]


def person(name):
    return Player(name, id_of(name))


def taken_over(name, share):
    return person(name)._replace(bot="hard", computer_share=share)


def one_to(rounds):
    return Terms("classic", "standard", rounds, sum(range(rounds + 1)))


def computer(name, level="easy"):
    return Player(name, "", "sky", "anchor", level, is_person=False, computer_share=100)


def unnamed(number):
    return Player(f"Player {number}", "", "sky", "fox")


def result(when, scores, *, game="skull-king", rounds=10, pad=False, **figures):
    """`scores` is by name or `Player`; `figures` are by seat, with `played` for the rounds.

    The game dealt 1 to `rounds` cards, unless there are other `terms`.
    """
    terms = figures.pop("terms", one_to(rounds) if game == "skull-king" else Terms())
    players = tuple(person(each) if isinstance(each, str) else each for each in scores)
    played = figures.pop("played", [rounds] * len(players))
    if game == "skull-king":
        figures["rounds_missed"] = [rounds - n for n in played]
    ranks = places([(bool(n), score) for n, score in zip(played, scores.values(), strict=True)])
    tallies = tuple(
        Tally(score, ranks[at] if played[at] else 0, played[at])._replace(
            **{name: by_seat[at] for name, by_seat in figures.items()}
        )
        for at, score in enumerate(scores.values())
    )
    ended = int(datetime.fromisoformat(when).timestamp() * 1000)
    number = next(_numbers)
    head = f"r{number}", game, ended, pad, "standard", rounds
    return Result(*head, rounds, number, 0, players, tallies, terms)


def random_results(how_many, names, seed=1, seats=None):
    rng = random.Random(seed)

    def one(number):
        table = rng.sample(names, seats or rng.randint(2, min(6, len(names))))
        rounds = rng.choice((10, 10, 10, 5))

        def each(low, high):
            return [rng.randint(low, high) for _ in table]

        return result(
            datetime.fromtimestamp(NOW.timestamp() - 86_400 * (number + 1)).isoformat(),
            {name: 10 * rng.randint(-9, 36) for name in table},
            rounds=rounds,
            played=[rounds - 2 * (rng.random() < 0.1) for _ in table],
            exact_bids=each(0, rounds - 2),
            zeros_bid=each(2, 3),
            zeros_made=each(0, 2),
            best_round=[10 * n for n in each(1, 15)],
        )

    return list(map(one, range(how_many)))


def store_of(*results):
    return MemoryStorage({f"result:{each.id}": write_result(each) for each in results})


def page_of(tablet):
    return parse(tablet.html)


def rows(tablet, table=".ranks"):
    def cells(row):
        return [*row.texts(".place"), *row.texts("strong"), *row.texts("td")]

    return [" ".join(cells(row)) for row in page_of(tablet).all(f"{table} tbody tr")]


def records(tablet):
    return _cards(page_of(tablet))


def records_by_kind(tablet):
    return {kind.one("h3").text: _cards(kind) for kind in page_of(tablet).all(".kind")}


def _cards(within):
    return {
        (card.texts("h3") or card.texts("h4"))[0]: [
            card.one(part).text for part in (".numeral", "strong", ".feat")
        ]
        for card in within.all(".records li")
    }


def stats(tablet):
    return {
        each.one("dt").text: f"{each.one('.numeral').text}, {each.one('small').text}"
        for each in page_of(tablet).all(".stats div")
    }


def by_the_calendar(tablet, period):
    tablet.tap("do", "period", arg="season")
    tablet.app.typed("season", period)
    tablet.wait()


def visit(tablet, name):
    return Tablet(tablet.storage, f"standings/{id_of(name)}")
