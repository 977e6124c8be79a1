"""Debian's coturn on 127.0.0.1, and a stand-in for a router in front of it."""

import selectors
import shutil
import socket
import subprocess
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from e2e.engines.visitor import until

HOST, USER, PASSWORD = "127.0.0.1", "guest", "open-sesame"
ROUTER = "127.0.0.2"
_LARGEST_DATAGRAM = 65_535


@contextmanager
def coturn(folder: Path) -> Iterator[int]:
    """Gives its port, for STUN and TURN over both UDP and TCP."""
    program = shutil.which("turnserver")
    assert program, "coturn is not installed: apt-get install coturn"
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    settings = (
        *(f"listening-ip={HOST}", f"listening-port={port}", f"relay-ip={HOST}"),
        *("lt-cred-mech", "realm=skull.test", f"user={USER}:{PASSWORD}", "allow-loopback-peers"),
        *("no-cli", "no-tls", "no-dtls", "no-rfc5780", "relay-threads=1", "log-file=stdout"),
        *(f"pidfile={folder / 'pid'}", f"userdb={folder / 'users'}"),
    )
    config = folder / "turnserver.conf"
    config.write_text("\n".join(settings) + "\n")
    with subprocess.Popen([program, "-c", config]) as process:

        def listens() -> bool:
            assert process.poll() is None, "coturn did not start"
            with suppress(ConnectionError), socket.create_connection((HOST, port)):
                return True
            return False

        try:
            until(listens, "coturn to start")
            yield port
        finally:
            process.kill()


@contextmanager
def behind_a_router(port: int) -> Iterator[int]:
    """Gives a UDP port that leads to `port`, where each sender seems to be at `ROUTER`.

    A browser leaves out a server-reflexive address that is the same as its own.
    """
    stopped = threading.Event()
    with ExitStack() as sockets, selectors.DefaultSelector() as selector:

        def listen(host: str, sender: object = None) -> socket.socket:
            new = sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            new.bind((host, 0))
            selector.register(new, selectors.EVENT_READ, sender)
            return new

        inside, outside = listen(HOST), {}

        def forward() -> None:
            while not stopped.is_set():
                for key, _ in selector.select(0.05):
                    data, sender = key.fileobj.recvfrom(_LARGEST_DATAGRAM)
                    if key.fileobj is not inside:
                        inside.sendto(data, key.data)
                        continue
                    if sender not in outside:
                        outside[sender] = listen(ROUTER, sender)
                    outside[sender].sendto(data, (HOST, port))

        thread = threading.Thread(target=forward)
        thread.start()
        try:
            yield inside.getsockname()[1]
        finally:
            stopped.set()
            thread.join()
