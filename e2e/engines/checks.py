"""`python3 dev.py browsers`: the app in Firefox and WebKit.

The name does not start with `test_`, so that `dev.py test` needs neither browser.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache

import pytest
from selenium.webdriver import ActionChains

from e2e.engines.firefox import firefox
from e2e.engines.visitor import Visitor
from e2e.engines.webkit import webkit
from e2e.hosting import HOME_NETWORK_HOST, Site
from skull.storage.format.compression import decompress
from skull.storage.format.saves import Save, read_save
from skull.storage.stores.games import ARCHIVED, LIVE

ENGINES = {"firefox": firefox, "webkit": webkit}
ROUNDS = {"skull": (), "skull-king": (1, 2, 3)}
TAPS_INTO_A_GAME = 8
_LEFT_TO_THE_BROWSER = """
    const crest = document.querySelector("[data-hold]");
    const { touchAction, userSelect, webkitUserSelect } = getComputedStyle(crest);
    const menu = new MouseEvent("contextmenu", { bubbles: true, cancelable: true });
    return [touchAction, webkitUserSelect ?? userSelect, crest.dispatchEvent(menu)];
"""

Visit = Callable[[str], Visitor]


@pytest.fixture(scope="module")
def visit(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Visit]:
    """Starts each browser once. A test has its own site, and so its own origin and storage."""
    with ExitStack() as running:

        @cache
        def start(engine: str) -> Visitor:
            visitor = running.enter_context(ENGINES[engine](tmp_path_factory.mktemp(engine)))
            print(engine, visitor.browser.capabilities["browserVersion"])
            return visitor

        yield start


def begin(visitor: Visitor, game: str) -> None:
    visitor.start_game(game, ROUNDS[game])
    for _ in range(TAPS_INTO_A_GAME):
        visitor.step()


def finish_after_a_reload(visitor: Visitor) -> None:
    moves = visitor.data("moves")
    visitor.reload("table")
    assert visitor.data("moves") == moves
    assert visitor.find("[data-private]") == []
    visitor.play_to_end()


def open_history(visitor: Visitor, url: str) -> None:
    visitor.open(url)
    visitor.tap("[data-do=go][data-arg=club]")
    visitor.wait_for("standings")
    visitor.tap("[data-do=tab][data-arg=history]")
    visitor.wait_for("history")


def saves(visitor: Visitor) -> dict[str, Save]:
    stored = visitor.run("return Object.entries(localStorage)")
    loose = [text for key, text in stored if f":{LIVE}" in key]
    filed = [decompress(text) for key, text in stored if f":{ARCHIVED}" in key]
    return {save.id: save for save in map(read_save, [*filed, *loose])}


@pytest.mark.parametrize("game", ROUNDS)
@pytest.mark.parametrize("engine", ENGINES)
def test_a_game_is_played_to_the_end_offline(
    visit: Visit, site: Site, engine: str, game: str
) -> None:
    visitor = visit(engine)
    visitor.open(site.url)
    site.stop()
    begin(visitor, game)
    finish_after_a_reload(visitor)


@pytest.mark.parametrize(("source", "target"), [("firefox", "webkit"), ("webkit", "firefox")])
def test_a_backup_moves_games_between_engines(
    visit: Visit, site: Site, source: str, target: str
) -> None:
    old, new = visit(source), visit(target)
    old.open(site.url)
    old.start_game("skull-king", rounds=(1,))
    old.play_to_end()
    old.open(site.url)
    begin(old, "skull-king")
    open_history(old, site.url)
    backup = old.download("Export games")

    open_history(new, site.url)
    new.find("[data-import]")[0].send_keys(str(backup))
    new.until("return document.querySelector('#news')?.textContent.startsWith('Imported 2 games')")
    assert len(saves(new)) == 2
    assert saves(new) == saves(old)
    new.open(site.url)
    new.tap("[data-resume]")
    new.wait_for("table")
    new.play_to_end()


def test_firefox_plays_over_plain_http_as_on_a_home_network(visit: Visit, site: Site) -> None:
    visitor = visit("firefox")
    visitor.open(site.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    assert visitor.run("return [location.hostname, isSecureContext]") == [HOME_NETWORK_HOST, False]
    begin(visitor, "skull-king")
    finish_after_a_reload(visitor)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_game_is_played_in_the_middle_by_mouse(visit: Visit, site: Site, engine: str) -> None:
    visitor = visit(engine)
    visitor.open(f"{site.url}#setup/skull-king", "setup")
    visitor.tap('[data-layout="middle"]')
    visitor.open(site.url)
    visitor.start_game("skull-king", rounds=(2,))
    assert visitor.run(_LEFT_TO_THE_BROWSER) == ["none", "none", False]

    def mouse() -> ActionChains:
        return ActionChains(visitor.browser, duration=50)

    while not visitor.find("[data-next]"):
        moves = int(visitor.data("moves") or 0)
        visitor.until("return getComputedStyle(shield).translate.startsWith('-')")
        mouse().click_and_hold(visitor.find("[data-turn]")[0]).perform()
        tile = visitor.until("return document.querySelector('[data-private] [data-move]')")
        mouse().move_to_element(tile).perform()
        if tile.get_attribute("data-move").startswith("play"):
            visitor.until("return document.querySelector('[data-move][data-state~=picked]')")
            mouse().move_to_element(visitor.find("#felt")[0]).perform()
        mouse().release().perform()
        visitor.until("return document.body.dataset.moves > arguments[0]", moves)
        assert visitor.run("return [String(getSelection()), scrollY]") == ["", 0]
        assert visitor.find("[data-private]") == []
    visitor.check_no_errors()
