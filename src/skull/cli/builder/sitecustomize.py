"""Shipped in the browser's standard library, where Python runs it before any other import."""

import zipimport


def _get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """The stock method loads the whole module to learn its name, so each import is done twice.

    Every zip here holds only bytecode, which leaves two possible names.
    """
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


zipimport.zipimporter.get_filename = _get_filename  # type: ignore[method-assign]
