"""Every test gets the built site on its own server, and a tablet to visit it with."""

import os
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from e2e.hosting import HOME_NETWORK_FLAGS, Site, chromium_options
from skull.build.files import write_folder
from skull.cli.site import load_site

TIMEOUT_MS = 60_000  # Generous, because a busy machine is not a failure.
expect.set_options(timeout=TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site's folder. The first xdist worker to ask builds it for all of them."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            write_folder(folder, load_site())
    return folder


@pytest.fixture
def site(built_site):
    with Site(built_site) as server:
        yield server


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | chromium_options(*HOME_NETWORK_FLAGS)


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {
        "viewport": {"width": 1024, "height": 768},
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
def new_context(new_context, page_errors):
    """pytest-playwright's, with a watch for uncaught errors and requests to other origins."""
    visited, requested = set(), set()

    def note(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https"):
            (visited if request.is_navigation_request() else requested).add(url.netloc)

    def watched_context(**options):
        context = new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda event: page_errors.append(str(event.error)))
        context.on("request", note)
        return context

    yield watched_context
    assert requested <= visited, "the app asked another origin for something"
