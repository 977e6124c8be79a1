"""Paints a picture, with the page's own colours, fonts and icons."""

from binascii import a2b_base64
from functools import cache
from math import tau
from typing import Any

import js

from ..ui.widgets.shapes import Art, Box, Disc, Paint, Picture, Text

ICON_SIZE = 512


def png(picture: Picture) -> bytes:
    """Made at once: after `toBlob`, Safari would no longer count the tap as asking to share."""
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = picture.width, picture.height
    pen = canvas.getContext("2d")
    for shape in picture.shapes:
        pen.save()
        pen.beginPath()
        pen.fillStyle, pen.globalAlpha = _colour(shape.paint), shape.paint.opacity
        match shape:
            case Box():
                _box(pen, shape)
            case Disc():
                _disc(pen, shape)
            case Art():
                _art(pen, shape)
            case Text():
                _text(pen, shape)
        pen.restore()
    url = str(canvas.toDataURL("image/png"))
    canvas.width = canvas.height = 0  # Safari is slow to free a canvas, and allows only so many.
    return a2b_base64(url.partition(",")[2])


def _box(pen: Any, box: Box) -> None:
    if box.fades:
        _fade(pen, pen.createLinearGradient(0, box.top, 0, box.top + box.height))
    pen.roundRect(box.left, box.top, box.width, box.height, box.radius)
    pen.fill()


def _disc(pen: Any, disc: Disc) -> None:
    x, y = disc.x, disc.y
    if disc.fades:
        _fade(pen, pen.createRadialGradient(x, y, 0, x, y, disc.radius))
    slices = [(ray / disc.rays, (ray + 0.5) / disc.rays) for ray in range(disc.rays)]
    for start, end in slices or [(0, 1)]:
        pen.moveTo(x, y)
        pen.arc(x, y, disc.radius, tau * start, tau * end)
    pen.fill()


def _art(pen: Any, art: Art) -> None:
    pen.translate(art.x - art.size / 2, art.y - art.size / 2)
    pen.scale(art.size / ICON_SIZE, art.size / ICON_SIZE)
    for path in js.document.querySelectorAll(f"#i-{art.name} path"):
        pen.fill(js.Path2D.new(path.getAttribute("d")))


def _text(pen: Any, text: Text) -> None:
    weight, family = text.face.value

    def width_at(size: float) -> float:
        pen.font = f"{weight} {size:.1f}px {_token(family, '')}"
        return float(pen.measureText(text.words).width)

    if (width := width_at(text.size)) > text.width:
        width = width_at(text.size * text.width / width)
    pen.textAlign = "left"
    pen.fillText(text.words, text.left + text.align * (text.width - width), text.baseline)


def _fade(pen: Any, gradient: Any) -> None:
    solid = pen.fillStyle  # It reads back as `#rrggbb`, however it was written.
    gradient.addColorStop(0, solid)
    gradient.addColorStop(1, f"{solid}00")
    pen.fillStyle = gradient


def _colour(paint: Paint) -> str:
    return _token(paint.token, paint.within)


@cache
def _token(name: str, within: str) -> str:
    probe = js.document.body.appendChild(js.document.createElement("i"))
    probe.className = within
    value = str(js.getComputedStyle(probe).getPropertyValue(f"--{name}"))
    probe.remove()
    return value.strip()
