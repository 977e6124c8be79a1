"""Plays the app as a person would, by touch, through the page's documented hooks."""

import json
import random

from playwright.sync_api import expect

from skull.storage.format.saves import read_save, write_save

CONTROLS = "[data-next]:enabled, [data-move]:enabled"
RANDOM_STEPS = 16


def wait_for(page, screen):
    expect(page.locator("body")).to_have_attribute("data-screen", screen, timeout=90_000)


def open_app(page, url):
    page.goto(url)
    wait_for(page, "home")


def open_club(page, tab):
    """From the home screen."""
    page.tap("[data-do=go][data-arg=club]")
    page.tap(f"[data-do=tab][data-arg={tab}]")


def start_game(page, game, players=None, *, names=(), ruleset=None, rounds=None, solo=False):
    """From the home screen. `rounds` is a Skull King schedule, such as `(1, 2)`."""
    page.tap(f'[data-game="{game}"]')
    wait_for(page, "setup")
    if solo:
        page.tap("[data-solo-setup]")
        page.wait_for_selector("[data-level]")
    fields = page.locator("[data-name]")
    players = players or len(names) or fields.count()
    while fields.count() < players:
        page.tap("[data-add-player]")
    while fields.count() > players:
        page.locator("[data-do=remove]").last.tap()
    for at, name in enumerate(names):
        fields.nth(at).fill(name)
    if ruleset:
        page.tap(f'[data-do=ruleset][data-arg="{ruleset}"]')
    if rounds:
        page.tap("[data-do=other-length]")
        page.fill("#own-length", " ".join(map(str, rounds)))
    page.tap("[data-start]")
    wait_for(page, "table")


def storage_key(page, name):
    return page.evaluate("name => `skull:${location.pathname}:${name}`", name)


def store(page, name, text):
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [storage_key(page, name), text]
    )


def stored(page, name):
    return page.evaluate("key => localStorage.getItem(key)", storage_key(page, name))


def stored_save(page):
    """The game that is on the screen."""
    return read_save(stored(page, "game:" + page.url.rpartition("/")[2]))


def resume(page, save, *, tips=False):
    """From any screen, opens a game that was played elsewhere."""
    page.keyboard.press("Escape")
    page.evaluate("location.hash = ''")
    wait_for(page, "home")
    store(page, f"game:{save.id}", write_save(save))
    store(page, f"tips:{save.game}", json.dumps(tips))
    store(page, "pace", json.dumps("quick"))
    page.evaluate("id => location.hash = `game/${id}`", save.id)
    wait_for(page, "game-over" if save.is_over else "table")


def moves(page):
    return int(page.get_attribute("body", "data-moves"))


def is_over(page):
    return page.get_attribute("body", "data-screen") == "game-over"


def settle(page):
    """Waits until there is something to tap, or the game is over."""
    page.wait_for_function(
        "controls => document.querySelector(`${controls}, [data-screen=game-over]`)", arg=CONTROLS
    )


def safest(texts):
    """In Skull, the starter bids one on their own flower, twice, and wins."""
    return next((text for text in ("pass", "bid 1", "lay flower") if text in texts), texts[0])


def step(page, rng=random, *, safely=False):
    """Moves on if it can; otherwise makes a legal move, with two taps if it needs them."""
    settle(page)
    if is_over(page):
        return
    if page.locator("[data-next]:enabled").count():
        page.tap("[data-next]")
        return
    controls = page.locator("[data-move]")
    texts = controls.evaluate_all("all => all.map(each => each.dataset.move)")
    controls.nth(texts.index(safest(texts)) if safely else rng.randrange(len(texts))).tap()
    lifted = page.locator('[data-move][aria-pressed="true"]')
    if lifted.count():
        lifted.tap()


def play_until(page, is_done):
    """A tap's result comes a frame after the tap, so `is_done` is asked only once it has."""
    settle(page)
    while not is_done():
        step(page)
        settle(page)


def make_a_move(page):
    before = moves(page)
    play_until(page, lambda: moves(page) != before)


def play_to_end(page, seed=1, before_each=lambda: None):
    """At random at first. A game of Skull that stayed so would take minutes."""
    rng = random.Random(seed)
    for taps in range(3000):
        settle(page)
        if is_over(page):
            return
        before_each()
        step(page, rng, safely=taps > RANDOM_STEPS)
    raise AssertionError("the game did not end")
