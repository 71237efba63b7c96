"""Where things are in a clone, and how the tools run programs and take turns."""

import fcntl
import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "build" / "site"
VENV = ROOT / ".venv"
NODE_MODULES = ROOT / "web" / "node_modules"
TOOLS = ROOT / ".tools"
BUILDER = TOOLS / "builder"
CACHE = Path(os.environ.get("GRIDSHIFT_CACHE") or TOOLS / "cache").resolve()


class ToolError(Exception):
    """A step failed; the message says which, and what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def environment(changes: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's variables, less those with which pip's build isolation would redirect another Python."""
    redirects = ("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV")
    return {name: value for name, value in os.environ.items() if name not in redirects} | dict(changes or {})


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> bytes:
    """A program's standard output. Raises ToolError with all that it printed."""
    try:
        done = subprocess.run(command, cwd=cwd, env=environment(env), capture_output=True, check=False)
    except OSError as error:
        raise ToolError(f"Cannot run {command[0]}: {error.strerror}.") from None
    if done.returncode:
        printed = (done.stdout + done.stderr).decode(errors="replace").strip()
        raise ToolError(f"`{' '.join(map(str, command))}` failed:\n{printed}")
    return done.stdout


def succeeds(*command: str | Path) -> bool:
    try:
        run(*command)
    except ToolError:
        return False
    return True


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    hashes = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:12]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other runs that hold this lock. The system releases it if a run is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
