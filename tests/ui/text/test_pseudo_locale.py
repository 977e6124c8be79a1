"""Under a pseudo-locale, no screen shows or speaks a Latin letter."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from skull.build.site.assemble import assemble
from skull.features.standings.screens.export import results_csv
from skull.games import GAMES
from skull.games.skull_king import RULESETS
from skull.storage.format.saves import write_save
from skull.storage.library import Library
from tests.fakes import Tablet
from tests.features.standings.support import computer, random_results, result, unnamed, visit
from tests.pads import pad_save, round_of
from tests.phones.network import Venue
from tests.phones.rooms.brokers import RoomVenue
from tests.saves import EVERYTHING, fresh_save, played
from tests.ui.text.pseudo import NAMES, bare_words, compiled, disguised, pseudo_locale

ROOT = Path(__file__).parents[3]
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
    tablet.tap("do", "go", arg="club")
    tablet.tap("do", "tab", arg="history")
    tablet.tap("do", "result")
    tablet.app.escape()
    assert screens == {"table", "game-over", "home", "standings", "history"}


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
    tablet.tap("solo-setup")
    tablet.tap("start")
    assert screens == {"setup", "table"}


def test_the_crew_the_lengths_and_the_credits(screens, monkeypatch):
    monkeypatch.setattr(Tablet, "release", "1")
    tablet = Tablet(route="crew")
    tablet.tap("do", "new")
    tablet.app.typed("person-name", NAMES[0])
    tablet.app.typed("owner", "on")
    tablet.tap("do", "save")
    tablet.tap("do", "add-result")
    tablet.app.escape()
    tablet.tap("do", "person")
    tablet.tap("do", "edit")
    tablet.tap("do", "remove-person")
    setup = Tablet(tablet.storage, "setup/skull-king")
    setup.tap("do", "remove", arg="0")
    setup.tap("do", "other-length")
    setup.app.typed("own-length", "")
    for route in ("about", "solo/skull", ""):
        Tablet(tablet.storage, route)
    assert screens == {"crew", "person", "setup", "about", "table", "home"}


def test_storage_in_trouble(screens):
    finished = played(TABLES["skull"])
    tablet = Tablet(save=finished)
    tablet.storage["game:broken"] = "["
    tablet.tap("do", "go-home")
    tablet.tap("do", "go", arg="club")
    tablet.tap("do", "tab", arg="history")
    tablet.tap("do", "result")
    tablet.app.escape()
    for content in (b"", b"{", write_save(replace(finished, id="other")).encode()):
        tablet.choose_file(content)
        tablet.wait()
    tablet.tap("do", "old-games")
    for route in ("game/broken", "game/missing", "join"):
        Tablet(tablet.storage, route)
    tablet.storage.failure = "blocked"
    Tablet(tablet.storage, "game/other")
    assert screens == {"game-over", "home", "standings", "history", "notice"}


def test_the_score_pad(screens):
    tablet = Tablet(route="pad")
    tablet.tap("start")
    tablet.tap("menu")
    tablet.tap("do", "leave", arg="1")
    tablet.tap("add-player")
    tablet.tap("do", "add")
    rules, names = replace(EVERYTHING, schedule=(2,), tie_break=True), (*NAMES[:2], "Player 3")
    extras = ("took 1 0 black-14 1", "loot 1 0 2 1", "stake 1 1 10", "harry 1 1 1", "adjust 1 2 5")
    entered = round_of(1, (0, 1), (0, 1), (0, 1))[:-1]
    tablet = Tablet(save=pad_save((*entered, *extras, "play"), 3, rules, names=names))
    for seat in "012":
        tablet.tap("do", "bonuses", arg=seat)
        tablet.app.escape()
    open_each_sheet(tablet)
    tablet.tap("next")
    tablet.tap("do", "overrule")
    open_each_sheet(tablet)
    tablet = Tablet(save=pad_save(round_of(1, (1, 1), (1, 1), (2, 0)), 3, rules, names=names))
    tablet.tap("do", "round", arg="1")
    tablet.tap("next")
    tablet.tap("do", "enter", arg="end")
    assert screens == {"setup", "pad", "game-over"}


def test_a_pad_follows_a_change_of_language(monkeypatch):
    monkeypatch.setattr(Tablet, "catalogue", lambda *_: compiled())
    save = pad_save(["bid 1 0 1"], 2, names=(NAMES[0], "Player 2"))
    tablet = Tablet(save=save)
    tablet.tap("menu")
    english = tablet.html
    tablet.app.typed("language", "de")
    assert (tablet.lang, bare_words(tablet.html)) == ("de", [])
    tablet.app.typed("language", "")
    assert (tablet.html, tablet.app.screen.save.seats) == (english, save.seats)


def test_the_standings(screens, monkeypatch):
    odd_one = result("2026-05-02", {NAMES[0]: 1, computer(NAMES[7]): 1, unnamed(3): 0})
    skull = result("2026-05-01", {NAMES[0]: 2, NAMES[1]: 0}, game="skull", bluffs_worked=[1, 0])
    friendly = skull._replace(id="friendly", friendly=True)
    results = [*random_results(30, NAMES[:4]), odd_one, skull, friendly]
    Tablet(route="standings")
    Tablet(route="standings/nobody")
    monkeypatch.setattr(Library, "results", lambda _, with_friendly=False: results)
    table = Tablet(route="standings")
    for tablet in (table, visit(table, NAMES[0])):
        for tap, arg in ("game", "skull"), ("solo", "True"), ("solo", "False"):
            tablet.tap("do", tap, arg=arg)
        tablet.tap("do", "game", arg="skull-king")
    table.tap("do", "period", arg="season")
    for tap in "seasons", "save-season", "seasons", "new-season", "save-season":
        table.tap("do", tap)
    assert screens == {"standings", "person"}
    assert bare_words(results_csv(results, table.app.screen.tab.standings.people)) == []


def test_entering_a_result(screens):
    tablet = Tablet(route="enter")
    for game in "skull-king", "skull":
        tablet.tap("do", "game", arg=game)
        for at in range(len(tablet.find("name"))):
            tablet.tap("next")
            tablet.app.typed(f"name/{at}", NAMES[at])
    tablet.tap("do", "won", arg="0")
    tablet.tap("next")
    assert screens == {"enter", "entered"}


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
    comment, literal = r"(?s:/\*.*?\*/)|//.*", r'"([^"\n]*)"|`([^`]*)`'
    literals = re.findall(f"{comment}|{literal}", script.read_text(encoding="utf-8"))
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
