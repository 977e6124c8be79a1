"""WebKitGTK: the engine of every browser on an iPad, in a window on Linux."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from e2e.engines.visitor import Visitor

_CATCH_DOWNLOAD = """
    window.caught = null;
    const { createObjectURL } = URL;
    const blobs = new Map();
    URL.createObjectURL = (blob) => {
        const url = createObjectURL(blob);
        blobs.set(url, blob);
        return url;
    };
    HTMLAnchorElement.prototype.click = async function () {
        caught = [this.download, await blobs.get(this.href).text()];
    };
"""


class _WebKitVisitor(Visitor):
    def download(self, button: str) -> Path:
        """Takes the file from its link: WebDriver cannot answer the browser's Save dialog."""
        self.run(_CATCH_DOWNLOAD)
        self.press(button)
        name, text = self.until("return caught")
        (self.downloads / name).write_text(text, encoding="utf-8")
        return self.downloads / name


@contextmanager
def webkit(folder: Path) -> Iterator[Visitor]:
    # Without a path, Selenium would look for a driver on the internet.
    driver = shutil.which("WebKitWebDriver")
    assert driver, "WebKitWebDriver is not on the PATH"
    with webdriver.WebKitGTK(service=Service(driver)) as browser:
        yield _WebKitVisitor(browser, folder)
