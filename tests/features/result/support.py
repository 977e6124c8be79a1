"""Devices that have played, and links between them."""

import json
from dataclasses import replace

from skull.features.result.link import pack, unpack
from skull.people.crew import members_at
from skull.people.seats import Seat
from skull.storage.format.saves import write_save
from tests.fakes import ManualClock, Tablet
from tests.saves import NAMES, fresh_save, played

NOW = ManualClock().now()
HOUR = 3_600_000


def library(tablet):
    return tablet.app.stores.library


def crew(tablet):
    return tablet.app.stores.crew


def with_people(*names):
    tablet = Tablet()
    crew(tablet).enrol(map(Seat, names))
    return tablet


def visit(tablet, address):
    tablet.history.visit(address.rpartition("#")[2])
    tablet.app.address_changed()
    tablet.wait()
    return tablet


def play(tablet, names=NAMES[:3], game="skull-king", *, seed="1", at=NOW - 1000, **rules):
    """A whole game, which leaves the tablet on its last screen."""
    rules = {"schedule": (1, 2)} | rules if game == "skull-king" else rules
    save = played(fresh_save(game, len(names), seed=seed, **rules))
    seats = (member.seated(Seat("")) for member in crew(tablet).enrol(map(Seat, names)))
    return keep(tablet, replace(save, seats=tuple(seats), ended_at=at))


def keep(tablet, save):
    tablet.storage[f"game:{save.id}"] = write_save(save)
    tablet.app.storage_changed()
    return visit(tablet, f"game/{save.id}")


def shown_link(tablet):
    (field,) = tablet.find("result-link")
    return field["value"]


def share(tablet, *, evening=False):
    tablet.tap("share")
    if evening:
        tablet.tap("do", "what", arg="True")
    link = shown_link(tablet)
    tablet.app.escape()
    return link


def pass_on(tablet, game_id="game-1"):
    return shown_link(visit(tablet, f"result/share/{game_id}"))


def accept(tablet, link):
    visit(tablet, link).tap("do", "add")
    return tablet


def backup(tablet):
    visit(tablet, "history").app.stores.transfers.export_all()
    tablet.wait()
    return tablet.downloads["skull-games.json"].encode()


def restore(tablet, content):
    visit(tablet, "history").choose_file(content)
    tablet.wait()
    if tablet.app.stores.transfers.waiting:
        tablet.tap("next")
    return tablet


def credited(tablet):
    """For each result that counts, the name of each seat's person."""
    tablet.app.storage_changed()
    return [
        [each and each.name for each in members_at(crew(tablet).crew, result.seats, result.people)]
        for result in library(tablet).results()
    ]


def forged(link, change):
    """With whatever `change` does to its merges and its games."""
    head, _, detail = link.partition("#result/")
    merged, games = json.loads(unpack(detail)[1])
    change(merged, games)
    return f"{head}#result/{pack(json.dumps([merged, games]).encode())}"
