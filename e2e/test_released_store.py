"""Everything that the first release stored still opens.

The files in `released/` came from that release, in Chromium: all of a tablet's localStorage, all of
a paired phone's, the route of the invitation that the phone used, and the tablet's backup. They are
never edited. The values expected here are those that the release showed on its own screens.
"""

import json
import random
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.driver import moves, open_app, play_to_end, step, stored, wait_for
from e2e.pairing import answer, invite, make_move, paste
from e2e.test_nothing_lost import FILL_STORAGE

pytestmark = pytest.mark.usefixtures("hurried")

RELEASED = Path(__file__).with_name("released")
SKULL, KING_WITH_PHONE, SOLO = "c437edefaac4", "51df55a8aa07", "04e2f8a5c5d1"
SKULL_OVER, KING_OVER = "8b777f2c9ce4", "5d12635ad0cc"
USED_INVITATION = "b524c8b8"
ICE_SERVER = "turn:127.0.0.1:3478?transport=tcp"

NOTE_ICE_SERVERS = """
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(settings) {
    super({ ...settings, iceServers: [] });
    window.iceServers = settings.iceServers.flatMap((server) => server.urls);
  }
};
"""
"""Records the servers that the page asks for, and contacts none of them."""


@pytest.fixture(scope="module")
def browser(lab):
    return lab.browser


@pytest.fixture
def new_device(lab, new_context):
    def open_with(store, *, full=False):
        keys = json.loads((RELEASED / store).read_text(encoding="utf-8")) if store else {}
        origin = {
            "origin": f"http://{urlsplit(lab.url).netloc}",
            "localStorage": [{"name": key, "value": text} for key, text in keys.items()],
        }
        context = new_context(storage_state={"origins": [origin]})
        context.add_init_script(NOTE_ICE_SERVERS)
        if full:
            context.add_init_script(f"({FILL_STORAGE})()")
        page = context.new_page()
        open_app(page, lab.url)
        return page

    return open_with


def go(page, route, screen):
    for to, shown in ("", "home"), (route, screen):
        page.evaluate("route => location.hash = route", to)
        wait_for(page, shown)


def expect_text(page, *texts):
    for text in texts:
        expect(page.locator("body")).to_contain_text(text, use_inner_text=True)


def expect_owner(page, name):
    go(page, "crew", "crew")
    expect(page.locator(".crew-card", has_text="This is me")).to_contain_text(name)


def chosen(page, label):
    return page.get_by_role("combobox", name=re.compile(f"^{label}")).locator("option:checked")


def switch(page, label):
    return page.get_by_role("switch", name=re.compile(f"^{label}"))


def open_setup(page, game, names, ruleset):
    go(page, f"setup/{game}", "setup")
    assert [field.input_value() for field in page.locator("[data-name]").all()] == names
    expect(page.get_by_role("button", name=re.compile(f"^{ruleset}"), pressed=True)).to_be_visible()
    page.get_by_role("button", name="Advanced").tap()


def expect_every_game(page):
    go(page, "", "home")
    expect(page.locator("[data-resume]")).to_contain_text(
        [
            re.compile("Skull King: round 1.*Zoë, Dana, Émile and Barnacle"),
            re.compile("Skull: round 1.*Zoë, Ben and Ben"),
            re.compile("Skull King: round 2.*Zoë, Barnacle and Cutlass"),
        ]
    )
    go(page, "history", "history")
    expect_text(page, "Skull King: Chidi wins", "Skull: Ben wins")
    go(page, "standings", "standings")
    for game, winner in ("Skull", "Ben"), ("Skull King", "Chidi"):
        page.get_by_role("button", name=game, exact=True).tap()
        for name in "Ben", "Chidi", "Zoë":
            games_and_wins = re.compile(rf"{name} \d+% 1 {int(name == winner)} ")
            expect(page.get_by_role("row", name=games_and_wins)).to_be_visible()

    for game, screen, length, texts in (
        (SKULL_OVER, "game-over", 16, ["Ben wins", "2 points 4 discs"]),
        (KING_OVER, "game-over", 18, ["Chidi wins", "Chidi 30", "Zoë −20", "Ben −20"]),
        (SKULL, "table", 6, ["4 discs on the table", "Ben bids 2"]),
        (SOLO, "table", 17, ["Round 2 of 3", "Cutlass’s Pirate is winning"]),
        (KING_WITH_PHONE, "table", 8, ["Round 1 of 5", "Kraken", "Dana’s phone is away"]),
    ):
        go(page, f"game/{game}", screen)
        assert moves(page) == length
        if game == KING_WITH_PHONE:
            page.get_by_role("button", name="Go to the table").tap()
        expect_text(page, *texts)


