import re
import sys

import pytest

from tools import locked_wheels, setup
from tools.workspace import ROOT, ToolError, run


def program(directory, name, script):
    path = directory / name
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """An older Python, nothing on PATH, and a uv that can download nothing."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(setup, "TOOLS", tmp_path)
    monkeypatch.setattr(setup, "UV", program(tmp_path, "uv", "exit 2"))
    monkeypatch.setattr(sys, "executable", str(program(tmp_path, "python3", "exit 1")))
    return tmp_path


def test_a_python_3_14_on_path_is_used_only_if_it_runs(bare_machine):
    program(bare_machine, "python3.14", "echo 'pyenv: python3.14: command not found' >&2; exit 127")
    assert setup.find_builder_python() == sys.executable
    working = program(bare_machine, "python3.14", "exit 0")
    assert setup.find_builder_python() == str(working)


def test_a_missing_or_old_node_is_named(bare_machine, monkeypatch):
    monkeypatch.setattr(setup, "NODE_MODULES", bare_machine / "node_modules")
    with pytest.raises(ToolError, match="needs Node 20 or later, with npm"):
        setup.prepare_build()
    program(bare_machine, "npm", "exit 0")
    program(bare_machine, "node", "echo v18.19.0")
    with pytest.raises(ToolError, match=r"this is v18\.19\.0"):
        setup.prepare_build()


@pytest.mark.everywhere
def test_a_python_without_pip_still_gets_its_tools(tmp_path, monkeypatch):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "bare" / "bin" / "python"))
    locked_wheels.pip("micropip", "download", "--python-version", "3.14", "--dest", tmp_path)
    assert len(list(tmp_path.glob("micropip-*.whl"))) == 1


def test_the_lock_files_name_only_public_registries():
    hosts = set(re.findall(r"https?://([^/\"]+)", (ROOT / "uv.lock").read_text()))
    hosts |= set(re.findall(r'"resolved": "https?://([^/]+)', (ROOT / "web/package-lock.json").read_text()))
    assert hosts - {"registry.npmjs.org"} == {"pypi.org", "files.pythonhosted.org"}
