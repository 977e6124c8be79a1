"""Runs in Pyodide: compiles the app, and as much of the standard library as it can reach."""

import hashlib
import io
import marshal
import sys
import zipfile
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import NamedTuple

from .imports import closure, imports_in, module_name
from .stdlib import LEFT_OUT, UNSEEN, is_within

_INPUT, _OUTPUT, _CACHE = Path("/input"), Path("/output"), Path("/cache")
# Flags that say "never compare me with a source file", then the unused hash of that file.
_PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


class Compiled(NamedTuple):
    pyc: bytes
    imports: list[str]


class Compiler:
    """Remembers its work between builds, so that an edit costs one module's compilation."""

    def __init__(self, sources: dict[str, bytes]) -> None:
        tools = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*")))
        self._store = _CACHE / f"bytecode-{_digest(sys.version.encode())}-{_digest(tools)}"
        self._store.mkdir(exist_ok=True)
        self._sources = sources

    def __call__(self, path: str) -> Compiled:
        source = self._sources[path]
        kept = self._store / _digest(path.encode() + source)
        try:
            return Compiled(*marshal.loads(kept.read_bytes()))
        except (OSError, EOFError):  # Not there, or another build is halfway through writing it.
            # The app keeps its assertions, so that it behaves as it does under test.
            optimize = 0 if path.startswith("skull/") else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            result = Compiled(_PYC_HEADER + marshal.dumps(code), sorted(imports_in(source, path)))
            kept.write_bytes(marshal.dumps(tuple(result)))
            return result


def pack(pyscript: dict[str, str]) -> None:
    app = {
        str(path.relative_to(_INPUT)): path.read_bytes()
        for path in _INPUT.rglob("*")
        if path.is_file()
    }
    library = _stock_library() | {f"pyscript/{name}": pyscript[name].encode() for name in pyscript}
    library["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
    compiler = Compiler(library | app)
    paths = {module_name(path): path for path in library | app if path.endswith(".py")}

    shipped = {path: app[path] for path in app if path.startswith("skull/") and path[-3:] != ".py"}
    for name in _reachable(paths, compiler):
        if not FrozenImporter.find_spec(name):  # The interpreter has its own copy of those.
            shipped[f"{paths[name]}c"] = compiler(paths[name]).pyc

    archives: dict[str, dict[str, bytes]] = {"app": {}, "pairing": {}, "python_stdlib": {}}
    for path, content in shipped.items():
        archives[_archive_for(path, app)][path] = content
    for name, files in archives.items():
        (_OUTPUT / f"{name}.zip").write_bytes(_zipped(files))


def _reachable(paths: dict[str, str], compiler: Compiler) -> set[str]:
    own = [name for name in paths if is_within(name, {"skull"})]
    asked_for = {imported for name in own for imported in compiler(paths[name]).imports}
    left_out = {
        package for package in LEFT_OUT if not any(is_within(name, {package}) for name in asked_for)
    }

    def imports_of(name: str) -> list[str] | None:
        shipped = name in paths and not is_within(name, left_out)
        return compiler(paths[name]).imports if shipped else None

    return closure([*own, *UNSEEN], imports_of)


def _archive_for(path: str, app: dict[str, bytes]) -> str:
    if path.startswith("skull/pairing/"):
        return "pairing"
    return "app" if path in app or path.removesuffix("c") in app else "python_stdlib"


def _stock_library() -> dict[str, bytes]:
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stock:
        return {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}


def _zipped(files: dict[str, bytes]) -> bytes:
    """In name order and without dates, so that the same sources give the same release."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
