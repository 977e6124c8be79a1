"""A newcomer finishes both games' lessons, offline, by trying what the page offers."""

from itertools import count

import pytest

from e2e import driver
from e2e.test_everyone import violations
from e2e.test_layout import FAULTS

pytestmark = pytest.mark.usefixtures("hurried")

# An announcement is cleared after a while, which a busy machine can outlast.
LISTEN = """() => {
  window.heard = "";
  const note = () => (heard = live.textContent || heard);
  new MutationObserver(note).observe(live, { childList: true });
}"""
LOOK = """() => ({
  route: location.hash,
  screen: document.body.dataset.screen,
  mood: document.querySelector("#coach")?.className,
  isSpoken: heard.endsWith(document.querySelector("#coach")?.textContent),
  moves: [...document.querySelectorAll("[data-move]:enabled")].map((each) => each.dataset.move),
})"""


def take_lessons(page):
    """Yields what is on the page before each tap, until a game begins."""
    tried = []
    for taps in count():
        driver.settle(page)
        seen = page.evaluate(LOOK)
        if seen["route"].startswith("#game/"):
            return
        assert taps < 100, seen
        yield seen
        if not seen["moves"]:
            page.tap("[data-next]")
            continue
        tried = tried if "wrong" in seen["mood"] else []
        tried.append(next(move for move in seen["moves"] if move not in tried))
        control = page.locator(f'[data-move="{tried[-1]}"]:enabled').first
        takes_two = control.get_attribute("aria-pressed")
        control.tap()
        if takes_two:
            control.tap()


@pytest.mark.stored
def test_a_newcomer_finishes_the_lessons_of_both_games_offline(page, site):
    driver.open_app(page, site.url)
    site.stop()
    page.evaluate(LISTEN)
    page.set_viewport_size({"width": 360, "height": 640})
    faults, audited = [], set()
    for game, lessons in ("Skull", 4), ("Skull King", 6):
        page.tap("[data-arg=learn]")
        page.get_by_role("button", name=game, exact=True).tap()
        for seen in take_lessons(page):
            is_list, kind = seen["screen"] == "learn", (seen["screen"], seen.get("mood"))
            assert is_list or seen["isSpoken"], seen
            faults += [f"{seen['route']}: {fault}" for fault in page.evaluate(FAULTS, is_list)]
            if kind not in audited:
                audited.add(kind)
                faults += violations(page, seen["route"])
        page.go_back()
        driver.wait_for(page, "learn")
        assert page.locator(".tick").count() == lessons
        page.go_back()
        driver.wait_for(page, "home")
    assert faults == []
