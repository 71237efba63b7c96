"""The rules of docs/architecture.md that `./dev check` does not cover."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from gridshift.games import GAMES
from tests.known_answers import ROOT
from tests.words.pseudo import english
from tools.words.languages import forms
from tools.workspace import NODE_MODULES, environment

ENGINE, SHELL = ROOT / "engine" / "gridshift", ROOT / "web" / "src"
A_GAME = re.compile("|".join(game.replace("-", "[-_ ]?") for game in GAMES), re.IGNORECASE)

GAME_WORDS = re.compile(
    r"\b(node|tile|stack|chain|clockwise|shape|light|colour|circle|red|blue)s?\b"
    # A move, and a pattern for one.
    r"|\b[rl][A-G]\d\b|(?<!\S)[1-9]-[1-9]\b|\[rl\]|\[a-g\]",
    re.IGNORECASE,
)
NOT_OF_A_GAME = {"light", "Light", "A light buzz for a move and for a win."}
"""The light theme's id and name, and a vibration."""


@pytest.mark.parametrize("spelling", ["Shape Shift", "shape-shift", "SHAPE_SHIFT", "shapeShift"])
def test_a_game_is_recognised_however_it_is_written(spelling):
    assert A_GAME.search(f"as in {spelling}.")


def test_shared_code_names_no_game():
    shared = [*ENGINE.rglob("*.py"), *SHELL.rglob("*.js"), *SHELL.rglob("*.css")]
    shared = [path for path in shared if "games" not in path.relative_to(ROOT).parts]
    assert len(shared) > 50
    assert [path for path in shared if A_GAME.search(path.read_text("utf-8"))] == []


def strings_in_python(code):
    """Every string but the docstrings, which may give a game as an example."""
    nodes = list(ast.walk(ast.parse(code)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [value for value in constants if isinstance(value, str)]


@pytest.mark.parametrize(
    "code",
    [
        '_("Point at a node.")',
        'x = f"{count} tiles"',
        'WORDS = ("cell", "lights")',
        'x = "Play rA1"',
        'x = "Play 1-4"',
        r'x = r"[rl]?\w"',
    ],
)
def test_a_games_words_and_notation_are_recognised(code):
    assert any(map(GAME_WORDS.search, strings_in_python(code)))


def test_shared_code_holds_no_games_words_or_notation():
    play = [
        text for path in ENGINE.glob("play/**/*.py") for text in strings_in_python(path.read_text("utf-8"))
    ]
    # The shell's other strings are classes and ids. tests/words checks that no text of it is unmarked.
    shell = [
        form
        for message in english()
        if any(path.startswith("web/") and "/games/" not in path for path, _line in message.locations)
        for form in forms(message.id)
    ]
    assert min(len(play), len(shell)) > 200
    assert [text for text in play + shell if GAME_WORDS.search(text) and text not in NOT_OF_A_GAME] == []


def test_a_launch_imports_no_types():
    code = "import sys, gridshift.bridge; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ENGINE.parent, text=True).split()
    assert "gridshift.play.commands.table" in loaded
    assert [name for name in loaded if name.startswith("gridshift.play.contract")] == []


def test_a_renamed_key_fails_the_checks_on_both_sides(tmp_path):
    for name in ("engine", "tools", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("node_modules", "*.pyc"))
    (tmp_path / "web/node_modules").symlink_to(NODE_MODULES)
    contract = tmp_path / "engine/gridshift/play/contract/table.py"
    contract.write_text(contract.read_text("utf-8").replace("can_undo:", "may_undo:"), "utf-8")

    def complaints(*command):
        variables = environment({"PYTHONPATH": "engine", "MYPYPATH": "engine"})
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True).stdout

    assert '"can_undo"' in complaints(sys.executable, "-m", "mypy", "engine/gridshift/play/views/table.py")
    complaints(sys.executable, "-m", "tools.contract_types")
    assert "'can_undo' does not exist" in complaints(
        NODE_MODULES / ".bin/tsc", "--project", "web/tsconfig.json"
    )


def test_every_link_in_the_manual_leads_to_a_file():
    links = [
        page.parent / target
        for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
