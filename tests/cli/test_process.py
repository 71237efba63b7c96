"""The program among pipes, signals and terminals, with nothing but the standard library."""

import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.known_answers import ROOT

COMMANDS = ["solve", "replay", "daily", "grade", "review", "hint", "levels", "deal", "play", "export"]
MANUAL = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", MANUAL, re.MULTILINE)


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_the_manual_shows_what_is_printed(bare_clone, command, shown):
    script = f'gridshift() {{ {shlex.quote(sys.executable)} -S -m gridshift "$@"; }}; {command} 2>&1'
    printed = subprocess.run(["sh", "-c", script], env=bare_clone, capture_output=True, text=True).stdout
    assert re.fullmatch(re.escape(shown.rstrip()).replace("…", ".+"), printed.rstrip()), printed


def test_the_manual_has_a_section_for_each_command():
    assert re.findall(r"^## ([a-z]+) ", MANUAL, re.MULTILINE) == COMMANDS


def test_help_lists_the_commands(start):
    process = start("--help")
    out, _ = process.communicate()
    assert process.returncode == 0
    assert re.findall(r"^    (\w+) ", out.decode(), re.MULTILINE) == COMMANDS


def test_a_board_is_answered_before_the_next_arrives_and_ctrl_c_is_quiet(start):
    # A child inherits an ignored signal, as it is in a background job.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start("solve", "light-grid", "--json")
    signal.signal(signal.SIGINT, before)
    process.stdin.write(b"010/111/010\n")
    process.stdin.flush()
    assert json.loads(process.stdout.readline())["solutions"] == {"solved": "B2"}
    process.send_signal(signal.SIGINT)
    assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_a_closed_pipe_is_quiet(start):
    process = start("daily", "light-grid", "--days", "100000")
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_output_that_cannot_be_written_is_one_line(start):
    with Path(__file__).open("rb") as read_only:
        process = start("daily", "light-grid", stdout=read_only)
    assert (process.stderr.read().count(b"\n"), process.wait()) == (1, 1)


def test_an_ascii_terminal_gets_both_answers_and_errors(start):
    process = start("solve", "node-shift", PYTHONIOENCODING="ascii", LC_ALL="C")
    out, err = process.communicate("R↑R→R↓R←/RuRuRuRu/RuRuRuRu/RuRuRuRu\n✓u/Ru/Ru/Ru/Ru\n".encode())
    assert out.startswith(b"RuRrRdRl/")
    assert (err.count(b"\n"), process.returncode) == (1, 2)


def test_the_games_import_neither_the_command_line_nor_the_server(bare_clone):
    script = "import sys, gridshift.games; print(*sys.modules)"
    modules = set(
        subprocess.check_output([sys.executable, "-S", "-c", script], env=bare_clone, text=True).split()
    )
    assert "gridshift.games" in modules
    assert not modules & {"gridshift.cli", "gridshift.hosting", "argparse", "random"}
