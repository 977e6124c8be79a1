"""Chromium with Safari's habits: a wake lock and a share sheet that need a tap, and no prompt."""

import json

from playwright.sync_api import expect

from e2e import driver
from skull.storage.format.saves import write_save
from tests.saves import fresh_save, open_table

SAVE = open_table(fresh_save("skull")).save
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
ONLY_DURING_A_TAP = """
  window.granted = [];
  const duringATap = (name, grant) => async (request) => {
    if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
    const result = await grant(request);
    granted.push(name);
    return result;
  };
  const request = duringATap("awake", () => (window.lock = {released: false}));
  Object.defineProperty(navigator, "wakeLock", {value: {request}});
  navigator.share = duringATap("share", async ({files: [file]}) => {
    if (window.cancel) throw new DOMException("Cancelled", "AbortError");
    window.shared = {name: file.name, text: await file.text()};
  });
"""


def ipad(new_context, site, *, on_home_screen):
    context = new_context(user_agent=IPAD)
    context.add_init_script(f"navigator.standalone = {json.dumps(on_home_screen)};")
    context.add_init_script(ONLY_DURING_A_TAP)
    page = context.new_page()
    driver.open_app(page, site.url)
    driver.store(page, f"game:{SAVE.id}", write_save(SAVE))
    return page


def test_a_refused_or_lost_wake_lock_is_asked_for_again_at_the_next_tap(new_context, site):
    page = ipad(new_context, site, on_home_screen=False)
    driver.resume(page, SAVE)
    assert page.evaluate("granted") == []
    page.tap("[data-menu]")
    page.wait_for_function("granted.length === 1")
    page.get_by_role("button", name="Close").tap()
    assert page.evaluate("granted") == ["awake"]
    page.evaluate("lock.released = true")
    page.tap("[data-next]")
    page.wait_for_function("granted.length === 2")


def test_a_home_screen_app_exports_through_the_share_sheet_from_a_tap_of_its_own(new_context, site):
    page = ipad(new_context, site, on_home_screen=True)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    expect(page.locator("#install")).to_have_count(0)
    driver.open_club(page, "history")
    page.get_by_role("button", name="Export games").tap()
    page.evaluate("window.cancel = true")
    page.get_by_role("button", name="Save the file").tap()
    expect(page.locator("#news")).to_have_text("The file was not saved.")
    page.evaluate("window.cancel = false")
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator("#news")).to_contain_text("Exported 1 game.")
    shared = page.evaluate("shared")
    assert (shared["name"], downloads) == ("skull-games.json", [])
    assert json.loads(shared["text"])["games"] == [json.loads(write_save(SAVE))]


def test_a_tab_on_an_ipad_offers_the_home_screen_before_the_first_game(new_context, site):
    page = ipad(new_context, site, on_home_screen=False)
    expect(page.locator("#install")).to_contain_text("Add to Home Screen")
    expect(page.locator("#install")).to_be_in_viewport()
    page.tap("[data-do=why-install]")
    expect(page.get_by_role("dialog")).to_contain_text("once while you are online")


def test_elsewhere_the_browsers_own_prompt_is_offered(page, site):
    driver.open_app(page, site.url)
    page.evaluate("""() => {
      const prompt = async () => (window.prompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt}));
    }""")
    page.get_by_role("button", name="Install").tap()
    page.wait_for_function("window.prompted")
    expect(page.locator("#install")).to_have_count(0)
