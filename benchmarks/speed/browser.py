"""A fresh Chromium profile, and the sites to visit with it."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from e2e.hosting import chromium_options
from skull.build.files import write_folder
from skull.cli.site import load_site

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body data-screen="loading">
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.body.dataset.screen = "home"
</script>
"""
# It has the app's hooks, so that the same code taps it and times it.
BUTTON_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>One button</title>
<link rel="icon" href="data:,">
<body data-screen="home">
<div id="app"><button data-next>0</button></div>
<script>
let count = 0;
window.skull = { morph: (element, text) => (element.firstChild.textContent = text) };
app.onclick = () => skull.morph(app, ++count);
</script>
"""


class Sites(NamedTuple):
    app: Path
    stock: Path
    button: Path


def write_sites(folder):
    app, stock, button = sites = Sites(*(folder / name for name in Sites._fields))
    write_folder(button, {"index.html": BUTTON_PAGE.encode()})
    write_folder(app, load_site())
    write_folder(stock, {"index.html": STOCK_PAGE.encode()})
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
    # With no cache headers, a browser trusts a file for a tenth of its age.
    last_week = time.time() - 7 * 24 * 60 * 60
    for path in folder.rglob("*"):
        os.utime(path, (last_week, last_week))
    return sites


@contextmanager
def tablet(playwright):
    """On disk, because a private window keeps neither large files nor compiled code."""
    with (
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 1024, "height": 768}, has_touch=True, **chromium_options()
        ) as context,
    ):
        context.set_default_timeout(120_000)
        yield context
