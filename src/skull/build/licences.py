"""The notices that must travel with the fonts and libraries in the site."""

from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

_NPM_LICENCES = (
    "@fontsource/lexend/LICENSE",
    "@fontsource/pirata-one/LICENSE",
    "@pyscript/core/LICENSE",
    "idiomorph/LICENSE",
    "qr/LICENSE-MIT",
)


def licences(root: Path, libraries: Iterable[str]) -> bytes:
    texts = {"Credits": root / "docs" / "credits.md", "This app": root / "LICENSE"}
    texts |= {name.rpartition("/")[0]: root / "node_modules" / name for name in _NPM_LICENCES}
    for library in libraries:
        files = distribution(library).files or ()
        texts[library] = next(Path(file.locate()) for file in files if file.stem == "LICENSE")
    notices = {title: path.read_bytes() for title, path in texts.items()}
    notices["xz-decompress"] = _xz_notice(root)
    return b"\n\n".join(f"==== {title} ====\n\n".encode() + text for title, text in notices.items())


def _xz_notice(root: Path) -> bytes:
    """The package has no licence file. Its script opens with the copyright lines."""
    script = (root / "node_modules/xz-decompress/dist/package/xz-decompress.js").read_bytes()
    mit = (root / "LICENSE").read_bytes()
    return script[: script.index(b"*/") + 2] + b"\n\n" + mit[mit.index(b"Permission is") :]
