"""Visits one screen of each kind, by hooks alone, so in any language."""

from dataclasses import replace

from e2e import driver, scenes
from e2e.scenes import LONG_NAMES
from skull.storage.format.saves import write_save
from tests.fakes import Tablet
from tests.features.result.support import play, share
from tests.pads import pad_save, round_of
from tests.saves import EVERYTHING, fresh_save, open_table, played

NAMES = LONG_NAMES[:6]
LONG_AGO = 1_700_000_000_000


def every_other_screen(page):
    """Yields a name for each screen while it shows."""
    for visit in _tables, _sheets, _endings, _review, _pad, _learning, _pages, club:
        yield from visit(page)


def _go(page, route, screen):
    page.keyboard.press("Escape")
    page.evaluate("route => location.hash = route", route)
    driver.wait_for(page, screen)
    return route or screen


def _sheet(page, control):
    page.locator(control).first.tap()
    page.wait_for_selector("[role=dialog]")
    yield control
    page.keyboard.press("Escape")


def _tigress_to_lead():
    """Under another card, in the tenth round, whose status line is the longest."""
    rules = replace(EVERYTHING, schedule=(*[1] * 9, 10))
    for seed in range(100):
        save = fresh_save("skull-king", 6, rules, names=NAMES, seed=str(seed))
        table = open_table(played(save, lambda view: view.hand_size == 10 and view.phase == "play"))
        (seat,) = table.view(None).turn.seats
        *overlapped, last = (play.card for play in table.view(seat).legal)
        if any(card.declared for card in overlapped) and not last.declared:
            return table.save
    raise AssertionError("nobody led with the Tigress in hand")


def _tables(page):
    for name, save in ("the Tigress", _tigress_to_lead()), ("a pass", scenes.scene("six bidding")):
        driver.resume(page, save)
        page.tap("[data-do=show]")
        page.wait_for_selector("[data-private]")
        yield name


def _sheets(page):
    for name, scores in ("six turning", "history"), ("eight between rounds", "scores"):
        driver.resume(page, scenes.scene(name))
        yield name
        for control in f"[data-do=sheet][data-arg={scores}]", "[data-menu]":
            yield from (f"{name}: {each}" for each in _sheet(page, control))


def _endings(page):
    skull = fresh_save("skull", 4, names=NAMES, seed="skull")
    king = fresh_save("skull-king", 6, EVERYTHING, names=NAMES, seed="king", schedule=(1, 2))
    for save in skull, king:
        driver.resume(page, played(save))
        yield f"the end of {save.game}"


def _review(page):
    """Of the game that has just ended."""
    page.tap("[data-review]")
    page.locator("[data-do=whose]").first.tap()
    page.wait_for_selector("[data-judged=all]")
    yield "the review"
    page.locator(".leads button").first.tap()
    yield "a mistake"


def _pad(page):
    rules = replace(EVERYTHING, schedule=(5, 10))
    first = round_of(1, *[(1, 1)] * 5, (1, 0))
    second = round_of(2, *[(2, 2)] * 5, (1, 0))[:6]
    save = pad_save([*first, *second], 6, rules, names=NAMES)
    driver.store(page, f"game:{save.id}", write_save(save))
    _go(page, f"game/{save.id}", "pad")
    yield "the pad's bids"
    page.tap("[data-next]")
    page.tap('[data-won="0:2"]')
    yield "the pad's tricks"
    for control in "[data-do=bonuses]", "[data-menu]":
        yield from (f"the pad: {each}" for each in _sheet(page, control))


def _learning(page):
    yield _go(page, "learn/skull-king", "learn")
    page.locator('[data-arg^="learn/skull-king/"]').first.tap()
    page.wait_for_selector("#coach")
    yield "a lesson"


def _pages(page):
    yield _go(page, "", "home")
    _go(page, "setup/skull-king", "setup")
    page.tap("[data-do=house-rules]")
    page.tap("[data-do=other-length]")
    yield "set-up"
    yield _go(page, "language", "language")


def club(page):
    """On a device that has finished both games."""
    yield _go(page, "people", "crew")
    yield from _sheet(page, "[data-do=add-result]")
    yield _go(page, "history", "history")
    yield from _sheet(page, "[data-do=result]")
    yield _go(page, "standings", "standings")
    page.tap("[data-do=period][data-arg=season]")
    yield from _sheet(page, "[data-do=seasons]")
    page.tap("[data-do=period][data-arg=all-time]")
    page.tap("[data-do=game][data-arg=skull]")
    page.locator(".ranks button").first.tap()
    driver.wait_for(page, "person")
    yield "a person at Skull"
    page.tap("[data-do=game][data-arg=skull-king]")
    yield "a person at Skull King"
    for control in "[data-do=edit]", "[data-do=merge]":
        yield from _sheet(page, control)
    yield _go(page, "enter", "enter")
    page.tap("[data-next]")
    page.wait_for_selector("#verdict.fault")
    yield "a result that cannot be saved"
    yield from _links(page)


def _links(page):
    link = share(play(Tablet(), NAMES, seed="elsewhere", at=LONG_AGO)).partition("#")[2]
    _go(page, link[:-9], "paste-result")
    yield "a link that is cut off"
    _go(page, link, "result")
    yield "a link"
    page.tap("[data-next]")
    page.wait_for_selector("[data-do=undo]")
    yield "a link that was added"
    _go(page, "result/share/game-elsewhere", "share-result")
    yield "sharing a result"
