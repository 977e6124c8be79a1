"""The browser's ports, in memory, and a device to play on through its HTML."""

import heapq
import itertools
from functools import cached_property
from html.parser import HTMLParser

from skull.table.ports import StorageError
from skull.table.saves import write_save
from skull.ui.app import App


class MemoryStorage(dict):
    failure = None

    def get(self, key):
        if self.failure == "blocked":
            raise StorageError("blocked")
        return super().get(key)

    def set(self, key, text):
        if self.failure:
            raise StorageError(self.failure)
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        if self.failure == "blocked":
            raise StorageError("blocked")
        return list(self)


class ManualClock:
    def __init__(self):
        self.time = 1_800_000_000_000
        self._due, self._order = [], itertools.count()

    def now(self):
        return self.time

    def later(self, milliseconds, task):
        heapq.heappush(self._due, (self.time + milliseconds, next(self._order), task))

    def advance(self, milliseconds):
        end = self.time + milliseconds
        while self._due and self._due[0][0] <= end:
            due, _, task = heapq.heappop(self._due)
            self.time = max(self.time, due)
            task()
        self.time = max(self.time, end)


class Elements(HTMLParser):
    """Each element's attributes, and all the text."""

    def __init__(self, html):
        super().__init__()
        self.all, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.all.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data


class Tablet:
    """The app's `Page` and `Device`, and the hands that use them."""

    release, description, update_ready = "test", "a test", False

    def __init__(self, storage=None, route="", save=None):
        self.storage = MemoryStorage() if storage is None else storage
        if save:
            self.storage[f"game:{save.id}"], route = write_save(save), f"game/{save.id}"
        self.route, self.clock = route, ManualClock()
        self.spoken, self.downloads, self.awake = [], {}, False
        self.expect_crash = False
        self.app = App(self.storage, self.clock, self, self)
        self.app.start()
        self.wait()

    def show(self, html, screen, moves, moment):
        self.html, self.screen, self.moves = html, screen, moves
        vars(self).pop("elements", None)
        assert screen != "error" or self.expect_crash, self.text

    def announce(self, text):
        self.spoken.append(text)

    def set_route(self, route, *, push):
        self.route = route

    def step_back(self):
        return False

    def claim(self, game_id):
        self.claimed = game_id

    def ask_to_keep_storage(self):
        self.asked_to_keep = True

    def keep_awake(self, awake):
        self.awake = awake

    def download(self, name, text):
        self.downloads[name] = text

    @cached_property
    def elements(self):
        return Elements(self.html)

    @property
    def text(self):
        return self.elements.text

    @property
    def table(self):
        return self.app.screen.table

    @property
    def is_private(self):
        return "data-private" in self.html

    def find(self, hook, value=None):
        found = [each for each in self.elements.all if f"data-{hook}" in each]
        return [each for each in found if value in (None, each[f"data-{hook}"])]

    def wait(self, milliseconds=500):
        self.clock.advance(milliseconds)

    def touch(self, element):
        self.app.screen.touched()
        if "disabled" not in element:
            self.app.tap(element["data-do"], element["data-arg"] or "")

    def tap(self, hook, value=None, arg=None):
        """Taps the one control with that hook, then waits as a calm person would."""
        (element,) = [each for each in self.find(hook, value) if arg in (None, each["data-arg"])]
        assert "disabled" not in element
        self.touch(element)
        self.wait()

    def move(self, element):
        self.touch(element)
        if element["data-do"] == "pick":
            self.touch(element)
        self.wait()

    def step(self, rng):
        """Moves on, makes a random move, or waits for a computer."""
        if self.find("next"):
            self.tap("next")
        elif controls := self.find("move"):
            self.move(rng.choice(controls))
        else:
            self.wait()

    def reloaded(self):
        return Tablet(self.storage, self.route)
