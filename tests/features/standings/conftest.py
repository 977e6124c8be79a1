import time

import pytest

from skull.storage.library import Library
from tests.fakes import Tablet


@pytest.fixture
def standings(monkeypatch):
    """Opens them on these results."""

    def open_on(*results):
        newest_first = sorted(results, key=lambda each: -each.ended_at)
        monkeypatch.setattr(Library, "results", lambda _, with_friendly=False: newest_first)
        return Tablet(route="standings")

    return open_on


@pytest.fixture
def time_zone(monkeypatch):
    def move_to(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()
