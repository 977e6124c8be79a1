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
    return b"\n\n".join(
        f"==== {title} ====\n\n".encode() + path.read_bytes() for title, path in texts.items()
    )
