"""A table and its phones in separate browser contexts, over real WebRTC data channels."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.driver import moves, open_app, open_club, resume, safest, store, stored_save, wait_for
from e2e.pairing import (
    PHONE,
    WIRETAP,
    all_present,
    answer,
    heard,
    in_step,
    invite,
    make_move,
    pair,
    paste,
    plaque,
    play_together,
)
from skull.games import game_named
from skull.games.game import CHANCE
from skull.storage.format.codec import encode
from skull.storage.format.saves import read_rules
from tests.saves import fresh_save

pytestmark = pytest.mark.usefixtures("hurried")

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
PICTURE, PICTURE_BYTES = {"width": 384, "height": 640}, 200_000


@pytest.fixture(scope="module")
def browser(lab):
    return lab.browser


@pytest.fixture
def new_device(new_context):
    def new_page(size=None):
        context = new_context()
        context.add_init_script(WIRETAP)
        page = context.new_page()
        if size:
            page.set_viewport_size(size)
        return page

    return new_page


def secret_save(game, **rules):
    return replace(fresh_save(game, 3, **rules), seed="a-secret-seed")


def on_phones(save, *numbers):
    seats = (replace(seat, on_phone=at in numbers) for at, seat in enumerate(save.seats))
    return replace(save, seats=tuple(seats))


def host_game(new_device, url, save):
    host = new_device()
    open_app(host, url)
    resume(host, save)
    return host


def show_to_camera(lab, shown):
    """Chromium maps the camera's file once, so each picture overwrites the last at its length."""
    expect(shown.locator(".qr")).to_be_visible()
    hold_up(lab, shown.screenshot(type="jpeg", quality=50, clip={"x": 0, "y": 0, **PICTURE}))


def hold_up(lab, jpeg):
    lab.camera.touch()
    with lab.camera.open("r+b", buffering=0) as camera:
        camera.write(jpeg[:-2].ljust(PICTURE_BYTES, b"\0") + jpeg[-2:])


def cut_off_from_the_site(page):
    """As on Wi-Fi with no internet. Chromium's offline mode would cut WebRTC too."""
    page.context.route("**", lambda route: route.abort("internetdisconnected"))
    assert page.evaluate("fetch('not-stored').then(() => 'answered', () => 'cut')") == "cut"


