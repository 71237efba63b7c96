"""The build's step: runs the engine that is being built, for the replies that a first visit paints."""

import os
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from tools.site.archives import pack, unpack
from tools.site.cache import cached, recipe
from tools.site.first_views.dailies import FIRST_DAY, LAST_DAY
from tools.site.runtime import engine_sources
from tools.workspace import CACHE, ROOT, digest, run


def first_replies(source: Path, catalogues: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, str]]:
    """Return the files by their paths, and the `replies` of web/src/platform/release.js.

    `catalogues` holds the engine's compiled catalogue for each language but English.
    """
    how_tos = sorted((source / "web" / "src" / "games").glob("*/how-to.json"))
    env = {
        "PYTHONPATH": os.pathsep.join([str(source / "engine"), str(ROOT)]),
        "PYTHONDONTWRITEBYTECODE": "1",
        "GRIDSHIFT_CACHE": str(CACHE),
    }
    inputs: list[bytes | str] = [
        pack(engine_sources(source)),
        recipe(*how_tos, *sorted(Path(__file__).parent.glob("*.py"))),
    ]

    def make() -> bytes:
        with NamedTemporaryFile() as archive:
            Path(archive.name).write_bytes(pack(catalogues))
            return run(sys.executable, "-m", "tools.site.first_views", archive.name, *how_tos, env=env)

    made = cached("first-views", [*inputs, pack(catalogues)], make)
    folder = f"replies/{digest(made)}"
    files = {f"{folder}/{name}": content for name, content in unpack(made).items()}
    return files, {"folder": folder, "from": str(FIRST_DAY), "until": str(LAST_DAY)}
