"""The browser's ports, in memory, and a device to play on through its HTML."""

import heapq
import itertools
import re
from functools import cached_property, partial
from html import unescape

from skull.build.i18n.locales import compiled, intl_for
from skull.storage.format.saves import write_save
from skull.storage.ports import StorageError, Trouble
from skull.ui.router import Router
from skull.ui.shell.app import App
from skull.ui.shell.ports import PAIRING, Browser, Delivery
from skull.ui.wiring import Services
from tests.dom import attributes_in


class MemoryStorage(dict):
    failure = None
    """`full` refuses every write, and `blocked` every call."""
    quota = 5_000_000

    def _check(self, size=None):
        if self.failure == "blocked":
            raise StorageError(Trouble.BLOCKED)
        if size is not None and (self.failure or (size > 0 and self.used + size > self.quota)):
            raise StorageError(Trouble.FULL)

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def get(self, key):
        self._check()
        return super().get(key)

    def set(self, key, text):
        self._check(len(text) - (len(self[key]) if key in self else -len(key)))
        self[key] = text

    def remove(self, key):
        self._check()
        self.pop(key, None)

    def names(self, prefix):
        self._check()
        return [key.removeprefix(prefix) for key in self if key.startswith(prefix)]

    def texts(self, prefix):
        return {name: self[prefix + name] for name in self.names(prefix)}

    def key_count(self):
        self._check()
        return len(self)

    def has_room(self, characters, keys=1):
        self._check()
        return not self.failure and self.used + characters <= self.quota


class MemoryJournal(dict):
    answers = "at once"
    """Or `late`, which is after the start, or `never`."""


class JournalPort:
    """One tab's way to the journal."""

    def __init__(self, journal, clock):
        self._journal, self._clock = journal, clock

    def at_load(self):
        return dict(self._journal) if self._journal.answers == "at once" else None

    def read(self, done):
        if self._journal.answers != "never":
            self._clock.later(10, partial(done, dict(self._journal)))

    def write(self, changes):
        if self._journal.answers != "never":
            self._journal.update(changes)
            for key in [key for key, text in changes.items() if text is None]:
                del self._journal[key]


class History:
    """A tab's: the app's `Address`. As in a browser, going back takes a moment."""

    def __init__(self, route):
        self.entries, self.at = [(route, ())], 0
        self.left_the_site = False
        self.tell = None

    @property
    def route(self):
        return self.entries[self.at][0]

    @property
    def trail(self):
        return self.entries[self.at][1]

    def write(self, trail, *, push):
        if push:
            self.visit(trail[-1])
        self.entries[self.at] = trail[-1], trail

    def visit(self, route):
        self.at += 1
        self.entries[self.at :] = [(route, ())]

    def go_back(self, steps):
        if steps > self.at:
            self.left_the_site = True
        else:
            self.tell(lambda: setattr(self, "at", self.at - steps))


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


class Elements:
    """Each element's attributes, and all the text. Only what is asked for is read."""

    def __init__(self, html):
        self._html = html

    @cached_property
    def _tags(self):
        return re.findall(r"<(\w+)([^>]*)>", self._html)

    @cached_property
    def all(self):
        return [_element(*tag) for tag in self._tags]

    @cached_property
    def text(self):
        return unescape(re.sub(r"<[^>]*>", "", self._html))

    def having(self, attribute):
        likely = (_element(tag, rest) for tag, rest in self._tags if attribute in rest)
        return [each for each in likely if attribute in each]


def _element(tag, rest):
    return dict(attributes_in(rest), tag=tag)


class Speaker:
    def __init__(self):
        self.heard, self.nudges, self.ready = [], 0, False

    def stand_by(self, wanted):
        self.ready = wanted

    def play(self, cues):
        self.heard += cues

    def vibrate(self):
        self.nudges += 1


class Surface:
    fingers = focused = None

    def __init__(self):
        self.marks, self.shifts = {}, {}

    def report_to(self, fingers):
        self.fingers = fingers

    def mark(self, element_id, state):
        self.marks[element_id] = state

    def shift(self, element_id, across, down):
        self.shifts[element_id] = across, down

    def focus(self, element_id):
        self.focused = element_id


class Camera:
    has_camera, can_draw, viewer = True, True, None

    def __init__(self, later):
        self._later = later

    def draw_qr(self, text, done):
        self._later(lambda: done(f"qr:{text}" if self.can_draw else ""))

    def scan(self, video_id, front, viewer):
        self.viewer = viewer
        return lambda: setattr(self, "viewer", None)


