"""Chromium and the site together in a network namespace that has loopback alone.

WebRTC sends from every adapter that it finds, so this keeps the tests' traffic on the machine.
Playwright runs this module in place of the browser, and talks to the browser through pipes.
"""

import shlex
import shutil
import socket
import struct
import subprocess
import sys
from pathlib import Path

from e2e.hosting import Site

UNSHARE = ["unshare", "--map-root-user", "--net"]
PLAYWRIGHT_PIPES = (3, 4)
SIOCSIFFLAGS, IFF_UP = 0x8914, 1


def can_isolate():
    probe = [*UNSHARE, sys.executable, "-m", __name__]
    root = Path(__file__).parent.parent
    return bool(shutil.which("unshare")) and not subprocess.run(probe, cwd=root).returncode


def write_launcher(folder, built_site, chromium):
    """An executable for Playwright. Once it runs, `folder/url` holds the site's address."""
    command = [*UNSHARE, sys.executable, "-m", __name__, built_site, folder / "url", chromium]
    root = shlex.quote(str(Path(__file__).parent.parent))
    launcher = folder / "chromium"
    launcher.write_text(f'#!/bin/sh\ncd {root}\nexec {shlex.join(map(str, command))} "$@"\n')
    launcher.chmod(0o755)
    return launcher


def bring_up_loopback():
    import fcntl  # Windows has none, and never gets here.

    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def run_browser(built_site, url_file, *command):
    with Site(Path(built_site)) as site:
        Path(url_file).write_text(site.url)
        return subprocess.run(command, pass_fds=PLAYWRIGHT_PIPES).returncode


if __name__ == "__main__":
    bring_up_loopback()
    sys.exit(run_browser(*sys.argv[1:]) if sys.argv[1:] else 0)
