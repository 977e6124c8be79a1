"""The browser's side of the ports of direct pairing."""

from collections.abc import Sequence

import js

from ...phones.direct.servers import Server
from ..camera import BrowserCamera
from .peer import BrowserPeer


class WebRtcAdapter(BrowserCamera):
    @property
    def address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    @property
    def has_webrtc(self) -> bool:
        return callable(getattr(js, "RTCPeerConnection", None))

    def peer(self, servers: Sequence[Server]) -> BrowserPeer:
        return BrowserPeer(servers)
