"""Keeps the result of each slow step under a hash of all that went into it."""

import time
from collections.abc import Callable
from pathlib import Path

from tools.workspace import CACHE, ROOT, digest

KEEP_SECONDS = 14 * 24 * 3600


def cached(step: str, inputs: list[bytes | str], make: Callable[[], bytes]) -> bytes:
    """`make()`, unless it has run with these inputs. The caller holds the build's lock."""
    path = CACHE / f"{step}-{digest(*inputs)}.cached"
    if path.is_file():
        path.touch()
        return path.read_bytes()
    content = make()
    # A build that is killed half way must not leave half a result.
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
    return content


def recipe(*code: str | Path) -> str:
    """An input that changes with a step's own code and with the locked tools."""
    files = (*map(Path, code), ROOT / "uv.lock", ROOT / "web" / "package-lock.json")
    return digest(*(file.read_bytes() for file in files))


def forget_unused() -> None:
    for path in CACHE.glob("*.cached"):
        if path.stat().st_mtime < time.time() - KEEP_SECONDS:
            path.unlink()
