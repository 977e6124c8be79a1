"""Six-player games of Skull King, stopped where the benchmarks need them."""

import random

from tests.saves import fresh_save, open_table, random_move

SEATS = 6


def last_round(seed):
    """Ten cards each, and no bids yet."""
    return _played_until(seed, lambda table: _cards_held(table) == 10)


def last_trick():
    def is_last_trick(table):
        return len(table.save.scores) == 9 and _cards_held(table) == 1

    return _played_until("1", is_last_trick)


def _played_until(seed, stop):
    table, rng = open_table(fresh_save("skull-king", SEATS, seed=seed)), random.Random(seed)
    while not stop(table):
        random_move(table, rng)
    return table.save


def _cards_held(table):
    return len(table.view(0).secrets.hand)
