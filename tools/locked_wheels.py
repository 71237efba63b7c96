"""Fetches the few wheels that uv does not install, by the versions and hashes in uv.lock."""

import hashlib
import sys
import tempfile
import tomllib
import urllib.request
from pathlib import Path
from typing import Any

from tools.workspace import ROOT, ToolError, run, succeeds


def locked_package(name: str) -> dict[str, Any]:
    packages: list[dict[str, Any]] = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    return next(package for package in packages if package["name"] == name)


def pip(name: str, *arguments: str | Path) -> None:
    """Run a pip command on one locked package."""
    package = locked_package(name)
    hashes = " ".join(f"--hash={wheel['hash']}" for wheel in package["wheels"])
    with tempfile.TemporaryDirectory() as scratch:
        requirements = Path(scratch, "requirements.txt")
        requirements.write_text(f"{name}=={package['version']} {hashes}\n")
        run(*_pip_command(Path(scratch)), *arguments, "--no-deps", "--only-binary=:all:", "-r", requirements)


def _pip_command(scratch: Path) -> list[str | Path]:
    if succeeds(sys.executable, "-m", "pip", "--version"):
        return [sys.executable, "-m", "pip"]
    # Debian's Python comes with neither pip nor ensurepip, but pip runs straight from its wheel.
    wheel = locked_package("pip")["wheels"][0]
    try:
        with urllib.request.urlopen(wheel["url"], timeout=60) as response:
            content = response.read()
    except OSError as error:
        raise ToolError(f"This Python has no pip, and pip could not be downloaded: {error}") from None
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        raise ToolError("The downloaded pip does not match its hash in uv.lock.")
    (scratch / "pip.whl").write_bytes(content)
    return [sys.executable, scratch / "pip.whl" / "pip"]
