"""Runs the shell's unit tests, which need Node but no browser."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools.workspace import environment

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_shell(file):
    variables = environment({"PYTHON": sys.executable})
    command = ["node", "--test", "--test-timeout=120000", "--test-reporter=spec", file]
    run = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
