"""Installs what building and testing need, inside the clone, once for each change of a lock file."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from tools.locked_wheels import locked_package, pip
from tools.workspace import (
    BUILDER,
    NODE_MODULES,
    ROOT,
    TOOLS,
    VENV,
    ToolError,
    digest,
    locked,
    run,
    say,
    succeeds,
)

PYODIDE_PYTHON = "3.14"
OLDEST_NODE = 20
UV = TOOLS / "uv" / "bin" / "uv"
MICROPIP = TOOLS / "micropip"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def prepare_build() -> None:
    with locked(TOOLS / "setup.lock"):
        _once("the npm packages", NODE_MODULES, _lock_digest("web/package-lock.json"), _install_npm_packages)
        _once("micropip", MICROPIP, str(locked_package("micropip")["version"]), _download_micropip)
        _prepare_uv()
        # A 3.14 that appears on PATH later ends the fallback to source.
        key = digest(_lock_digest("uv.lock"), shutil.which(f"python{PYODIDE_PYTHON}") or "")
        _once("the build tools", BUILDER, key, lambda: _sync("builder", BUILDER, find_builder_python()))


def prepare_checks() -> None:
    prepare_build()
    with locked(TOOLS / "setup.lock"):
        _once("the test tools", VENV, _lock_digest("uv.lock"), lambda: _sync("dev", VENV, sys.executable))


def prepare_browser() -> None:
    prepare_checks()
    with locked(TOOLS / "setup.lock"):
        if not find_chromium() and not _install_debian_chromium():
            version = str(locked_package("playwright")["version"])
            _once("Playwright's Chromium", TOOLS / "chromium", version, _install_playwright_chromium)


def find_chromium() -> str | None:
    """A Chromium on PATH; None leaves Playwright to use its own download."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def find_builder_python() -> str:
    """A Python whose bytecode Pyodide runs; where none can be had, this one."""
    conda = TOOLS / "python"
    for candidate in (sys.executable, f"python{PYODIDE_PYTHON}", str(conda / "bin" / "python")):
        if _is_pyodide_python(candidate):
            return shutil.which(candidate) or candidate
    if succeeds("micromamba", "create", "-y", "-p", conda, "-c", "conda-forge", f"python={PYODIDE_PYTHON}"):
        return str(conda / "bin" / "python")
    managed = {"UV_PYTHON_INSTALL_DIR": str(TOOLS / "uv-python")}
    try:
        run(UV, "python", "install", "--no-bin", PYODIDE_PYTHON, env=managed)
        return run(UV, "python", "find", "--managed-python", PYODIDE_PYTHON, env=managed).decode().strip()
    except ToolError:
        return sys.executable


def _is_pyodide_python(program: str) -> bool:
    # Running it is the only test: a pyenv shim can be on PATH with no Python behind it.
    return succeeds(program, "-c", f"import sys; sys.exit(not sys.version.startswith('{PYODIDE_PYTHON}.'))")


def _once(what: str, directory: Path, key: str, install: Callable[[], None]) -> None:
    # A virtual environment holds absolute paths, so a clone that has moved starts afresh.
    stamp, expected = directory / ".gridshift-stamp", digest(key, str(ROOT))
    if stamp.is_file() and stamp.read_text() == expected:
        return
    say(f"Setting up {what}…")
    install()
    directory.mkdir(exist_ok=True)
    stamp.write_text(expected)


def _lock_digest(name: str) -> str:
    return digest((ROOT / name).read_bytes())


def _prepare_uv() -> None:
    def install() -> None:
        pip("uv", "install", "--upgrade", "--target", TOOLS / "uv")

    _once("uv", TOOLS / "uv", str(locked_package("uv")["version"]), install)


def _sync(group: str, directory: Path, python: str) -> None:
    place = {"UV_PROJECT_ENVIRONMENT": str(directory)}
    run(UV, "sync", "--frozen", "--only-group", group, "--python", python, env=place)


def _install_npm_packages() -> None:
    if not shutil.which("node") or not shutil.which("npm"):
        raise ToolError(f"Building Gridshift needs Node {OLDEST_NODE} or later, with npm: https://nodejs.org")
    version = run("node", "--version").decode().strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise ToolError(f"Building Gridshift needs Node {OLDEST_NODE} or later; this is {version}.")
    run("npm", "ci", "--ignore-scripts", "--include=dev", cwd=NODE_MODULES.parent)


def _download_micropip() -> None:
    shutil.rmtree(MICROPIP, ignore_errors=True)
    pip("micropip", "download", "--python-version", PYODIDE_PYTHON, "--dest", MICROPIP)


def _install_debian_chromium() -> bool:
    # Ubuntu's package of that name only points at a snap.
    release = Path("/etc/os-release")
    if not release.is_file() or "ID=debian" not in release.read_text().splitlines():
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    say("Installing Debian's Chromium for the tests…")
    return succeeds(*as_root, "apt-get", "update") and succeeds(
        *as_root, "apt-get", "install", "-y", "--no-install-recommends", "chromium"
    )


def _install_playwright_chromium() -> None:
    run(VENV / "bin" / "python", "-m", "playwright", "install", "--no-shell", "chromium")
