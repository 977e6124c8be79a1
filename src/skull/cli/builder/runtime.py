"""The parts of PyScript and Pyodide that this app loads."""

import json
import re
from pathlib import Path

from ..files import Files, read_folder, under


def runtime_files(node_modules: Path, stdlib: bytes) -> Files:
    pyodide = _pyodide(node_modules / "pyodide") | {"python_stdlib.zip": stdlib}
    pyscript = _pyscript(node_modules / "@pyscript" / "core" / "dist")
    return under("pyodide", pyodide) | under("pyscript", pyscript)


def _pyodide(package: Path) -> Files:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    lock = json.loads((package / "pyodide-lock.json").read_bytes())
    # The lock file lists hundreds of packages on a CDN, and the app installs none.
    no_packages = json.dumps({"info": lock["info"], "packages": {}}).encode()
    return {name: (package / name).read_bytes() for name in names} | {
        "pyodide-lock.json": no_packages
    }


def _pyscript(dist: Path) -> Files:
    """The core, its TOML parser, and the error plugin, which loads even when it is turned off."""
    core = read_folder(dist, "core*.js")
    wanted = re.findall(rb'import\("\./((?:toml|error)-[\w-]+\.js)"\)', b"".join(core.values()))
    return core | {name: (dist / name).read_bytes() for name in map(bytes.decode, wanted)}
