"""Flights across the table. The page is already in its new state, so nothing waits for them.

An element with `data-from="id"` flies in from that element when it first appears, after
`data-wait` milliseconds. One with `data-to="id"` leaves a copy that flies there when it goes; only
public cards have that.
"""

import json
from collections import Counter
from typing import Any

import js

FLIGHT_MS = 380
STAGGER_MS = 45


class Motion:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._layer = js.document.getElementById("motion")
        self._calm = js.window.matchMedia("(prefers-reduced-motion: reduce)")
        self._arrived: set[str] = set()
        self._leaving: dict[str, tuple[Any, Any]] = {}

    def play(self, *, animate: bool) -> None:
        if self._calm.matches:
            return
        arriving = {each.id: each for each in self._root.querySelectorAll("[data-from]")}
        leaving = {each.id: each for each in self._root.querySelectorAll("[data-to]")}
        gone = [seen for key, seen in self._leaving.items() if key not in leaving]
        self._leaving = {
            key: self._leaving.get(key) or (each.cloneNode(True), _box(each))
            for key, each in leaving.items()
        }
        new = [each for key, each in arriving.items() if key not in self._arrived]
        self._arrived = set(arriving)
        started: Counter[int] = Counter()
        for element in new:
            wait = int(element.getAttribute("data-wait") or 0)
            _fly_in(element, wait + started[wait] * STAGGER_MS)
            started[wait] += 1
        for copy, box in gone if animate else ():
            self._fly_out(copy, box)

    def _fly_out(self, copy: Any, box: Any) -> None:
        target = js.document.getElementById(copy.dataset.to)
        if not target:
            return
        for name in ("id", "data-from", "data-to"):
            copy.removeAttribute(name)
        left, top, width, height = box
        copy.style.cssText = f"left:{left}px;top:{top}px;width:{width}px;height:{height}px"
        self._layer.append(copy)
        frames: list[dict[str, object]] = [{}, {"transform": _towards(box, target), "opacity": 0}]
        flight = _animate(copy, frames, fill="forwards")
        flight.onfinish = flight.oncancel = js.Element.prototype.remove.bind(copy)


def _fly_in(element: Any, delay: int) -> None:
    if source := js.document.getElementById(element.getAttribute("data-from")):
        frames: list[dict[str, object]] = [
            {"transform": _towards(_box(element), source), "opacity": 0},
            {},
        ]
        _animate(element, frames, delay=delay, fill="backwards")


def _box(element: Any) -> tuple[float, float, float, float]:
    box = element.getBoundingClientRect()
    return box.left, box.top, box.width, box.height


def _towards(box: tuple[float, float, float, float], target: Any) -> str:
    left, top, width, height = box
    x, y, wide, high = _box(target)
    across, down = x + wide / 2 - left - width / 2, y + high / 2 - top - height / 2
    return f"translate({across}px, {down}px) scale(.5) rotate(-12deg)"


def _animate(element: Any, frames: list[dict[str, object]], **timing: object) -> Any:
    timing |= {"duration": FLIGHT_MS, "easing": "cubic-bezier(.2, .7, .3, 1)"}
    return element.animate(js.JSON.parse(json.dumps(frames)), js.JSON.parse(json.dumps(timing)))
