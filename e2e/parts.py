"""The parts of the site, which each process gathers once."""

import lzma
from functools import cache

from skull.cli.site import load_parts

built_parts = cache(load_parts)


@cache
def unpacked_parts():
    """With no xz in the start, a quarter of which is unpacking."""

    def unpacked(files):
        return dict(
            (name.removesuffix(".xz"), lzma.decompress(content))
            if name.endswith(("app.zip.xz", "stdlib.zip.xz", "wasm.xz"))
            else (name, content)
            for name, content in files.items()
        )

    parts = built_parts()
    return parts._replace(app=unpacked(parts.app), runtime=unpacked(parts.runtime))
