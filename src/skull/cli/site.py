"""Where the commands get the site from."""

from pathlib import Path

from ..build.assemble import assemble
from ..build.errors import CommandError
from ..build.files import Files, read_folder

_PREBUILT = Path(__file__).with_name("prebuilt")
_CHECKOUT = Path(__file__).resolve().parents[3]


def load_site() -> Files:
    """A wheel carries the site ready-made; a checkout builds it from what is there now."""
    if _PREBUILT.is_dir():
        return read_folder(_PREBUILT)
    if not (_CHECKOUT / "pyscript.toml").is_file():
        raise CommandError("this installation has no site in it. Install it again with pip.")
    return assemble(_CHECKOUT)
