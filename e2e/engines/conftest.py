"""Browsers for the tests of phones. Each is the test's own, since a test may freeze it."""

from contextlib import ExitStack

import pytest

from e2e.engines.chromium import chromium
from e2e.engines.firefox import firefox


@pytest.fixture
def device(browser_type, tmp_path_factory):
    """Starts `"chromium"` or `"firefox"`."""
    with ExitStack() as running:

        def start(engine):
            folder = tmp_path_factory.mktemp(engine)
            program = firefox(folder) if engine == "firefox" else chromium(browser_type, folder)
            visitor = running.enter_context(program)
            print(engine, visitor.browser.capabilities["browserVersion"])
            return visitor

        yield start
