"""The parts of PyScript and Pyodide that this app loads, and the check of their versions.

Both are patched, in the files of `PATCHES`. A patch must prevent a failure, shrink the download,
or gain at least 3% of a start. The first kind is explained where it is made. The others:

- A smaller download: the trimmed standard library, only the chunks of PyScript that load, a lock
  file with no packages, and an empty configuration for MicroPython. PyScript's Python package is
  cut from its core and shipped as bytecode, so it is not compiled at each start either.
- Importing straight from the zips saves about 4% of a start's instructions, as Valgrind counts
  them with Pyodide under Node.
- Preloading both packages' scripts takes about 5% off a later start. Putting off three unused
  modules and the garbage collector takes about 6%. Each figure compares the fastest of nine
  interleaved starts in Chromium, with and without.

To upgrade, change the version with `npm install --save-exact`, check each patch against it, name
it in `WRITTEN_FOR`, and run `dev.py test` and `dev.py browsers`.
"""

import json
import re
from pathlib import Path

from .. import CommandError
from ..files import Files, read_folder, under

WRITTEN_FOR = {
    "@pyscript/core": "0.7.31",
    # 314.0.8 compiles wasm-gc on iPads and iPhones, which crashes or hangs iOS 18.
    "pyodide": "314.0.7",
}
PATCHES = (
    "index.html",
    "static/python.js",
    "src/skull/build/runtime/sitecustomize.py",
    "src/skull/build/runtime/stdlib.py",
    "src/skull/build/runtime/packages.py",
    "src/skull/build/runtime/bytecode.mjs",
)
"""These reach into the two packages, and can fail in silence when their insides change."""
_PYTHON_PACKAGE = re.compile(rb'\{pyscript:\{(?:"\w+\.py":"(?:[^"\\]|\\.)*",?)+\}\}')
_CHANGED = b"// Changed from PyScript's release: its Python package is shipped apart, compiled.\n"


def check_pins(node_modules: Path) -> None:
    """Stops a build with a version that the patches were not written for."""
    for package, wanted in WRITTEN_FOR.items():
        found = json.loads((node_modules / package / "package.json").read_bytes())["version"]
        if found != wanted:
            raise CommandError(
                f"{package} is {found}, but the build's patches were written for {wanted}. "
                f"Check {', '.join(PATCHES)} against the new version, "
                "then name it in src/skull/build/runtime/packages.py and run the tests."
            )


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
    code = b"".join(core.values()).decode()
    wanted = [*_chunks("toml", code), *_chunks("error", code)]
    return _without_python(core) | {name: (dist / name).read_bytes() for name in wanted}


def _without_python(core: Files) -> Files:
    """The core would write its Python package out at every start. The library's zip has it."""
    for name, code in core.items():
        if found := _PYTHON_PACKAGE.search(code):
            return core | {name: _CHANGED + code[: found.start()] + b"{}" + code[found.end() :]}
    raise CommandError(
        "found no Python package in PyScript's core. "
        "Update the pattern in src/skull/build/runtime/packages.py."
    )


def _chunks(stem: str, code: str) -> list[str]:
    """The files that `code` imports on demand, whose names are `stem` and a hash."""
    if names := re.findall(rf'import\("\./({stem}-[\w-]+\.js)"\)', code):
        return names
    raise CommandError(
        f"found no import of {stem}-HASH.js in PyScript's core, so the site would not start. "
        "Update the pattern in src/skull/build/runtime/packages.py."
    )
