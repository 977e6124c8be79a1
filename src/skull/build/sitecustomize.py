"""Shipped in the browser's standard library, where Python runs it before any other import."""

import gc
import sys
import zipimport
from importlib.util import find_spec, module_from_spec

gc.disable()  # Until the app has started: nearly all that is made before then is kept.

_DEFERRED = ("_colorize", "tokenize")
"""Pyodide imports these as it starts, but uses them only for errors."""


def _get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """The stock method loads the whole module to learn its name, so each import is done twice.

    Every zip here holds only bytecode, which leaves two possible names.
    """
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


zipimport.zipimporter.get_filename = _get_filename  # type: ignore[method-assign]


def _defer(name: str) -> None:
    """Runs the module when one of its names is first wanted.

    `importlib.util.LazyLoader` would not do: an import statement is enough to wake its modules.
    """
    spec = find_spec(name)
    if spec is None or spec.loader is None:
        return
    loader, module = spec.loader, module_from_spec(spec)

    def wake(attribute: str) -> object:
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = wake
    sys.modules[name] = module


for _name in _DEFERRED:
    _defer(_name)
