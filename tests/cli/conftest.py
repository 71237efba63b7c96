import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from gridshift.cli import main
from tests.known_answers import ROOT


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command line in this process."""

    def run(*argv, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        return Result(main(argv), *capsys.readouterr())

    return run


@pytest.fixture
def bare_clone():
    """The environment in which `python -S -m gridshift` has the engine and the standard library alone."""
    return {**os.environ, "PYTHONPATH": str(ROOT / "engine")}


@pytest.fixture
def start(bare_clone):
    """Start the command line as a process of its own, on pipes."""
    processes = []

    def start(*argv, stdout=subprocess.PIPE, **env):
        command = [sys.executable, "-S", "-m", "gridshift", *argv]
        pipes = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(command, env=bare_clone | env, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
