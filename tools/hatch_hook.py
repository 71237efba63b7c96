"""Adds the built site to the wheel that pip installs, so that `gridshift play` needs no Node."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads build/site, as a clone does.
        if version == "editable":
            return
        self._scratch = tempfile.TemporaryDirectory()
        site = Path(self._scratch.name, "site")
        subprocess.run([sys.executable, "dev", "build", "--out", site], cwd=self.root, check=True)
        build_data["force_include"][str(site)] = "gridshift/hosting/site"
