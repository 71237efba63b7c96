"""The headers that each file of the site is best served with. docs/hosting.md gives them for other hosts."""

import re
from pathlib import PurePosixPath

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}
HASHED_FOLDERS = ("assets/", "replies/", "runtime/", "screenshots/")


def content_type(path: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def is_immutable(path: str) -> bool:
    return path.startswith(HASHED_FOLDERS)


def cache_control(path: str) -> str:
    if is_immutable(path):
        return "max-age=31536000, immutable"
    # Uncached, the service worker is fetched after every navigation. Browsers cache it for a day at most.
    return "max-age=86400" if path == "service-worker.js" else "no-cache"


def page_policy(page: str) -> str:
    """Read the page's content security policy. It is sent as a header too, as workers obey only that."""
    found = re.search(r'http-equiv="Content-Security-Policy"\s+content="([^"]+)"', page)
    if not found:
        raise ValueError("The page has no content security policy.")
    return " ".join(found[1].split())
