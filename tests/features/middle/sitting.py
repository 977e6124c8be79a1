"""The fake tablet, flat in the middle, with fingers to hold its crests."""

from skull.table.holds import HOLD_MS, REST_MS
from skull.ui.shell.ports import Touch
from tests.fakes import MemoryStorage, Tablet

CARD_VERBS = ("play", "discard", "lay", "lose")


def in_the_middle(save, *, taught=True):
    """A store that has chosen the middle for that game."""
    storage = MemoryStorage(layout=f'{{"middle":true,"solo_game":"{save.id}"}}')
    storage["middle-taught"] = "true" if taught else "false"
    return storage


class Fingers:
    """For a `Tablet`. Unless told otherwise, a seat's finger has the seat's number."""

    gestures = _travel_px = 0

    def finger(self, event, finger, spot="", width=20):
        """Each lands well away from the last."""
        self._travel_px += 50
        touch = Touch(finger, (self._travel_px, 0), width, spot)
        if fingers := self.surface.fingers:
            self.app.loop.run(lambda: getattr(fingers, event)(touch))

    def tell_surface(self, event, *args, **more):
        self.app.loop.run(lambda: getattr(self.surface.fingers, event)(*args, **more))

    def hold(self, seat):
        self.gestures += 1
        self.finger("down", seat, f"crest-{seat}")
        self.wait(HOLD_MS)

    def rest_on(self, seat, spot):
        self.finger("moved", seat, spot)
        self.wait(REST_MS)

    def let_go(self, seat, spot=""):
        self.finger("moved", seat, spot)
        self.finger("up", seat, spot)

    @property
    def open_hands(self):
        return {int(each["id"].removeprefix("held-")) for each in self.find("private")}

    @property
    def due(self):
        return [int(each["data-hold"]) for each in self.find("turn")]

    def moves_of(self, seat):
        return [
            each for each in self.find("move") if each.get("id", "").startswith(f"tile-{seat}-")
        ]

    def make(self, seat, tile):
        """With the crest already held."""
        self.rest_on(seat, tile["id"])
        self.let_go(seat, "felt" if tile["data-move"].startswith(CARD_VERBS) else tile["id"])

    def play_on(self, rng):
        """One gesture, or a wait for a computer."""
        if self.find("next"):
            self.wait()
            self.gestures += 1
            self.tap("next")
        elif offers := [each for each in self.find("move") if "data-do" in each]:
            self.wait()
            self.gestures += 1
            offer = rng.choice(offers)
            self.tap("move", offer["data-move"])
        elif self.due:
            self.hold(seat := rng.choice(self.due))
            moves = sorted(self.moves_of(seat), key=lambda each: each["data-move"])  # Shuffled.
            self.make(seat, rng.choice(moves))
        else:
            self.wait()


class Sitting(Fingers, Tablet):
    def __init__(self, save=None, *, size=(1024, 768), taught=True, storage=None, **more):
        self.size = size
        storage = in_the_middle(save, taught=taught) if storage is None else storage
        super().__init__(storage, save=save, **more)

    def reloaded(self):
        return Sitting(storage=self.storage, tab=self.tab, size=self.size, journal=self.journal)
