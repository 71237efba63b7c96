"""What `gridshift play` and `gridshift export` do."""

import contextlib
import errno
import shutil
import threading
import webbrowser
from pathlib import Path

from gridshift.errors import InputError
from gridshift.hosting.server import HOST, SiteServer

DEFAULT_PORT = 8417
"""This port must never change, since a browser keeps saved games by address and port."""

_HERE = Path(__file__).resolve().parent
SITE_PLACES = (_HERE / "site", _HERE.parents[2] / "build" / "site")
"""Where the built site may be: inside an installed wheel, or in a clone."""


def find_site() -> Path:
    for place in SITE_PLACES:
        if (place / "index.html").is_file():
            return place
    raise InputError("The app has not been built yet. Run ./dev build in the clone, or use ./dev play.")


def play(port: int | None, open_browser: bool) -> None:
    """Serve the app until interrupted. Port 0 takes any free one. Raises InputError."""
    with _listen(DEFAULT_PORT if port is None else port) as server:
        address = f"http://{HOST}:{server.server_port}/"
        print(
            f"Gridshift is at {address}\nPress Ctrl+C to stop. It plays on without this server.", flush=True
        )
        if open_browser:
            # A terminal browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _listen(port: int) -> SiteServer:
    if not 0 <= port <= 65535:
        raise InputError(f"There is no port {port}. Ports go up to 65535.")
    site = find_site()
    try:
        return SiteServer(site, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise InputError(f"Cannot serve on port {port}: {error.strerror}.") from None
        raise InputError(
            f"Port {port} is busy. If Gridshift is already running, open http://{HOST}:{port}/ there. "
            "Otherwise stop the other program, or choose a port with --port; "
            "saved games belong to the address, so another port starts without them."
        ) from None


def export(directory: Path) -> None:
    """Copy the site into a directory, replacing nothing but an earlier export. Raises InputError."""
    site = find_site()
    try:
        _check_target(directory, site)
        # Folders are copied before the top files that link to them, so a live host never has broken links.
        for entry in sorted(site.iterdir(), key=lambda path: (path.is_file(), path.name)):
            if entry.is_dir():
                shutil.copytree(
                    entry, directory / entry.name, dirs_exist_ok=True, copy_function=shutil.copyfile
                )
            else:
                shutil.copyfile(entry, directory / entry.name)
    except OSError as error:
        raise InputError(f"Cannot write to {directory}: {error.strerror or error}.") from None


def _check_target(directory: Path, site: Path) -> None:
    if directory.resolve().is_relative_to(site.resolve()):
        raise InputError(f"{directory} is where the app itself is kept. Choose another directory.")
    if directory.exists() and not directory.is_dir():
        raise InputError(f"{directory} is a file, not a directory.")
    directory.mkdir(parents=True, exist_ok=True)
    is_export = any(directory.glob("runtime/*/gridshift-*.whl"))
    clashes = sorted(entry.name for entry in site.iterdir() if (directory / entry.name).exists())
    if clashes and not is_export:
        raise InputError(f"{directory} already holds {clashes[0]}, which is not Gridshift's. Choose another.")
