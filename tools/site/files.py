"""A site in the making. A path with a hash in it never changes its content, so it is cached for good."""

import hashlib
from pathlib import PurePosixPath
from typing import Any

from gridshift.hosting.headers import content_type
from tools.workspace import digest


class Files(dict[str, bytes]):
    def add_hashed(self, folder: str, name: str, content: bytes) -> str:
        file = PurePosixPath(name)
        return self._add(f"{folder}/{file.stem}-{digest(content)}{file.suffix}", content)

    def add_in_hashed_folder(self, folder: str, name: str, content: bytes) -> str:
        """For a file whose name has a meaning, as a wheel's has."""
        return self._add(f"{folder}/{digest(content)}/{name}", content)

    def _add(self, path: str, content: bytes) -> str:
        self[path] = content
        return path

    def fingerprint(self) -> str:
        return digest(*(part for path in sorted(self) for part in (path, self[path])))

    def listing(self) -> list[dict[str, Any]]:
        """The `SiteFile`s of web/src/sw/download.js."""
        return [
            {
                "path": "./" if path == "index.html" else path,
                "type": content_type(path),
                "size": len(content),
                "sha256": hashlib.sha256(content).hexdigest(),
            }
            for path, content in sorted(self.items())
        ]
