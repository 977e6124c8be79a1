"""Under a pseudo-locale, no screen shows or speaks a Latin letter."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from skull.build.assemble import assemble
from skull.games import GAMES
from skull.games.skull_king import RULESETS
from skull.storage.saves import write_save
from tests.fakes import Tablet
from tests.pairing.air import Venue
from tests.rooms.ether import RoomVenue
from tests.saves import EVERYTHING, fresh_save, played
from tests.text.pseudo import NAMES, bare_words, disguised, pseudo_locale

ROOT = Path(__file__).parents[2]
TABLES = {
    "skull": fresh_save("skull", 4, names=NAMES, last_chance=True, loser_names_starter=True),
    "skull alone": fresh_save("skull", names=NAMES, bots=(1, 2)),
    "every card": fresh_save("skull-king", 5, EVERYTHING, names=NAMES, schedule=(1, 9)),
    "ghost": fresh_save("skull-king", 2, RULESETS["current"], names=NAMES, schedule=(1, 2, 6)),
    "king alone": fresh_save("skull-king", names=NAMES, bots=(1, 2), schedule=(1, 3)),
}


@pytest.fixture
def screens(monkeypatch):
    """The names of all screens that were drawn. Each is checked as it is."""
    seen, show = set(), Tablet.show

    def checked(tablet, html, screen, moves, focus_key):
        assert bare_words(html, *tablet.spoken[-1:]) == []
        seen.add(screen)
        show(tablet, html, screen, moves, focus_key)

    monkeypatch.setattr(Tablet, "show", checked)
    with pseudo_locale():
        yield seen


def open_each_sheet(tablet):
    for button in tablet.find("do", "sheet"):
        tablet.touch(button)
        for round_ in tablet.find("do", "detail")[:1]:
            tablet.touch(round_)
        tablet.app.escape()
    tablet.wait()


@pytest.mark.parametrize("table", TABLES)
def test_a_whole_game(screens, table):
    tablet, rng = Tablet(save=TABLES[table]), random.Random(1)
    while tablet.screen == "table":
        for aid in (*tablet.find("do", "hint"), *tablet.find("do", "explain")[:1]):
            tablet.move(aid)
        if rng.random() < 0.1:
            open_each_sheet(tablet)
        tablet.step(rng)
    open_each_sheet(tablet)
    tablet.tap("do", "go-home")
    tablet.tap("do", "go", arg="history")
    assert screens == {"table", "game-over", "home", "history"}


@pytest.mark.parametrize("game", GAMES)
def test_set_up_and_the_default_names(screens, game):
    tablet = Tablet(route=f"setup/{game}")
    tablet.tap("do", "house-rules")
    for ruleset in tablet.find("do", "ruleset"):
        tablet.move(ruleset)
        tablet.tap("do", "read")
        tablet.app.escape()
    tablet.app.typed("name/0", "安" * 30)
    tablet.app.typed("name/0", "")
    tablet.tap("solo")
    assert screens == {"setup", "table"}


def test_the_crew_the_lengths_and_the_credits(screens, monkeypatch):
    monkeypatch.setattr(Tablet, "release", "1")
    tablet = Tablet(route="crew")
    tablet.tap("do", "new")
    tablet.app.typed("person-name", NAMES[0])
    tablet.app.typed("owner", "on")
    tablet.tap("do", "save")
    tablet.tap("do", "person")
    tablet.tap("do", "remove-person")
    setup = Tablet(tablet.storage, "setup/skull-king")
    setup.tap("do", "remove", arg="0")
    setup.tap("do", "other-length")
    setup.app.typed("own-length", "")
    for route in ("about", "solo/skull", ""):
        Tablet(tablet.storage, route)
    assert screens == {"crew", "setup", "about", "table", "home"}


def test_storage_in_trouble(screens):
    finished = played(TABLES["skull"])
    tablet = Tablet(save=finished)
    tablet.storage["game:broken"] = "["
    tablet.tap("do", "go-home")
    tablet.tap("do", "go", arg="history")
    for content in (b"", b"{", write_save(replace(finished, id="other")).encode()):
        tablet.choose_file(content)
        tablet.wait()
    tablet.tap("do", "old-games")
    for route in ("game/broken", "game/missing", "join"):
        Tablet(tablet.storage, route)
    tablet.storage.failure = "blocked"
    Tablet(tablet.storage, "game/other")
    assert screens == {"game-over", "home", "history", "notice"}


def test_pairing(screens):
    venue = Venue()
    host, phone = venue.device(TABLES["skull"]), venue.device()
    link = host.invite(1)
    host.tap("do", "servers")
    host.tap("do", "leave-servers")
    host.paste("?")
    host.paste(phone.answer(link))
    phone.tap("menu")
    host.give_seat(1, "easy")
    venue.wait(500)
    assert screens == {"home", "table", "join", "standby"}


def test_rooms(screens):
    venue = RoomVenue(brokers=("ws://127.0.0.1:9001",))
    host, link, (ben,) = venue.gathered(TABLES["skull"], (1,))
    guest = venue.device()
    guest.visit(link)
    guest.wait()
    guest.tap("watch")
    guest.tap("menu")
    ben.back()
    host.tap("menu")
    host.tap("do", "show-room")
    venue.broker.stop()
    venue.wait(10_000)
    assert screens == {"home", "table", "join"}


def test_the_first_paint_the_loader_and_the_manifest():
    with pseudo_locale():
        site = assemble(ROOT)
    page, manifest = site["index.html"].decode(), json.loads(site["manifest.webmanifest"])
    scripts = " ".join(re.findall(r"(?s)<script>(.*?)</script>", page))
    visible = re.sub(r"(?s)<(script|style|mpy-config)\b.*?</\1>", "", page)
    visible = re.sub(r'<p lang="(?!en)\w+">.*?</p>', "", visible)
    assert bare_words(visible, *map(manifest.get, ("name", "short_name", "description"))) == []
    for sentence in ("Downloading the games…", "This browser is too old for the games."):
        assert json.dumps(disguised(sentence))[1:-1] in scripts


@pytest.mark.parametrize("script", sorted((ROOT / "static").glob("*.js")), ids=lambda p: p.name)
def test_no_script_has_a_sentence_of_its_own(script):
    code = re.sub(r"(?s:/\*.*?\*/)|//.*", "", script.read_text(encoding="utf-8"))
    literals = re.findall(r'"([^"\n]*)"|`([^`]*)`', code)
    assert [text for pair in literals for text in pair if re.search(r"…|( [a-z]+){3}", text)] == []


def test_no_cache_or_message_outlives_a_language():
    tablet = Tablet(save=played(TABLES["every card"], lambda view: view.tricks))
    tablet.choose_file(b"")
    tablet.wait()
    english = tablet.html
    with pseudo_locale():
        tablet.app.refresh()
        assert bare_words(tablet.html) == []
    tablet.app.refresh()
    assert tablet.html == english
