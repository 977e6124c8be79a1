"""A host that gzips as GitHub Pages does, behind one slow line that all its connections share.

The limit is here because the browser's own throttle is set for each page, and so misses the
service worker.
"""

import gzip
import threading
import time
from functools import cache

from e2e.hosting import Handler, Site
from skull.build.files import read_folder

GZIP_LEVEL = 6
CHUNK_BYTES = 16_384


@cache
def gzipped(folder):
    return {name: gzip.compress(text, GZIP_LEVEL) for name, text in read_folder(folder).items()}


class SlowSite(Site):
    def __init__(self, folder, megabits):
        self.bodies = gzipped(folder)
        self._seconds_per_byte = 8 / (megabits * 1e6)
        self._free_at, self._line = 0.0, threading.Lock()
        super().__init__(folder, _SlowHandler)

    def carry(self, size):
        """Returns once the line has carried what was waiting, and then this many bytes."""
        with self._line:
            start = max(self._free_at, time.monotonic())
            self._free_at = done = start + size * self._seconds_per_byte
        time.sleep(max(0, done - time.monotonic()))


class _SlowHandler(Handler):
    def send_header(self, keyword, value):
        if keyword == "Content-Length" and self.name in self.server.bodies:
            super().send_header("Content-Encoding", "gzip")
            value = len(self.server.bodies[self.name])
        super().send_header(keyword, value)

    def copyfile(self, _source, outputfile):
        body = self.server.bodies[self.name]
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            self.server.carry(len(chunk))
            outputfile.write(chunk)
