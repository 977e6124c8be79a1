"""What a thousand finished games cost: in room, at the start, and in the pages that list them."""

import random
import time
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count, islice

from benchmarks.speed.browser import tablet
from benchmarks.speed.games import SEATS
from benchmarks.speed.starts import visit
from e2e.driver import open_app, storage_key, wait_for
from e2e.hosting import Site
from skull.games.steps import finish
from skull.people.crew import Crew, Member
from skull.people.seats import Seat
from skull.storage.format.compression import compress
from skull.storage.format.results import players_of, write_result
from skull.storage.format.saves import write_save
from skull.storage.replay import result_of
from skull.storage.stores.games import ARCHIVED
from skull.storage.stores.results import PREFIX
from skull.ui.screens.club.saved_games import FIRST_ROWS
from tests.saves import NAMES, fresh_save, played

GAMES, DEALS = 1000, 20
DAY_MS = 86_400_000
STORE_WHILE_THEY_FIT = """([prefix, games]) => {
    for (const [at, game] of games.entries()) {
        try {
            for (const [key, text] of game) localStorage.setItem(prefix + key, text);
        } catch {
            for (const [key] of game) localStorage.removeItem(prefix + key);
            return at;
        }
    }
    return games.length;
}"""
CHARACTERS = "Object.entries(localStorage).flat().join('').length"
WATCH_OPENING = """(screen) => {
    let tapped;
    addEventListener("click", (event) => (tapped = event.timeStamp), { capture: true, once: true });
    window.opened = new Promise((resolve) => {
        const afterPaint = () => setTimeout(() => resolve(performance.now() - tapped));
        new MutationObserver(() => {
            if (document.body.dataset.screen === screen) requestAnimationFrame(afterPaint);
        }).observe(document.body, { attributeFilter: ["data-screen"] });
    });
}"""


@dataclass
class Costs:
    characters: int
    empty_starts: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)
    standings: list[float] = field(default_factory=list)
    history: list[float] = field(default_factory=list)


def costs(playwright, folder, trials):
    """Times are in milliseconds. The Club is opened as the first thing after a start, at its
    standings, and then History is.
    """
    with (
        Site(folder) as site,
        _holding(playwright, site, 0) as (empty, _),
        _holding(playwright, site, GAMES) as (full, characters),
    ):
        found = Costs(characters)

        def open_the_club(page):
            found.standings.append(_opening(page, "club", "standings", f"{GAMES} games"))
            found.history.append(_opening(page, "history", "history", f"{GAMES - FIRST_ROWS} left"))

        for context in empty, full:
            visit(context, site.url)  # Fills the browser's code cache.
        for _ in range(trials):
            found.empty_starts.append(visit(empty, site.url))
            found.starts.append(visit(full, site.url, then=open_the_club))
    return found


def fill(page, at_most):
    """With finished games, as the app leaves them. Gives how many the browser took."""
    games = list(islice(_filed_games(), at_most))
    return page.evaluate(STORE_WHILE_THEY_FIT, [storage_key(page, ""), games])


@contextmanager
def _holding(playwright, site, games):
    with tablet(playwright) as context:
        with context.new_page() as page:
            open_app(page, site.url)
            assert fill(page, games) == games, "They do not fit."
            page.evaluate("location.hash = 'standings'")  # Which enrols the crew.
            wait_for(page, "standings")
            characters = page.evaluate(CHARACTERS)
        yield context, characters


def _opening(page, route, screen, text):
    page.evaluate(WATCH_OPENING, screen)
    page.tap(f'[data-arg="{route}"]')
    milliseconds = page.evaluate("opened")
    assert text in page.inner_text("#app").replace(",", "")
    return milliseconds


def _filed_games():
    """One a day, back from today, each among six of the same eight people."""
    rng, now = random.Random(1), int(time.time() * 1000)
    crew = Crew(Member(rng.randbytes(8).hex(), name) for name in NAMES)
    seats = [member.seated(Seat("")) for member in crew.present]
    for day in count():
        save, result = _deal(day % DEALS)
        game_id, ended = rng.randbytes(6).hex(), now - day * DAY_MS
        table = tuple(rng.sample(seats, SEATS))
        save = replace(save, id=game_id, seats=table, saved_at=ended, ended_at=ended)
        result = result._replace(ended_at=ended, players=players_of(save))
        yield (
            (PREFIX + game_id, write_result(result)),
            (ARCHIVED + game_id, compress(write_save(save))),
        )


@cache
def _deal(number):
    save = played(fresh_save("skull-king", SEATS, seed=f"{number:032}"))
    return save, finish(result_of(save))
