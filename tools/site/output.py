"""Writes a site, with a brotli copy beside each file that gains from one, and swaps it into place."""

import ctypes
import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import brotli

from tools.site.archives import CAN_COMPILE
from tools.site.cache import cached
from tools.workspace import ToolError, say

ALREADY_COMPRESSED = r"\.png$|\.woff2$|^replies/"
SLOW_TO_COMPRESS = 5_000_000
BEST_QUALITY, QUICK_QUALITY = 11, 5


def check_replaceable(directory: Path) -> None:
    is_site = (directory / "service-worker.js.br").is_file()
    if directory.exists() and not is_site and (not directory.is_dir() or any(directory.iterdir())):
        raise ToolError(f"{directory} holds something other than a built site, so it is left alone.")


def write_site(files: dict[str, bytes], directory: Path, *, quick: bool = False) -> None:
    # A site of source misses the size budget anyway, so the best quality is not worth the wait.
    quality = BEST_QUALITY if CAN_COMPILE and not quick else QUICK_QUALITY
    compressible = [path for path in files if not re.search(ALREADY_COMPRESSED, path)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        packed = pool.map(lambda path: _brotli(files[path], quality), compressible)
        files = files | {f"{path}.br": content for path, content in zip(compressible, packed, strict=True)}
    directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=directory.parent, prefix=".site-") as scratch:
        new = Path(scratch, "new")
        for path, content in files.items():
            (new / path).parent.mkdir(parents=True, exist_ok=True)
            (new / path).write_bytes(content)
        if not _exchange(new, directory):
            if directory.exists():
                directory.rename(Path(scratch, "old"))
            new.rename(directory)


def _brotli(content: bytes, quality: int) -> bytes:
    def compress() -> bytes:
        if quality == BEST_QUALITY and len(content) > SLOW_TO_COMPRESS:
            say("Compressing the runtime. This takes half a minute, once…")
        return bytes(brotli.compress(content, quality=quality, lgwin=24))

    return cached("brotli", [content, str(quality), brotli.__version__], compress)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two directories in one step, so that a running server never finds none. Only Linux can."""
    at_fdcwd, rename_exchange = -100, 2
    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    return rename is not None and not rename(at_fdcwd, bytes(one), at_fdcwd, bytes(other), rename_exchange)
