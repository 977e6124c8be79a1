"""What the repository tells git and GitHub."""

import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIRST_ON_NODE_24 = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "configure-pages": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


def test_git_set_up_as_on_windows_checks_out_the_same_bytes(tmp_path):
    files = [".gitattributes", "index.html", "docs/table.png"]
    (tmp_path / "docs").mkdir()
    for name in files:
        shutil.copy(ROOT / name, tmp_path / name)
    for step in ("init", "add .", "checkout-index --all --prefix=copy/"):
        git = ["git", "-c", "core.autocrlf=true", *step.split()]
        subprocess.run(git, cwd=tmp_path, capture_output=True, check=True)
    for name in files:
        assert (tmp_path / "copy" / name).read_bytes() == (ROOT / name).read_bytes()


def test_no_action_in_the_pages_workflow_runs_on_node_20():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    majors = dict(re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow))
    assert majors.keys() == FIRST_ON_NODE_24.keys()
    assert [name for name in majors if int(majors[name]) < FIRST_ON_NODE_24[name]] == []
