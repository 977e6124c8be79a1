"""A fresh Chromium profile, and the sites to visit with it."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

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


def write_sites(folder):
    """Returns the folders of the app and of the stock page."""
    app, stock = folder / "app", folder / "stock"
    write_folder(app, load_site())
    write_folder(stock, {"index.html": STOCK_PAGE.encode()})
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", stock / "pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
    # With no cache headers, a browser trusts a file for a tenth of its age.
    last_week = time.time() - 7 * 24 * 60 * 60
    for path in folder.rglob("*"):
        os.utime(path, (last_week, last_week))
    return app, stock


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
