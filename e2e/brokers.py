"""MQTT brokers on loopback, and a site that names them."""

import getpass
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from e2e.parts import built_parts, unpacked_parts
from skull.build.files import write_folder
from skull.build.node import install_packages
from skull.build.site.finish import finish

HERE = Path(__file__).parent
HOST = "127.0.0.1"
START_SECONDS = 60


def site_with(relays, folder, *, unpacked=False):
    """Writes the site that `skull build --relay` would, and returns its folder."""
    write_folder(folder, finish(unpacked_parts() if unpacked else built_parts(), relays))
    return folder


class _Broker:
    """Runs inside a `with` block. After `stop`, `start` listens on the same port again."""

    port = 0
    _process = None

    @property
    def url(self):
        return f"ws://{HOST}:{self.port}"

    def start(self):
        raise NotImplementedError

    def stop(self):
        """As a crash would: it says nothing to its clients."""
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()


class Aedes(_Broker):
    """`options` are those of broker.mjs."""

    def __init__(self, *options):
        self._options = options

    def start(self):
        assert not self._process, "it is running"
        install_packages(HERE.parent)
        command = ["node", HERE / "broker.mjs", str(self.port), *self._options]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        url = self._process.stdout.readline()
        assert url, "the broker did not start"
        self.port = int(url.rpartition(b":")[2])


class Mosquitto(_Broker):
    """Debian's. `settings` are more lines for its configuration, after those of the listener."""

    def __init__(self, settings="allow_anonymous true"):
        self._settings = settings

    def start(self):
        assert not self._process, "it is running"
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        assert program, "Mosquitto is not installed: apt-get install mosquitto"
        self.port = self.port or _free_port()
        with tempfile.TemporaryDirectory() as folder:
            config, log = Path(folder, "mosquitto.conf"), Path(folder, "log")
            config.write_text(self._config(Path(folder)))
            with log.open("w") as output:
                self._process = subprocess.Popen([program, "-c", config], stderr=output)
            assert self._came_up(), log.read_text()

    def _config(self, folder):
        lines = (
            f"user {getpass.getuser()}",  # Started by root, it would become another user.
            f"listener 0 {folder / 'socket'}",  # 2.0.11 will not start with only WebSockets.
            f"listener {self.port} {HOST}",
            "protocol websockets",
            "socket_domain ipv4",  # Without it, libwebsockets listens on every address.
            self._settings,
        )
        return "\n".join(lines) + "\n"

    def _came_up(self):
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(ConnectionError), socket.create_connection((HOST, self.port)):
                return True
            time.sleep(0.02)
        return False


BROKER = {"aedes": Aedes, "mosquitto": Mosquitto}[os.environ.get("SKULL_TEST_BROKER", "aedes")]


def _free_port():
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]
