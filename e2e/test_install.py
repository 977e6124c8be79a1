"""`pip install` from git, and the `skull` command that it gives, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest

from e2e.driver import open_app, play_to_end, start_game
from e2e.hosting import HOME_NETWORK_HOST

pytestmark = pytest.mark.usefixtures("hurried")

ROOT = Path(__file__).parents[1]
GENERATED = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist")


def not_committed(folder, names):
    return GENERATED(folder, names) | ({"build"} if Path(folder) == ROOT else set())


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(ROOT, folder, ignore=not_committed)
    # Every step of the build still runs, but need not compile and compress all of Python again.
    for modules in ROOT.glob("build/cache/modules-*"):
        shutil.copytree(modules, folder / modules.relative_to(ROOT))
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    run(*git, "init")
    run(*git, "add", "--force", ".")
    run(*git, "-c", "commit.gpgsign=false", "commit", "-m", "Test")
    return f"git+{folder.as_uri()}"


def install(url, folder):
    """By way of a wheel, as pip does anyway, so that one build tests both."""
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, url)
    venv.create(folder / "venv")
    run(*pip, "--python", folder / "venv", "install", *folder.glob("*.whl"))
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin")


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_an_install_from_git_builds_and_serves_over_plain_http_without_node(tmp_path, page):
    scripts = install(git_url(tmp_path / "repository"), tmp_path)
    skull = scripts / "skull"
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PATH": str(scripts), "PYTHONPATH": ""}}

    run(skull, "build", "site", "--url", "https://example.org/skull", **elsewhere)
    assert b"https://example.org/skull/preview.png" in (tmp_path / "site/index.html").read_bytes()
    assert {"index.html", "pyscript.toml"} <= {path.name for path in (tmp_path / "site").iterdir()}

    run(skull, "build", "rooms", "--relay", "wss://relay.example.org/mqtt", **elsewhere)
    page_with_rooms = (tmp_path / "rooms/index.html").read_text(encoding="utf-8")
    assert "connect-src 'self' wss://relay.example.org\"" in page_with_rooms
    for name in ("rooms.zip.xz", "mqtt.js"):
        assert list(tmp_path.glob(f"rooms/app-*/{name}"))
        assert not list(tmp_path.glob(f"site/app-*/{name}"))

    with serving(skull, "--port", "0", "--no-open", **elsewhere) as url:
        open_app(page, url.replace("127.0.0.1", HOME_NETWORK_HOST))
        assert not page.evaluate("isSecureContext")
        start_game(page, "skull", players=3)
        play_to_end(page)
