"""A result's link, from one browser to another that shares nothing with it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import driver
from e2e.test_everyone import violations
from e2e.test_layout import faults_at_every_size
from tests.saves import fresh_save, played

pytestmark = pytest.mark.usefixtures("hurried")

READ_QR = """async (image) => {
    const {decodeQR} = await import(skull.asset("qr/decode.js"));
    const pen = new OffscreenCanvas(500, 500).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(image, 0, 0, 500, 500);
    return decodeQR(pen.getImageData(0, 0, 500, 500));
}"""


@pytest.mark.stored
def test_a_link_adds_its_result_once_from_a_cold_start_and_offline(new_context, site):
    host, guest = new_context().new_page(), new_context().new_page()
    driver.open_app(host, site.url)
    save = played(fresh_save("skull-king", 6, schedule=(1, 2)))
    driver.resume(host, replace(save, ended_at=host.evaluate("Date.now()")))
    host.tap("[data-share]")
    link = host.input_value("[data-result-link]")
    assert host.locator(".qr").evaluate(READ_QR) == link
    faults = [*violations(host, "share"), *faults_at_every_size(host, "share", may_scroll=True)]

    asked = []
    guest.on("request", lambda request: asked.append(request.url))
    guest.goto(link)
    driver.wait_for(guest, "result")
    expect(guest.locator(".result-card h2")).to_have_text(host.inner_text(".ceremony h1"))
    faults += [*violations(guest, "link"), *faults_at_every_size(guest, "link", may_scroll=True)]
    guest.tap("[data-next]")
    expect(guest.locator(".result-foot")).to_contain_text("Added 1 result.")
    assert not any(link[-20:] in url for url in asked)

    guest.evaluate("navigator.serviceWorker.ready")
    site.stop()
    guest.goto("about:blank")
    guest.goto(f"{site.url}#result")
    guest.fill("[data-result-input]", f"Ours: {link[:90]}\n{link[90:]}.")
    faults += violations(guest, "paste")
    guest.keyboard.press("Enter")
    expect(guest.locator(".result-fate")).to_have_text("This result is already here.")
    assert faults == []
