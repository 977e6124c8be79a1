"""A table and a phone in two browsers: pairs them, plays on both, and freezes either."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from e2e.engines.visitor import Visitor, until

AWAY, OUT_OF_REACH = ".tag.alarm", "#reach"
_MOVES_EACH = 3
_KEEP_CONNECTIONS = """
    const [settings] = arguments;
    window.connections = [];
    window.RTCPeerConnection = class extends window.RTCPeerConnection {
        constructor(own) {
            super({ ...own, ...settings });
            window.connections.push(this);
        }
    };
"""


def open_app(visitor: Visitor, url: str, **settings: str) -> None:
    """The page keeps its RTCPeerConnections in `connections`, and makes them with `settings`."""
    visitor.open(url)
    visitor.run(_KEEP_CONNECTIONS, settings)


def open_lobby(table: Visitor) -> None:
    """From the home screen."""
    table.start_game("skull-king")
    invite(table)


def invite(table: Visitor) -> None:
    """Always to the same seat."""
    table.tap("[data-menu]")
    table.tap_first("[data-invite]")


def invitation(table: Visitor) -> str:
    return table.value("[data-invite-link]")


def answer(phone: Visitor, link: str) -> str:
    phone.run("location.href = arguments[0]", link)
    return phone.value("[data-answer-code]")


def connect(table: Visitor, phone: Visitor, code: str) -> None:
    table.fill("[data-answer-input]", code)
    table.press("Connect")
    phone.wait_for("table")
    until(lambda: not table.find("#lobby"), "the lobby to close")


def pair(table: Visitor, phone: Visitor) -> None:
    connect(table, phone, answer(phone, invitation(table)))


def in_step(table: Visitor, phone: Visitor) -> None:
    """Both have the same game, and neither misses the other."""

    def agree() -> bool:
        missed = phone.find(OUT_OF_REACH) or table.find(AWAY)
        return not missed and table.data("moves") == phone.data("moves")

    until(agree, "the table and the phone to agree")


def play(table: Visitor, phone: Visitor) -> None:
    """Until each has made a few moves, and the other has seen them."""
    made = {table: 0, phone: 0}

    def take_turns() -> bool:
        for visitor in made:
            in_step(table, phone)
            before = table.data("moves")
            if visitor.try_a_step():
                time.sleep(0.3)  # A move that arrives later is only not counted.
                made[visitor] += table.data("moves") != before
        return min(made.values()) >= _MOVES_EACH

    until(take_turns, "moves from both")
    in_step(table, phone)
    table.check_no_errors()
    phone.check_no_errors()


@contextmanager
def frozen(visitor: Visitor) -> Iterator[None]:
    """Stops the whole browser, its network included, as a phone's system may."""
    assert visitor.process_id
    processes = _family(visitor.process_id)
    try:
        _signal(processes, signal.SIGSTOP)
        yield
    finally:
        _signal(processes, signal.SIGCONT)


def _family(process: int) -> list[int]:
    children = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if f"\nPPid:\t{process}\n" in status.read_text():
                children.append(int(status.parent.name))
    return [process, *(each for child in children for each in _family(child))]


def _signal(processes: list[int], number: int) -> None:
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)
