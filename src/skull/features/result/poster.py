"""A game's result as a picture to share: the last screen's podium, with a title and a date."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from ...people.looks import Look
from ...ui.text import number, say
from ...ui.text.lines import BOLD_LETTER, DISPLAY_LETTER, break_lines, ems
from ...ui.widgets.icons import tint
from ...ui.widgets.last_screen import headline
from ...ui.widgets.ranking import MOST_ABREAST, Placed, Standing, is_level, raised_and_others
from ...ui.widgets.shapes import Art, Box, Disc, Face, Paint, Picture, Shape, Text

WIDTH, MARGIN, GAP = 1080, 60, 12
INNER = WIDTH - 2 * MARGIN
PODIUM_TOP, ROW_HEIGHT, FOOT_HEIGHT = 390, 104, 130
WIDEST_STEP = 300

NIGHT, TEXT, MUTED, GOLD = Paint("night"), Paint("text"), Paint("muted"), Paint("gold-bright")


class Step(NamedTuple):
    crest: int
    """Its radius."""
    plinth: int
    """Its height."""


STEPS = {1: Step(104, 330), 2: Step(78, 250), 3: Step(78, 190)}
CROWDED_STEP = Step(66, 150)
NAME_HEIGHT = 104


class Setting(NamedTuple):
    """One way to set some words. Each place lists its ways from the best to the last resort."""

    size: int
    smallest: int
    baselines: tuple[int, ...]


HEADLINE = Setting(140, 90, (326,)), Setting(80, 28, (270, 352))
ON_A_STEP = Setting(44, 32, (-34,)), Setting(32, 27, (-56, -20)), Setting(28, 24, (-70, -41, -12))
IN_A_ROW = Setting(30, 25, (41,)), Setting(25, 24, (29, 56))


def poster(
    game: str, title: str, date: str, by_seat: Sequence[Standing], note: str = ""
) -> Picture:
    """`game` is its name in `REGISTRY`, for the colour of its felt. `note` follows the date."""
    raised, others = raised_and_others(by_seat)
    podium, floor = _podium(raised)
    columns = 1 if len(others) == 1 else 2
    rows = ceil(len(others) / columns)
    height = floor + 24 + rows * ROW_HEIGHT + FOOT_HEIGHT
    shapes = (
        *_backdrop(game, height, podium),
        Text(title, MARGIN, 116, INNER, 68, Face.DISPLAY, TEXT),
        Text(f"{date} · {note}" if note else date, MARGIN, 170, INNER, 30, Face.PLAIN, MUTED),
        *_set(Text(headline(by_seat), MARGIN, 0, INNER, 0, Face.DISPLAY, GOLD), HEADLINE),
        *podium,
        *_others(others, floor + 24, columns, rows),
        Text(
            say("Skull & Skull King"), MARGIN, height - 52, INNER, 40, Face.DISPLAY, Paint("gold")
        ),
    )
    return Picture(WIDTH, height, shapes)


def _backdrop(game: str, height: int, podium: Sequence[Shape]) -> Iterator[Shape]:
    crowns = [shape.x for shape in podium if isinstance(shape, Art) and shape.name == "crown"]
    middle, rim = PODIUM_TOP + 2 * STEPS[1].crest, 20
    yield Box(0, 0, WIDTH, height, NIGHT)
    yield Box(rim, rim, WIDTH - 2 * rim, height - 2 * rim, Paint("gold-dark"), 36)
    rim += 3
    yield Box(rim, rim, WIDTH - 2 * rim, height - 2 * rim, NIGHT, 33)
    yield Box(rim, rim, WIDTH - 2 * rim, 900, Paint("felt", f"theme-{game}", 0.8), 33, fades=True)
    if crowns:
        yield Disc(
            sum(crowns) / len(crowns), middle, 520, Paint("gold", opacity=0.2), True, rays=24
        )


def _podium(raised: Sequence[Placed]) -> tuple[list[Shape], int]:
    """Also says where it ends."""
    crowded, abreast = is_level(raised), list(raised)
    if len(raised) > 1 and raised[1].place > 1:
        abreast[:2] = raised[1], raised[0]
    width = min(WIDEST_STEP, (INNER + GAP) // min(len(raised), MOST_ABREAST) - GAP)
    tallest = CROWDED_STEP if crowded else STEPS[1]
    shapes: list[Shape] = []
    floor = PODIUM_TOP
    in_a_row = ceil(len(abreast) / ceil(len(abreast) / MOST_ABREAST))
    for first in range(0, len(abreast), in_a_row):
        row = abreast[first : first + in_a_row]
        floor += 3 * tallest.crest + NAME_HEIGHT + tallest.plinth
        left = (WIDTH + GAP - len(row) * (width + GAP)) / 2
        for at, placed in enumerate(row):
            step = CROWDED_STEP if crowded else STEPS[placed.place]
            shapes += _step(placed, step, left + at * (width + GAP), width, floor)
    return shapes, floor


def _step(placed: Placed, step: Step, left: float, width: int, floor: int) -> Iterator[Shape]:
    place, _, standing = placed
    top, x, colour = floor - step.plinth, left + width / 2, _colour(standing.look)

    def text(words: str, baseline: float, size: int, face: Face, paint: Paint) -> Text:
        return Text(words, left + GAP, baseline, width - 2 * GAP, size, face, paint)

    y = top - NAME_HEIGHT - step.crest
    if place == 1:
        yield Art("crown", x, y - 1.46 * step.crest, step.crest, GOLD)
    yield from _crest(standing.look, x, y, step.crest)
    yield from _set(text(standing.name, top, 0, Face.BOLD, TEXT), ON_A_STEP)
    yield Box(left, top, width, step.plinth, colour._replace(opacity=0.55), 24, fades=True)
    if standing.detail:
        yield text(standing.result, top + 62, 46, Face.BOLD, TEXT)
        yield text(standing.detail, top + 102, 28, Face.PLAIN, TEXT)
    else:
        yield text(standing.result, top + 92, 76, Face.BOLD, TEXT)
    if place:
        yield text(number(place), floor - 12, 32, Face.BOLD, colour)


def _others(others: Sequence[Placed], top: int, columns: int, rows: int) -> Iterator[Shape]:
    width = (INNER - GAP) // 2
    for at, (place, _, standing) in enumerate(others):
        column, row = divmod(at, rows)
        left = (WIDTH + GAP) / 2 + (column - columns / 2) * (width + GAP)
        y = top + row * ROW_HEIGHT
        yield Box(left, y, width, ROW_HEIGHT - GAP, Paint("panel"), 22)
        yield Text(number(place), left + 8, y + 57, 40, 30, Face.PLAIN, MUTED)
        yield from _crest(standing.look, left + 86, y + 46, 31)
        name = _set(
            Text(standing.name, left + 132, y, width - 148, 0, Face.BOLD, TEXT, 0), IN_A_ROW
        )
        below, size = (75, 28) if name[-1].baseline < y + ROW_HEIGHT / 2 else (83, 24)
        yield from name
        yield Text(
            _outcome(standing), left + 132, y + below, width - 148, size, Face.PLAIN, MUTED, 0
        )


def _outcome(standing: Standing) -> str:
    if not standing.detail:
        return standing.result
    return say("{result} ({detail})", result=standing.result, detail=standing.detail)


def _crest(look: Look, x: float, y: float, radius: float) -> Iterator[Shape]:
    yield Disc(x, y, radius * 1.04, _colour(look)._replace(opacity=0.55))
    yield Disc(x, y, radius, NIGHT)
    yield Disc(x, y, radius * 0.92, _colour(look))
    shine = Paint("paper", opacity=0.5)
    yield Disc(x - radius * 0.2, y - radius * 0.28, radius * 0.56, shine, fades=True)
    yield Art(look.crest, x, y, radius * 1.24, NIGHT)


def _colour(look: Look) -> Paint:
    return Paint("seat", tint(look))


def _set(text: Text, settings: Sequence[Setting]) -> list[Text]:
    """In the first way that fits. That gives the size, and baselines from the text's own."""
    letter = DISPLAY_LETTER if text.face is Face.DISPLAY else BOLD_LETTER
    for mid_word, setting in product((False, True), settings):
        lines = break_lines(text.words, len(setting.baselines), mid_word=mid_word)
        size = min(setting.size, text.width / max(1, *(ems(line, letter) for line in lines)))
        if size >= setting.smallest:
            break
    return [
        text._replace(words=line, baseline=text.baseline + baseline, size=size)
        for line, baseline in zip(lines, setting.baselines[-len(lines) :], strict=True)
    ]
