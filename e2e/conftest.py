"""Every test gets the built site on its own server, and a tablet to visit it with."""

import os
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from e2e.hosting import HOME_NETWORK_FLAGS, Site, chromium_options, options_for_tests
from e2e.pairing import WEBRTC_FLAGS, WEBRTC_PERMISSIONS
from e2e.pairing_network import can_isolate, write_launcher
from e2e.parts import unpacked_parts
from skull.build.files import write_folder
from skull.build.site.finish import finish
from skull.cli.site import load_site

TIMEOUT_MS = 60_000  # Generous, because a busy machine is not a failure.
expect.set_options(timeout=TIMEOUT_MS / 2)
NO_PAINTING = "--force-gpu-mem-available-mb=0"
"""With no memory for pixels, Chromium lays a page out and takes its taps, but leaves it blank."""
HURRY = """{
  const { setTimeout } = window;
  window.setTimeout = (task, ms, ...rest) => setTimeout(task, ms < 1000 ? ms / 10 : ms, ...rest);
}"""


def is_watched(config):
    asked = map(config.getoption, ("--headed", "--screenshot", "--video", "--tracing"))
    return any(each not in (False, "off") for each in asked)


def shared_folder(tmp_path_factory, name, files):
    """The first xdist worker to ask writes it for all of them."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / f"{name}.lock"):
        if not (shared / name).exists():
            write_folder(shared / name, files())
    return shared / name


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder that `skull build` writes."""
    return shared_folder(tmp_path_factory, "site", load_site)


@pytest.fixture(scope="session")
def unpacked_site(tmp_path_factory):
    return shared_folder(tmp_path_factory, "unpacked-site", lambda: finish(unpacked_parts()))


@pytest.fixture
def site(unpacked_site):
    with Site(unpacked_site) as server:
        yield server


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, pytestconfig):
    painting = [] if is_watched(pytestconfig) else [NO_PAINTING]
    return browser_type_launch_args | options_for_tests(*HOME_NETWORK_FLAGS, *painting)


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {
        "has_touch": True,
        "reduced_motion": "reduce",
    }


@pytest.fixture
def page_errors():
    """Uncaught errors in any page. A test that causes one on purpose clears the list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def hurried():
    """Every pause of under a second is a tenth as long, in each page of the test.

    The guard against double taps and the computers' pace are otherwise most of a game's time.
    """


@pytest.fixture
def new_context(new_context, page_errors, request):
    """pytest-playwright's, with a watch for uncaught errors and requests to other origins.

    Storing the app and painting it in full take time, so each is asked for.
    """
    visited, requested = set(), set()
    marked = request.node.get_closest_marker
    usual = {
        "viewport": {"width": 1024, "height": 768},
        "locale": "en-GB",
        "service_workers": "allow" if marked("stored") else "block",
        "device_scale_factor": 1 if marked("every_pixel") else 0.5,
    }
    if "lab" in request.fixturenames:
        usual["permissions"] = WEBRTC_PERMISSIONS

    def note(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https"):
            (visited if request.is_navigation_request() else requested).add(url.netloc)

    def watched_context(**options):
        context = new_context(**usual | options)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda event: page_errors.append(str(event.error)))
        context.on("request", note)
        if "hurried" in request.fixturenames:
            context.add_init_script(HURRY)
        return context

    yield watched_context
    assert requested <= visited, "the app asked another origin for something"


@pytest.fixture(scope="module")
def lab(browser_type, unpacked_site, tmp_path_factory, request):
    """A browser whose camera sees the JPEG in `camera`, and the site's `url` for it.

    A test that takes screenshots gives it the parameter `painted`.
    """
    is_painted = getattr(request, "param", None) == "painted" or is_watched(request.config)
    folder = tmp_path_factory.mktemp("pairing")
    camera = folder / "camera.mjpeg"
    options = options_for_tests(
        *WEBRTC_FLAGS,
        *([] if is_painted else [NO_PAINTING]),
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={camera}",
    )
    with Site(unpacked_site) as outside:
        if isolated := can_isolate():
            chromium = options["executable_path"] or playwrights_own(browser_type)
            options["executable_path"] = write_launcher(folder, unpacked_site, chromium)
        browser = browser_type.launch(**options)
        url = (folder / "url").read_text() if isolated else outside.url
        yield SimpleNamespace(browser=browser, url=url, camera=camera)
        browser.close()


def playwrights_own(browser_type):
    """`executable_path` names the full browser, even where only the headless one is installed."""
    with browser_type.launch(**chromium_options()) as browser:
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        (pid,) = (each["id"] for each in processes["processInfo"] if each["type"] == "browser")
        return Path(f"/proc/{pid}/exe").resolve()
