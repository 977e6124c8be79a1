"""Reviews games on the fake tablet, and answers their puzzles."""

import random
from dataclasses import replace

from skull.games.skull_king.actions import Bid
from skull.games.steps import finish
from skull.people.names import YOU
from skull.storage.format.saves import write_save
from skull.storage.stores.practice import PracticeStore
from tests.dom import parse
from tests.fakes import MemoryStorage, Tablet
from tests.saves import NAMES, fresh_save, open_table, random_move

DAY = 86_400_000
ONE_ROUND = {"schedule": (4,), "tie_break": False}


def overbid(seed="1", names=(YOU, *NAMES[1:]), bots=(1, 2)):
    """One round, in which the first seat bids for every trick."""
    table = open_table(fresh_save("skull-king", names=names, bots=bots, seed=seed, **ONE_ROUND))
    rng = random.Random(seed)
    table.play(0, Bid(4))
    while not table.save.is_over:
        random_move(table, rng)
    return replace(table.save, saved_at=1000, ended_at=1000)


KING = overbid()


def reviewed(save, storage=None):
    storage = MemoryStorage() if storage is None else storage
    storage[f"game:{save.id}"] = write_save(save)
    return Tablet(storage, f"review/{save.id}")


def store(tablet):
    return PracticeStore(tablet.storage)


def puzzles(tablet):
    return finish(store(tablet).puzzles.all())


def at_practice(storage, *, days_later=0):
    tablet = Tablet(storage)
    tablet.wait(days_later * DAY)
    tablet.tap("do", "go", arg="learn")
    tablet.tap("do", "go", arg="review/practice")
    return tablet


def choose(tablet, action):
    """Gives what the coach then says."""
    tablet.move(tablet.find("move", str(action))[0])
    return parse(tablet.html).one("#coach").text


def backup_of(storage):
    tablet = Tablet(storage, "history")
    tablet.app.stores.transfers.export_all()
    tablet.wait()
    (text,) = tablet.downloads.values()
    return text


def imported(text, storage=None):
    tablet = Tablet(storage, "history")
    tablet.choose_file(text.encode())
    tablet.wait()
    return tablet
