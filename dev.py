"""Sets up whatever is missing, then runs one task. Needs only Python 3.11+ and Node 20+.

python3 dev.py serve [OPTIONS]   serve the app on port 3456, as `skull serve` does
python3 dev.py serve --rooms     the same with rooms, by a broker on port 3457 or --broker-port
python3 dev.py build DIR         write the static site to DIR
python3 dev.py test [OPTIONS]    every check and every test; the options go to pytest
python3 dev.py words             collect every sentence into the catalogue's template
python3 dev.py bench             measure start-up, taps and memory in Chromium
python3 dev.py browsers          games and backups in Firefox and WebKit, and phones in Firefox
python3 dev.py webkit            the part of that which needs only WebKit
python3 dev.py turn              pairing through STUN and TURN, by coturn on this machine
"""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
BROKER_PORT = 3457  # Fixed, since a site with another relay is another release.

CHECKS = {
    "ruff check": [BIN / "ruff", "check"],
    "ruff format": [BIN / "ruff", "format", "--check"],
    "mypy": [BIN / "mypy"],
    "lint-imports": [BIN / "lint-imports"],
}
BIOME = ["node", "node_modules/@biomejs/biome/bin/biome", "lint", "--error-on-warnings"]


def serve(options):
    parser = argparse.ArgumentParser("dev.py serve", add_help=False, allow_abbrev=False)
    parser.add_argument("--rooms", action="store_true")
    parser.add_argument("--broker-port", type=int, default=BROKER_PORT)
    own, options = parser.parse_known_args(options)
    if not 0 <= own.broker_port <= 65535:
        parser.error(f"{own.broker_port} is not a port from 0 to 65535")
    install(".")
    if own.rooms:
        options += ["--relay", start_broker(own.broker_port)]
    return hand_over(PYTHON, "-m", "skull.cli", "serve", *options)


def start_broker(port):
    """Gives its URL. It ends with this process, or with the command that this process becomes."""
    install_npm_packages()
    its_input, held_open = os.pipe()
    os.set_inheritable(held_open, os.name != "nt")  # Windows has no exec: this process stays.
    command = ["node", ROOT / "e2e" / "broker.mjs", str(port)]
    broker = subprocess.Popen(command, stdin=its_input, stdout=subprocess.PIPE, text=True)
    if not (url := broker.stdout.readline().strip()):
        sys.exit("Rooms need the broker. If its port is taken, choose another with --broker-port.")
    print(f"Rooms go through {url}, which only this machine can reach.", flush=True)
    return url


def build(options):
    install(".")
    return hand_over(PYTHON, "-m", "skull.cli", "build", *options)


def test(options):
    install(".[dev]")
    with ThreadPoolExecutor(1) as pool:  # The first build and mypy each keep one core busy.
        statuses = {name: pool.submit(run, *command) for name, command in CHECKS.items()}
        # Where Python is told to keep no bytecode, each command in a test would compile it all.
        run(PYTHON, "-m", "compileall", "-q", "src")
        install_npm_packages()
        install_chromium()
        statuses["biome lint"] = pool.submit(run, *BIOME)
    failed = [name for name, status in statuses.items() if status.result()]
    status = run(PYTHON, "-m", "pytest", "-n", "3", "--dist", "worksteal", *options)
    for name in failed:
        print(f"Failed: {name}")
    return status or len(failed)


def words(_options):
    install(".[dev]")
    return run(PYTHON, "-m", "skull.build.i18n.catalogue")


def bench(options):
    install(".[dev]")
    install_chromium()
    return run(PYTHON, "-m", "benchmarks.speed", *options)


def browsers(options):
    if not (shutil.which("firefox-esr") or shutil.which("firefox")):
        install_system_packages("firefox-esr")
    install(".[dev]")
    install_chromium()
    return check_engines(["e2e/engines/phones.py", *options])


def webkit(options):
    return check_engines(["-k", "not firefox", *options])


def check_engines(options):
    install(".[dev]")
    if not all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth"))):
        install_system_packages("webkit2gtk-driver", "xvfb", "xauth")
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24"]
    return run_on_loopback("e2e/engines/checks.py", *options, screen=screen)


def turn(options):
    install(".[dev]")
    install_chromium()
    if not shutil.which("turnserver"):
        install_system_packages("coturn")
        print("The tests run their own coturn. If the package started a service, you may stop it.")
    return run_on_loopback("e2e/engines/turn.py", *options)


def run_on_loopback(*options, screen=()):
    install_npm_packages()  # While the registry is still in reach.
    return run(
        PYTHON, "-m", "e2e.engines.loopback", *screen, PYTHON, "-m", "pytest", "-v", *options
    )


def install(target):
    """Makes .venv and installs the project in it, again whenever pyproject.toml changes."""
    if not (shutil.which("pip", path=BIN) or run(sys.executable, "-m", "venv", VENV) == 0):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    stamp = VENV / ("installed-dev" if "dev" in target else "installed")
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if not stamp.is_file() or stamp.read_bytes() != wanted:
        require(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target)
        stamp.write_bytes(wanted)


def install_npm_packages():
    """By building once, which also spares the tests from racing each other to do it."""
    require(PYTHON, "-m", "skull.cli", "build", ROOT / "build" / "site")


def install_chromium():
    """One on the PATH, else Playwright's, else the system's package."""
    if chromium_starts():
        return
    if (
        run(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
        or not chromium_starts()
    ):
        install_system_packages("chromium")
        # Quicker for the tests, but only Debian has it.
        run(*apt_get(), "install", "-y", "--no-install-recommends", "chromium-headless-shell")
        if not chromium_starts():
            sys.exit("Chromium is installed but does not start, so the browser tests cannot run.")


def chromium_starts():
    probe = [PYTHON, "-c", "from e2e.hosting import try_chromium; try_chromium()"]
    return subprocess.run(probe, cwd=ROOT, capture_output=True).returncode == 0


def install_system_packages(*packages):
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(packages)} with your package manager, then try again.")
    apt = apt_get()
    run(*apt, "update")  # One unreachable source need not stop the install.
    require(*apt, "install", "-y", "--no-install-recommends", *packages, "fonts-dejavu-core")


def apt_get():
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]


def run(*command):
    print("$", Path(command[0]).name, *command[1:], flush=True)
    return subprocess.run(command, cwd=ROOT).returncode


def require(*command):
    if status := run(*command):
        sys.exit(status)


def hand_over(*command):
    """Becomes the command, in the caller's folder, so that stopping this process stops it."""
    if os.name == "nt":
        return subprocess.run(command).returncode
    return os.execv(command[0], command)


def main():
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later.")
    every = (serve, build, test, words, bench, browsers, webkit, turn)
    tasks = {task.__name__: task for task in every}
    name, *options = sys.argv[1:] or [None]
    if name not in tasks:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    try:
        return tasks[name](options)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
