"""Sharing and the standings: what only a browser shows."""

import struct
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e import driver, scenes
from e2e.test_everyone import violations
from e2e.test_layout import faults_at_every_size
from tests.saves import fresh_save, played

NEW_YEAR_IN_AUCKLAND = int(datetime(2025, 12, 31, 12, tzinfo=UTC).timestamp() * 1000)

# Like Safari's, it opens only while the tap is being handled.
SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        window.sent = data;
    };
}"""
COMMONEST_COLOURS = """async () => {
    const image = await createImageBitmap(sent.files[0]);
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const counts = new Map();
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    const hex = (pixel) =>
        [0, 8, 16].map((by) => ((pixel >> by) & 255).toString(16).padStart(2, "0"));
    return [...counts].filter(([, n]) => n > 2000).map(([pixel]) => hex(pixel).join(""));
}"""
LEFT_EDGES = "rows => rows.map((row) => [...row.cells].map((cell) => cell.offsetLeft))"
NIGHT, GOLD, TEXT, FIRST_SEATS = "0e151d", "f8d47e", "f3ead3", {"ee8870", "6cb2ee", "92cf6e"}


@pytest.mark.stored
def test_a_result_is_shared_downloaded_counted_and_exported_offline(new_context, site):
    page = new_context(timezone_id="Pacific/Auckland").new_page()
    driver.open_app(page, site.url)
    site.stop()
    save = played(fresh_save("skull-king", names=scenes.LONG_NAMES, schedule=(1, 2)))
    driver.resume(page, replace(save, ended_at=NEW_YEAR_IN_AUCKLAND))

    page.tap("[data-share]")
    with page.expect_download() as download:
        page.tap("[data-do=share-picture]")
    png = download.value.path().read_bytes()
    assert download.value.suggested_filename == "skull-king-2026-01-01.png"
    assert (png[:4], struct.unpack(">I", png[16:20])) == (b"\x89PNG", (1080,))
    line = page.input_value("#shared-line")
    assert line.startswith("Skull King, 1 January 2026. ")
    faults = violations(page, "the note")

    page.evaluate(SHARE_SHEET)
    page.tap("[data-do=share-picture]")
    expect(page.locator("#shared")).to_be_hidden()
    sent = page.evaluate("[sent.text, sent.files[0].type, sent.files[0].size]")
    assert sent == [line, "image/png", len(png)]
    assert {NIGHT, GOLD, TEXT, *FIRST_SEATS} <= set(page.evaluate(COMMONEST_COLOURS))

    page.evaluate("location.hash = 'standings'")
    driver.wait_for(page, "standings")
    with page.expect_download() as download:
        page.tap("[data-do=export-results]")
    assert "2026-01-01 01:00:00" in download.value.path().read_text("utf-8-sig")
    titles, *rows = page.locator(".ranks tr").evaluate_all(LEFT_EDGES)
    assert rows == [titles] * len(save.seats)
    faults += [*violations(page, "table"), *faults_at_every_size(page, "table", may_scroll=True)]
    page.locator(".ranks button").first.tap()
    driver.wait_for(page, "person")
    faults += [*violations(page, "person"), *faults_at_every_size(page, "person", may_scroll=True)]
    assert faults == []