class Tablet:
    """The app's `Page` and `Device`, and the hands that use them."""

    release, description, update_ready = "test", "a test", False
    way_to_install, shares_files, delivery, can_copy = None, False, Delivery.DOWNLOADED, True
    pairing, relays, has_parts = None, (), True
    size = 1024, 768
    site, shares_text = "https://example.org/skull/", False

    def __init__(self, storage=None, route="", save=None, *, tab=None, language="en", journal=None):
        """`tab` is the history and the tab's own storage, which a reload keeps."""
        self.storage = MemoryStorage() if storage is None else storage
        self.journal = MemoryJournal() if journal is None else journal
        if save:
            self.storage[f"game:{save.id}"], route = write_save(save), f"game/{save.id}"
        self.history, self.tab_storage = self.tab = tab or (History(route), MemoryStorage())
        self.history.tell = self._travel
        self.language, self.lang = language, "en"
        self.clock, self.speaker, self.surface = ManualClock(), Speaker(), Surface()
        self.camera = Camera(lambda task: self.app.loop.later(0, task))
        self.spoken, self.downloads, self.awake = [], {}, False
        self.expect_crash = self.shielded = False
        stores = self.storage, self.tab_storage, JournalPort(self.journal, self.clock)
        browser = Browser(*stores, self.clock, self, self.history, self)
        self.app = App(browser, lambda app: Router(Services(app), self.pairing))
        self.app.start()
        self.wait()

    def _travel(self, move):
        self.clock.later(0, lambda: (move(), self.app.address_changed()))

    def show(self, html, screen, moves, focus_key):
        self.html, self.screen, self.moves = html, screen, moves
        vars(self).pop("elements", None)
        assert screen != "error" or self.expect_crash, self.text

    def announce(self, text):
        self.spoken.append(text)

    def speak(self, language, title):
        self.lang = language

    def catalogue(self, language):
        return compiled(language)

    def intl(self, language):
        return intl_for(language)

    def shield(self, up):
        self.shielded = up

    def ask_before_leaving(self, ask):
        self.asks_before_leaving = ask

    def copy(self, field_id, done):
        done(self.can_copy)

    def load_part(self, part, done):
        done(self.pairing is not None if part == PAIRING else self.has_parts)

    def update(self):
        self.updated = True

    def install(self):
        self.way_to_install = None

    def window_size(self):
        return self.size

    def claim(self, game_id):
        self.claimed = game_id

    def ask_to_keep_storage(self):
        self.asked_to_keep = True

    def keep_awake(self, awake):
        self.awake = awake

    def piece(self, text):
        return text.encode(errors="replace")

    def deliver(self, name, pieces, done):
        self._hand_over(name, b"".join(pieces).decode(), done)

    def _hand_over(self, name, content, done):
        if self.delivery in (Delivery.DOWNLOADED, Delivery.SHARED):
            self.downloads[name] = content
        done(self.delivery)

    def share_picture(self, name, picture, line, done):
        content = (picture, line) if self.delivery is Delivery.SHARED else picture
        self._hand_over(name, content, done)

    def share_text(self, text, done):
        self._hand_over("text", text, done)

    def download_picture(self, name, picture):
        self.downloads[name] = picture

    @property
    def route(self):
        return self.history.route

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
        found = self.elements.having(f"data-{hook}")
        return [each for each in found if value in (None, each[f"data-{hook}"])]

    def wait(self, milliseconds=500):
        self.clock.advance(milliseconds)

    def touch(self, element):
        self.app.touched()
        if "disabled" not in element:
            self.app.tap(element["data-do"], element.get("data-arg") or "")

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
        """Moves on, makes a random move, or waits for a computer or for the guard."""
        if any("disabled" in each for each in (*self.find("next"), *self.find("move"))):
            self.wait()
        elif self.find("next"):
            self.tap("next")
        elif controls := self.find("move"):
            self.move(rng.choice(controls))
        else:
            self.wait()

    def look(self, seat):
        """Opens a hand out of turn."""
        self.tap("do", "who-looks")
        self.tap("do", "look", arg=str(seat))
        self.tap("next")

    def give_seat(self, seat, player):
        """Through the menu."""
        was_open = bool(self.find("field", f"seat/{seat}"))
        if not was_open:
            self.tap("menu")
        self.app.typed(f"seat/{seat}", player)
        if not was_open:
            self.app.escape()

    def back(self):
        self.history.go_back(1)
        self.wait()

    def choose_file(self, content):
        self.app.file_chosen(content)

    def reloaded(self):
        return Tablet(self.storage, tab=self.tab, language=self.language, journal=self.journal)

    def second_tab(self):
        return Tablet(self.storage, self.route, journal=self.journal)
