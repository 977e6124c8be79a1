"""Builds the site into the wheel, so that an installed `skull` needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version, build_data):
        self._scratch = TemporaryDirectory()
        if version == "editable":  # A checkout builds its site each time it is asked for.
            return
        sys.path.insert(0, str(Path(self.root, "src")))
        from skull.build.assemble import assemble
        from skull.build.errors import CommandError
        from skull.build.files import write_folder

        try:
            write_folder(Path(self._scratch.name), assemble(Path(self.root)))
        except CommandError as error:
            sys.exit(f"skull: {error}")
        build_data["force_include"][self._scratch.name] = "skull/cli/prebuilt"

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()
