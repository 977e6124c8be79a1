"""Sheets keep clear of a notch and a home indicator."""

import pytest

from e2e.driver import open_app, wait_for


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [
        (390, 844, {"top": 47, "right": 0, "bottom": 34, "left": 0}),
        (844, 390, {"top": 0, "right": 47, "bottom": 21, "left": 59}),
    ],
    ids=["upright", "on its side"],
)
def test_a_long_sheet_stays_inside_the_safe_area(page, site, width, height, insets):
    page.set_viewport_size({"width": width, "height": height})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    open_app(page, site.url)
    page.tap("[data-game=skull-king]")
    wait_for(page, "setup")
    page.tap("[data-do=read]")
    sheet = page.locator(".sheet")
    sheet.evaluate("sheet => Promise.all(sheet.getAnimations().map((each) => each.finished))")
    box = sheet.bounding_box()
    margins = {
        "top": box["y"],
        "right": width - box["x"] - box["width"],
        "bottom": height - box["y"] - box["height"],
        "left": box["x"],
    }
    assert {side: margin for side, margin in margins.items() if margin < insets[side]} == {}
