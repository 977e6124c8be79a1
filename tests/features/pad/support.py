"""Opening a pad, and reading its screen."""

from dataclasses import replace

from tests.dom import parse
from tests.fakes import Tablet
from tests.pads import CURRENT, pad_save, round_of

FIVES = replace(CURRENT, schedule=(5, 5, 5))
ONCE = replace(CURRENT, schedule=(5,))
FIRST = round_of(1, (2, 2), (0, 0), (1, 3))
LEVEL = round_of(1, (2, 2), (2, 2), (0, 1))
BIDS = (*FIRST[:3], "play")


def opened(*log, rules=FIVES, seats=3):
    return Tablet(save=pad_save(log, seats, rules))


def texts(tablet, selector):
    return parse(tablet.html).texts(selector)


def foot(tablet):
    return texts(tablet, ".pad-foot p")[0].strip()


def totals(tablet):
    return texts(tablet, ".pad-rows .pad-who strong")


def chosen(tablet, hook):
    return [each[f"data-{hook}"] for each in tablet.find(hook) if each["aria-pressed"] == "true"]


def enter(tablet, hook, *figures):
    for seat, figure in enumerate(figures):
        tablet.tap(hook, f"{seat}:{figure}")


def is_enabled(tablet, *hook, arg=None):
    (control,) = (each for each in tablet.find(*hook) if arg in (None, each["data-arg"]))
    return "disabled" not in control
