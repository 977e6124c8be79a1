"""Puts the site together: two folders named after their contents, and the files that name them."""

import base64
import hashlib
import html
import json
import re
from importlib.resources import files as package_files
from pathlib import Path, PurePosixPath

from ..ui.screens.home import first_paint
from ..ui.text.start_up import check_words, loader_words, page_words, preview_words
from .files import Files, fingerprint, media_type, read_folder, under
from .licences import licences
from .node import install_packages, run_script
from .pins import check_pins
from .runtime import runtime_files

_LIBRARIES = ("htpy", "markupsafe")
_INLINE = ("styles", "icons", "check", "loader", "worker", "favicon")
_TEMPLATES = {
    "index.html": "index.html",
    "pyscript.toml": "pyscript.toml",
    "manifest.webmanifest": "static/manifest.webmanifest",
}


def assemble(root: Path) -> Files:
    install_packages(root)
    check_pins(root / "node_modules")
    python = run_script(root, "pack.mjs", python_sources(root))
    app = run_script(root, "assets.mjs", read_folder(root / "static"))
    inline = {name: app.pop(name) for name in _INLINE}
    runtime = runtime_files(root / "node_modules", stdlib=python.pop("python_stdlib.zip"))
    xz = {name: python.pop(name) for name in list(python) if name.endswith(".xz")}
    app |= python

    folders = {"app": f"app-{fingerprint(app)}", "runtime": f"runtime-{fingerprint(runtime)}"}
    site = under(folders["app"], app) | under(folders["runtime"], runtime)
    packed = {name: xz[key] for name in site if (key := f"{PurePosixPath(name).name}.xz") in xz}
    templates = {name: _worded(root / source) for name, source in _TEMPLATES.items()}
    inline["home"] = first_paint().encode()
    inline["check"] = _with_words(inline["check"], check_words(_oldest_browsers(root)))
    inline["loader"] = _with_words(inline["loader"], loader_words())
    release = {"id": fingerprint(site | xz | templates | inline), **folders}

    values = {name: text.decode() for name, text in inline.items()} | folders
    values["release"] = release["id"]
    values["styles"] = _fill(values["styles"], folders)
    values["loader"] = _script(values["loader"], release, _needed_to_start(site), packed)
    site |= {name: _fill(text.decode(), values).encode() for name, text in templates.items()}
    site["sw.js"] = _script(values["worker"], release, site, packed).encode()
    for name, content in packed.items():
        del site[name]
        site[f"{name}.xz"] = content
    # Added last, so that the service worker does not list them and no visit downloads them.
    return site | _preview(root) | {"licences.txt": licences(root, _LIBRARIES)}


def python_sources(root: Path) -> Files:
    """All that may go to the browser. Of the libraries, only what the app imports does."""
    app = read_folder(root / "src" / "skull")
    shipped = (name for name in app if not name.startswith(("cli/", "build/")))
    sources = under("skull", {name: app[name] for name in shipped if not name.endswith(".pot")})
    for library in _LIBRARIES:
        sources |= under(library, read_folder(Path(str(package_files(library))), "**/*.py"))
    return sources


def _preview(root: Path) -> Files:
    words = {"words.json": json.dumps(preview_words()).encode()}
    return run_script(root, "preview.mjs", words | read_folder(root / "static", "icons.json"))


def _oldest_browsers(root: Path) -> list[str]:
    versions = json.loads((root / "static" / "browsers.json").read_bytes())
    return [f"{name} {version}" for name, version in versions.items()]


def _worded(template: Path) -> bytes:
    """With its sentences filled in, and its other names left."""
    text = template.read_text(encoding="utf-8")
    for name, words in page_words().items():
        escaped = html.escape(words) if template.suffix == ".html" else json.dumps(words)[1:-1]
        text = text.replace(f"{{{{{name}}}}}", escaped)
    return text.encode()


def _with_words(script: bytes, words: dict[str, str]) -> bytes:
    """As ES5, for the browser check's sake, and with nothing that could end its script element."""
    literal = json.dumps(words).replace("<", "\\u003c")
    return b"(function(WORDS){%s})(%s);" % (script, literal.encode())


def _needed_to_start(site: Files) -> Files:
    return {name: site[name] for name in site if name.startswith("runtime-") or "app.zip" in name}


def _script(code: str, release: dict[str, str], files: Files, packed: Files) -> str:
    """Sizes and digests are of the files as they are downloaded."""
    downloads = {name: packed.get(name, content) for name, content in files.items()}
    listed = [
        {
            "url": "./" if name == "index.html" else name,
            "packed": name in packed,
            "size": len(content),
            "type": media_type(name),
            "sha256": base64.b64encode(hashlib.sha256(content).digest()).decode(),
        }
        for name, content in downloads.items()
    ]
    return f"{{const RELEASE = {json.dumps({**release, 'files': listed})};\n{code}}}"


def _fill(template: str, values: dict[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template)
