"""A headless Firefox with a new profile, which talks to nothing but loopback."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.remote.file_detector import UselessFileDetector

from e2e.engines.marionette import Marionette
from e2e.engines.visitor import Visitor, until
from e2e.hosting import HOME_NETWORK_HOST

_SWITCHED_OFF = (
    "app.normandy.enabled",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "dom.security.https_first",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "toolkit.telemetry.enabled",
)
_PREFERENCES = dict.fromkeys(_SWITCHED_OFF, False) | {
    "app.update.disabledForTesting": True,
    "browser.download.folderList": 2,  # The folder in `browser.download.dir`.
    "browser.region.network.url": "",
    "marionette.port": 0,  # Any free one, which Firefox notes in the profile.
    # WebRTC on 127.0.0.1, by that address, which a page sees only if it may use the camera.
    "media.navigator.permission.disabled": True,
    "media.navigator.streams.fake": True,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "permissions.default.camera": 1,
    "network.dns.disabled": True,
    "network.dns.localDomains": HOME_NETWORK_HOST,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@contextmanager
def firefox(folder: Path) -> Iterator[Visitor]:
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on the PATH"
    profile, downloads = _new_profile(folder)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    environment = os.environ | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with subprocess.Popen(command, env=environment) as process:
        try:
            note = profile / "MarionetteActivePort"
            port = until(lambda: note.is_file() and note.read_text(), "Firefox to start")
            with webdriver.Remote(
                Marionette(int(port)), options=ArgOptions(), file_detector=UselessFileDetector()
            ) as browser:
                yield Visitor(browser, downloads, process.pid)
        finally:
            process.terminate()


def _new_profile(folder: Path) -> tuple[Path, Path]:
    profile, downloads = folder / "profile", folder / "downloads"
    profile.mkdir()
    downloads.mkdir()
    preferences = _PREFERENCES | {"browser.download.dir": str(downloads)}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines), encoding="utf-8")
    return profile, downloads
