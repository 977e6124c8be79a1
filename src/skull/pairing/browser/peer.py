"""An RTCPeerConnection with one data channel."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from ...browser.device import options, spawn
from ..servers import Server

GATHER_SECONDS = 5
"""A server that never answers would hold the code up for most of a minute."""
POLL_SECONDS = 0.05
MOST_BUFFERED = 1_000_000

Run = Callable[[Callable[[], object]], None]


class BrowserPeer:
    def __init__(self, servers: Sequence[Server], run: Run) -> None:
        self.on_open: Callable[[], None] = lambda: None
        self.on_message: Callable[[str], None] = lambda _: None
        self.on_close: Callable[[], None] = lambda: None
        self._servers, self._run = servers, run
        self._connection: Any = None
        self._channel: Any = None
        self._handler = create_proxy(self._handle)
        self._closed = False

    def offer(self, done: Callable[[str], None]) -> None:
        spawn(self._describe(None, done))

    def answer(self, offer: str, done: Callable[[str], None]) -> None:
        spawn(self._describe(offer, done))

    def accept(self, answer: str) -> None:
        async def accept() -> None:
            # An answer that the browser refuses never connects, and is reported as such.
            with suppress(JsException):
                await self._connection.setRemoteDescription(options(type="answer", sdp=answer))

        spawn(accept())

    def send(self, text: str) -> None:
        channel = self._channel
        if channel and channel.readyState == "open" and channel.bufferedAmount < MOST_BUFFERED:
            with suppress(JsException):
                channel.send(text)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._channel:
            self._listen(self._channel.removeEventListener)
            self._connection.close()
        # Later, because this may be running inside the handler.
        asyncio.get_event_loop().call_soon(self._handler.destroy)

    async def _describe(self, offer: str | None, done: Callable[[str], None]) -> None:
        sdp = ""
        with suppress(JsException):
            if not self._closed:
                sdp = await self._gather(offer)
        if not self._closed:
            self._run(lambda: done(sdp))

    async def _gather(self, offer: str | None) -> str:
        servers = [
            {"urls": each.url, "username": each.username, "credential": each.password}
            for each in self._servers
        ]
        self._connection = connection = js.RTCPeerConnection.new(options(iceServers=servers))
        self._channel = connection.createDataChannel("table", options(negotiated=True, id=0))
        self._listen(self._channel.addEventListener)
        if offer:
            await connection.setRemoteDescription(options(type="offer", sdp=offer))
        await connection.setLocalDescription()
        for _ in range(int(GATHER_SECONDS / POLL_SECONDS)):
            if self._closed or connection.iceGatheringState == "complete":
                break
            await asyncio.sleep(POLL_SECONDS)
        return "" if self._closed else str(connection.localDescription.sdp)

    def _listen(self, change: Callable[[str, object], None]) -> None:
        # Not the connection's "failed": Chromium recovers from it when the other end wakes.
        for kind in ("open", "message", "close"):
            change(kind, self._handler)

    def _handle(self, event: Any) -> None:
        if event.type != "message":
            self._run(self.on_open if event.type == "open" else self.on_close)
        elif isinstance(text := event.data, str):
            self._run(lambda: self.on_message(text))
