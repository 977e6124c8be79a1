"""Strict mypy sees a misspelling wherever two layers meet."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLANTED = {
    "ui/table/dock.py": ("scene.view.winners", "scene.view.winnerz"),
    "ui/table/turns.py": ("self._game.view(seat).legal", "self._game.view(seat).legl"),
    "ui/phones.py": ("pairing.invite(", "pairing.invte("),
    "ui/table/host.py": ("control(self.on_rematch,", 'control("tak-back",'),
    "ui/table/menu.py": ("control(self._invite, number,", "control(self._invite, seat.name,"),
    "pairing/protocol/phone_link.py": ("table.view(seat).legal", "table.view(seat).legl"),
}


def test_each_planted_error_fails_mypy(tmp_path):
    shadows = []
    for number, (name, (right, wrong)) in enumerate(PLANTED.items()):
        source, shadow = Path("src/skull", name), tmp_path / f"{number}.py"
        text = (ROOT / source).read_text(encoding="utf-8")
        assert right in text, name
        shadow.write_text(text.replace(right, wrong), encoding="utf-8")
        shadows += ["--shadow-file", source, shadow]
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", *shadows]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    faulted = {Path(line.split(":")[0]) for line in report.splitlines() if ": error:" in line}
    assert faulted == {Path("src/skull", name) for name in PLANTED}, report