def test_a_tablet_keeps_its_games_and_settings_and_plays_on(new_device):
    tablet = new_device("tablet.json")
    expect_owner(tablet, "Zoë")
    expect_every_game(tablet)
    go(tablet, "crew", "crew")
    expect(tablet.locator(".crew strong")).to_have_text(
        ["Zoë", "Ben", "Dana", "Émile", "Chidi", "Somebody new"]
    )

    open_setup(tablet, "skull-king", ["Zoë", "Dana", "Émile", ""], "Today’s box")
    expect(chosen(tablet, "Who plays player 4")).to_have_text("Computer, hard")
    expect(tablet.locator("#rounds")).to_have_text("5 rounds: 2-4-6-8-10.")
    expect(chosen(tablet, "Scoring")).to_have_text("Rascal")
    expect(switch(tablet, "Kraken")).to_be_checked()
    expect(tablet.locator("[data-start]")).to_be_enabled()

    # The release seated a second Ben, with an invisible character in the name.
    open_setup(tablet, "skull", ["Zoë", "Ben", ""], "As in the box")
    expect(switch(tablet, "Last Chance")).to_be_checked()
    expect(tablet.locator("[data-start]")).to_be_enabled()

    for game in SKULL, SOLO:
        go(tablet, f"game/{game}", "table")
        tablet.tap("[data-menu]")
        expect(chosen(tablet, "Pace")).to_have_text("Quick")
        expect(switch(tablet, "Tips")).not_to_be_checked()
        tablet.keyboard.press("Escape")
        expect(tablet.get_by_role("dialog")).to_have_count(0)

    # A game that has only ever had one person opens their hand unasked.
    expect(tablet.locator("[data-private]")).to_be_visible()
    play_to_end(tablet)

    go(tablet, f"game/{SKULL}", "table")
    step(tablet, random.Random(1))
    expect(tablet.locator("body")).to_have_attribute("data-moves", "7")
    tablet.reload()
    wait_for(tablet, "table")
    assert moves(tablet) == 7
    go(tablet, "", "home")
    expect(tablet.locator("[data-resume]")).to_have_count(2)


def test_a_phone_is_invited_back_to_its_seat_through_the_tables_own_server(new_device):
    tablet, phone = new_device("tablet.json"), new_device("phone.json")
    expect_owner(phone, "Dana")
    go(phone, (RELEASED / "used-invitation.txt").read_text(encoding="utf-8").strip(), "join")
    # The release's codes carry an earlier version of the protocol, and the phone must say so.
    expect_text(phone, "The table has an older version")

    go(tablet, f"game/{KING_WITH_PHONE}", "table")
    paste(tablet, answer(phone, invite(tablet, 1)))
    assert tablet.evaluate("iceServers") == phone.evaluate("iceServers") == [ICE_SERVER]
    expect_text(tablet, "Waiting for Dana")

    wait_for(phone, "table")
    phone.tap("[data-next]")
    make_move(phone, phone.locator("[data-move]").first)
    expect(tablet.locator("body")).to_have_attribute("data-moves", "9")
    for page in tablet, phone:
        assert USED_INVITATION in stored(page, "used-invitations")


def test_a_backup_brings_every_game_to_an_empty_device(new_device):
    tablet = new_device(None)
    go(tablet, "history", "history")
    tablet.get_by_label("Import games").set_input_files(RELEASED / "backup.json")
    expect_text(tablet, "Imported 5 games")
    expect_every_game(tablet)


def test_a_store_with_no_character_to_spare_makes_its_own_room(new_device):
    tablet = new_device("tablet.json", full=True)
    tablet.wait_for_function("Object.keys(localStorage).join().split(':game:').length == 4")
    for game in SKULL_OVER, KING_OVER:
        assert stored(tablet, f"result:{game}")
        assert stored(tablet, f"log:{game}")
    expect_every_game(tablet)
