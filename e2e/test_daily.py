"""The daily deal in the browser's own Python, and by the browser's own calendar."""

import time

from e2e import driver
from e2e.test_everyone import violations
from skull.features.daily.captain import captains_game
from skull.features.daily.deal import new_game
from skull.games.steps import finish
from skull.storage.format.days import id_for, read_day


def test_the_captain_plays_as_in_cpython_and_a_reload_resumes(page, site):
    driver.open_app(page, site.url)
    date = page.evaluate("new Date().toLocaleDateString('sv')")
    page.tap("[data-arg=daily]")
    driver.wait_for(page, "daily")
    assert violations(page, "the day's page") == []
    page.tap("[data-next]")
    driver.wait_for(page, "table")
    assert page.url.endswith(f"#daily/{date}")

    def day():
        return read_day(id_for(date), driver.stored(page, f"day:{id_for(date)}"))

    expected = finish(captains_game(new_game(date, day().save.seats)))
    deadline = time.monotonic() + 120
    while not day().captain and time.monotonic() < deadline:
        page.wait_for_timeout(500)
    assert day().captain == expected

    before = driver.moves(page)
    page.reload()
    driver.wait_for(page, "table")
    assert driver.moves(page) == before

    page.evaluate("location.hash = 'review/practice'")
    driver.wait_for(page, "practice")
    assert violations(page, "practice") == []
