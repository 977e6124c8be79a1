"""Loads the `mqtt` package."""

from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import js_import

_failures = 0


async def load_mqtt() -> Any:
    """Raises `JsException` if it cannot be fetched."""
    global _failures
    # Chromium remembers that an import failed, so the next one needs another URL.
    tried = _failures
    url = js.window.skull.asset("mqtt.js") + (f"?retry={tried}" if tried else "")
    try:
        return (await js_import(url))[0]
    except JsException:
        _failures = tried + 1
        raise
