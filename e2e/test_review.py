"""A solo game is reviewed, and a decision tried again, with no network."""

import pytest
from playwright.sync_api import expect

from e2e import driver
from e2e.scenes import LONG_NAMES
from e2e.test_everyone import violations
from e2e.test_layout import faults_at_every_size
from skull.features.review.analysis import decisions
from skull.features.review.skull_king import judge
from skull.features.review.skull_king.wording import headline
from skull.games.skull_king import GAME
from skull.games.steps import finish
from tests.saves import fresh_save, played

pytestmark = pytest.mark.usefixtures("hurried")

SOLO = fresh_save("skull-king", 4, names=LONG_NAMES, bots=(1, 2, 3), schedule=(2, 2), seed="4")


def faults(page, where):
    found = [*violations(page, where), *faults_at_every_size(page, where)]
    page.set_viewport_size({"width": 1024, "height": 768})
    return found


def costliest_under_cpython(save):
    """What `skull review` leads with."""
    verdicts = (finish(judge(each)) for each in finish(decisions(GAME, save, 0)))
    mistakes = sorted((each for each in verdicts if each.mistake), key=lambda each: -each.cost)
    return [headline(each) for each in mistakes[:3]]


@pytest.mark.stored
def test_a_solo_game_is_reviewed_and_a_decision_tried_again_offline(page, site):
    driver.open_app(page, site.url)
    site.stop()
    driver.resume(page, save := played(SOLO))

    page.tap("[data-review]")
    expect(page.locator("[data-judged]")).to_have_attribute("data-judged", "all")
    assert page.locator(".leads strong").all_inner_texts() == costliest_under_cpython(save)
    assert faults(page, "the summary") == []
    page.locator(".leads button").first.tap()
    expect(page.locator(".note")).to_contain_text("Mistake 1 of")
    expect(page.locator(".held:has(.card)")).to_have_count(4)
    assert faults(page, "a mistake") == []

    status, slider = page.locator(".status"), page.get_by_role("slider")
    place, move = status.inner_text(), slider.input_value()
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_value(str(int(move) + 1))
    page.keyboard.press("ArrowLeft")
    expect(slider).to_have_value(move)

    stored = page.evaluate("({ ...localStorage })")
    page.get_by_role("button", name="Try it again").tap()
    driver.wait_for(page, "table")
    driver.play_until(page, page.locator("#outcome").count)
    assert faults(page, "the outcome") == []
    page.tap("[data-next]")
    expect(status).to_have_text(place)
    assert page.url.endswith(f"#review/{save.id}")
    assert page.evaluate("({ ...localStorage })") == stored
