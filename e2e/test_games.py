"""Whole games through the built site, by touch."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import driver
from skull.games.game import Pause
from skull.games.skull_king import RULESETS
from tests.saves import EVERYTHING, fresh_save, open_table, played
from tests.ui.table.test_whole_games import in_phase

pytestmark = pytest.mark.usefixtures("hurried")

MARKUP = ("<img src=x>", '"><b id=x>&amp;', "</script>{{app}}")


def assert_no_secret_is_on_the_page(page):
    """With hands covered, every face on the page is one that the whole table has seen."""
    view = open_table(driver.stored_save(page)).view(None)
    if hasattr(view, "tricks"):
        last = view.tricks[-1].cards if view.tricks else ()
        # At a round's end, its last trick lies both on the felt and in the dock.
        again = last if view.winners or view.turn.pause is Pause.TAP else ()
        public = len(last) + len(view.trick.cards if view.trick else again)
    else:
        public = sum(len(player.turned) for player in view.players)
    assert page.locator(":is(.face, .disc-face):not(.back)").count() == public
    assert page.locator('[data-arg*="play "], [data-arg*="lay "], [data-arg*="lose "]').count() == 0


@pytest.mark.parametrize(("game", "rounds"), [("skull", None), ("skull-king", (1, 2))])
@pytest.mark.stored
def test_a_game_reaches_its_end_with_the_server_stopped(page, site, game, rounds):
    driver.open_app(page, site.url)
    site.stop()
    page.reload()
    driver.wait_for(page, "home")
    driver.start_game(page, game, names=MARKUP, rounds=rounds)
    covered = []

    def check():
        assert page.locator("#app :is(img, b, script)").count() == 0
        if not page.locator("[data-private]").count():
            assert_no_secret_is_on_the_page(page)
            covered.append(driver.moves(page))

    driver.play_to_end(page, before_each=check)
    save = driver.stored_save(page)
    assert len(covered) > 10
    assert driver.moves(page) == len(save.log)
    expect(page.locator("h1")).to_contain_text(MARKUP[save.winners[0]])
    page.get_by_role("button", name="Play again").tap()
    driver.wait_for(page, "table")
    assert driver.stored_save(page).seats == save.seats
    assert driver.stored_save(page).id != save.id


@pytest.mark.parametrize(("game", "rounds"), [("skull", None), ("skull-king", (1, 2))])
@pytest.mark.stored
def test_one_person_plays_the_computers_to_the_end_offline(page, site, game, rounds):
    driver.open_app(page, site.url)
    site.stop()
    driver.store(page, "pace", '"quick"')
    driver.start_game(page, game, 3, rounds=rounds, solo=True)
    page.tap("[data-menu]")
    page.select_option('[data-field="seat/2"]', "hard")
    page.get_by_role("button", name="Close").tap()
    expect(page.locator('.plaque [href="#i-computer"]')).to_have_count(2)

    def no_hand_over():
        assert page.locator("[data-do=show]").count() == 0

    driver.play_to_end(page, before_each=no_hand_over)
    assert [seat.bot for seat in driver.stored_save(page).seats] == [None, "normal", "hard"]


@pytest.mark.parametrize(("game", "phase"), [("skull", "challenge"), ("skull-king", "play")])
@pytest.mark.stored
def test_a_reload_returns_to_its_moment_with_hands_covered(page, site, game, phase):
    """`test_whole_games.py` reloads in every phase, with no browser."""
    save = in_phase(game, phase)
    driver.open_app(page, site.url)
    driver.resume(page, save)
    driver.settle(page)
    before = page.text_content("#app")
    if game == "skull-king":
        page.tap("[data-do=show]")
        expect(page.locator("[data-private]")).to_be_visible()
    page.reload()
    driver.wait_for(page, "table")
    driver.settle(page)
    assert page.locator("[data-private]").count() == 0
    assert page.text_content("#app") == before
    assert driver.stored_save(page).log == save.log


@pytest.mark.parametrize(
    ("players", "rules", "ability"),
    [(8, EVERYTHING, "bendt"), (2, replace(RULESETS["current"], abilities=True), "juanita")],
    ids=["eight with everything", "two with the ghost"],
)
@pytest.mark.stored
def test_a_game_with_options_survives_a_reload_in_a_prompt_and_ends(
    page, site, players, rules, ability
):
    def in_the_prompt(view):
        return view.ability == ability and view.round_number == 1

    def in_the_last_trick(view):
        return view.round_number == 2 and view.trick and len(view.trick.cards) >= players - 2

    save = fresh_save("skull-king", players, rules, schedule=(2, 1))
    driver.open_app(page, site.url)
    driver.resume(page, played(save, in_the_prompt))
    page.tap("[data-next]")
    prompt = page.locator("[data-private]").inner_text()
    assert ability.title() in prompt
    page.reload()
    driver.wait_for(page, "table")
    assert_no_secret_is_on_the_page(page)
    page.tap("[data-next]")
    assert page.locator("[data-private]").inner_text() == prompt
    driver.resume(page, played(save, in_the_last_trick))
    driver.play_to_end(page)
    assert len(driver.stored_save(page).scores) >= 2


def test_house_rules_chosen_at_set_up_reach_the_table_and_its_rules_page(page, site):
    driver.open_app(page, site.url)
    page.tap('[data-game="skull-king"]')
    page.get_by_role("button", name="Advanced").tap()
    page.get_by_role("switch", name="Kraken").tap()
    page.get_by_role("switch", name="Cannonball").tap()
    expect(page.locator("[data-start]")).to_be_disabled()
    page.select_option('[data-field="rule/scoring"]', "rascal")
    page.tap("[data-do=ruleset][data-arg=current]")
    expect(page.get_by_role("switch", name="Tigress Played")).to_be_checked()
    page.locator("[data-name]").first.press_sequentially("Ana Lu")
    page.tap("[data-start]")
    driver.step(page, random.Random(1))
    page.get_by_role("button", name="Rules").tap()
    for words in ("Nobody wins the trick", "load the cannonball", "The highest trump: Flags"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    assert driver.stored_save(page).seats[0].name == "Ana Lu"