def assert_accessible(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate("axe.run({resultTypes: ['violations']})")["violations"] == []


def views_by_move(save):
    """For each length of the log, the public view under None and each seat's own."""
    game = game_named(save.game)
    state = game.start(read_rules(save.game, save.rules), len(save.seats))
    views = {}
    for length, entry in enumerate(save.log, 1):
        actor, _, action = entry.partition(" ")
        state, _ = game.apply(
            state, CHANCE if actor == "*" else int(actor), game.parse_action(action)
        )
        views[length] = {seat: game.view(state, seat) for seat in (None, *range(len(save.seats)))}
    return views


def assert_sent_only_its_own(guest, seat, save):
    """Returns each update's text, with all the views of that moment."""
    messages = heard(guest)
    assert {kind for kind, _ in messages} <= {"Update", "Pong"}
    assert save.seed not in json.dumps(messages)
    updates = [body for kind, body in messages if kind == "Update"]
    assert updates[-1]["moves"] == len(save.log)
    moments, all_views = [], views_by_move(save)
    for update in updates:
        views = all_views[update["moves"]]
        assert update["public"] == encode(views[None])
        assert update["public"] | update["own"] == encode(views[seat])
        assert not any(each["guest"] for each in update["seats"])
        moments.append((json.dumps(update), views))
    return moments


@pytest.mark.stored
@pytest.mark.every_pixel  # A camera must read the screens.
@pytest.mark.parametrize("lab", ["painted"], indirect=True)
def test_a_table_pairs_by_camera_with_no_tap_and_plays_skull_king_with_no_secret_sent(
    lab, new_device
):
    host, ben, chidi = new_device(), new_device(PHONE), new_device(PHONE)
    open_app(host, lab.url)
    open_app(ben, lab.url)
    open_club(ben, "people")
    ben.get_by_role("button", name="Somebody new").tap()
    ben.fill("#person-name", "<b>Benji</b>")
    ben.get_by_role("switch", name="This is me").tap()
    for name in ("Save", "Home"):
        ben.get_by_role("button", name=name).tap()
    fetched = "performance.getEntriesByType('resource').map(each => each.name).join()"
    assert not re.search("pairing|/qr/", host.evaluate(fetched) + ben.evaluate(fetched))

    for page in (host, ben):
        cut_off_from_the_site(page)
    hold_up(lab, ben.screenshot(type="jpeg", quality=50, clip={"x": 0, "y": 0, **PICTURE}))
    save = secret_save("skull-king", schedule=(2,), names=("Ana", "Player 2", "Chidi"))
    resume(host, on_phones(save, 1, 2))
    show_to_camera(lab, host)
    assert "pairing.zip" in host.evaluate(fetched)
    ben.get_by_role("button", name="Join a table").tap()
    ben.tap("[data-scan]")
    expect(ben.locator("[data-answer-code]")).to_be_visible()
    for page in (host, ben):
        page.context.unroute_all()
        assert_accessible(page)
    show_to_camera(lab, ben)
    wait_for(ben, "table")

    expect(host.locator("#pair-step-1")).to_contain_text("Chidi, scan this")
    code = answer(chidi, host.input_value("[data-invite-link]"))
    paste(host, code[:-10])
    expect(host.get_by_role("alert")).to_contain_text("cut off")
    show_to_camera(lab, chidi)
    all_present(host, ben, chidi)
    expect(plaque(chidi, 1)).to_contain_text("<b>Benji</b>")

    pages = (host, ben, chidi)
    for page in pages:
        page.tap("[data-next]")
    for page in pages:
        page.tap('[data-move="bid 1"]')
    for page in pages:
        page.tap('[data-move="bid 1"][aria-pressed="true"]')
    expect(host.locator("body")).to_have_attribute("data-moves", "5")
    in_step(*pages)
    play_together(pages, random.Random(1).choice)

    save, checked = stored_save(host), 0
    assert save.winners
    for seat, guest in ((1, ben), (2, chidi)):
        for text, views in assert_sent_only_its_own(guest, seat, save):
            hands = (views[other].secrets.hand for other in range(3) if other != seat)
            for card in (card for hand in hands for card in hand if card.suit):
                assert json.dumps(encode(card)) not in text
                checked += 1
    assert checked
    assert [page.evaluate("wire.servers.flat()") for page in pages] == [[]] * 3

    host.get_by_role("button", name="Play again").tap()
    for page in pages:
        wait_for(page, "table")


def test_skull_reaches_its_end_through_a_dropout_a_lost_phone_and_a_host_reload(lab, new_device):
    host = host_game(new_device, lab.url, secret_save("skull"))
    ben, chidi = new_device(PHONE), new_device(PHONE)
    pair(host, ben, 1)
    pair(host, chidi, 2)

    ben.tap("[data-next]")
    before = moves(host)
    ben.evaluate("""() => {
        for (const junk of ["{", "x".repeat(200000), new Uint8Array(9)]) wire.channel.send(junk);
        for (let n = 0; n < 500; n++) wire.channel.send('["Move",{"ticket":0,"action":"pass"}]');
        wire.cut = true;
    }""")
    expect(plaque(host, 1)).to_contain_text("away")
    expect(ben.get_by_role("alert")).to_contain_text("out of reach")
    assert moves(host) == before
    ben.evaluate("wire.cut = false")
    expect(plaque(host, 1)).not_to_contain_text("away")
    make_move(ben, ben.locator('[data-move="lay flower"]').first)

    context = chidi.context
    chidi.close()
    host.tap("[data-next]")
    make_move(host, host.locator('[data-move="lay flower"]').first)
    expect(host.locator("#prompt")).to_have_text("Chidi’s phone is away")
    host.get_by_role("button", name="Pair again").tap()
    chidi = context.new_page()
    paste(host, answer(chidi, host.input_value("[data-invite-link]")))
    wait_for(chidi, "table")
    pages = (host, ben, chidi)
    play_together(pages, safest, until=lambda: moves(host) >= before + 5)

    host.reload()
    wait_for(host, "table")
    link, used = host.locator("[data-invite-link]"), ""
    for guest in (chidi, ben):
        expect(host.locator("#pair-step-1")).to_contain_text("Ben, scan this")
        expect(link).not_to_have_value(used)  # An invitation works once.
        used = link.input_value()
        paste(host, f"Here you go: {answer(guest, used)} thanks!")
        wait_for(guest, "table")
    all_present(*pages)
    play_together(pages, safest)

    save = stored_save(host)
    assert save.winners
    assert_sent_only_its_own(ben, 1, save)
    assert_sent_only_its_own(chidi, 2, save)


def test_with_no_camera_a_failed_pairing_says_what_to_try_and_the_next_one_works(lab, new_device):
    host, guest = host_game(new_device, lab.url, fresh_save("skull", 3)), new_device(PHONE)
    host.evaluate("delete Navigator.prototype.mediaDevices")  # As over plain HTTP.
    # The site's own port, where nothing speaks TURN.
    server = f"turn:{urlsplit(lab.url).netloc}?transport=tcp"
    store(host, "ice-servers", json.dumps(f"{server} ana secret"))
    link = invite(host, 1)
    expect(host.locator("#lobby")).to_contain_text("None of your servers answered")
    expect(host.locator("#lobby")).to_contain_text("cannot use a camera")
    code = answer(guest, link)
    assert guest.evaluate("wire.servers") == host.evaluate("wire.servers") == [[server]]

    guest.get_by_role("button", name="Home").tap()
    paste(host, code)
    expect(host.get_by_role("alert")).to_contain_text("has not connected")
    host.get_by_role("button", name="Distant friends").tap()
    host.fill("#ice-servers", "")
    host.tap("[data-next]")
    link = host.input_value("[data-invite-link]")
    paste(host, code)
    expect(host.get_by_role("alert")).to_contain_text("already used")
    paste(host, answer(guest, link))
    wait_for(guest, "table")

    guest.evaluate("delete window.RTCPeerConnection; location.hash = 'join/'")
    expect(guest.locator("main")).to_contain_text("no WebRTC")
