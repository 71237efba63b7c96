"""The width of the board in symbols, in the braille that Orca's translator makes of it."""

import json
import subprocess
from itertools import product

import pytest

from gridshift.games import GAMES
from gridshift.games.grid import Grid
from gridshift.play.views.picture import grid_picture
from gridshift.play.views.symbols import add_symbols
from tests.browser.accessibility.desktop import BRAILLE_CELLS

pytestmark = pytest.mark.everywhere

WIDEST = """
import json, louis, sys
lines = json.load(sys.stdin)
tables = ["en-ueb-g1.ctb", "en-ueb-g2.ctb", "en-us-g2.ctb"]
widths = [(len(louis.translateString([table], line)), line) for table in tables for line in lines]
print(json.dumps(max(widths)))
"""
SHAPES = {
    "node-shift": (["".join(node) for node in product("RBW", "urdl")], 4, 16, ["rD4", "lB2"]),
    "shape-shift": ("0123", 4, 16, ["D4"]),
    "light-grid": ("01", 7, 49, ["G7"]),
    "colour-sort": (["dddd", "gilk", "abef", "chjb", "-"], 7, 14, ["13-14", "8-9", "9-10"]),
}
"""Cell values, the largest board's columns and cells, and its longest moves."""


def lines_of(game):
    values, columns, count, moves = SHAPES[game]
    # A space parts the wider symbols, so each costs the same beside any other.
    rows = (
        product(values, repeat=columns) if game == "light-grid" else ([value] * columns for value in values)
    )
    for row, move in product(rows, moves):
        picture = grid_picture(GAMES[game], Grid(columns, tuple(row) * (count // columns)))
        picture["line"] = {"board": "", "code": f"{move} " * 10_000}
        for cell in picture["cells"]:
            cell.update(hinted=True, steps=3)
        if GAMES[game].rules.aims:
            picture["aim"] = "1"
        symbols = add_symbols(picture)["symbols"]
        yield from symbols["board"] + symbols["moves"]


@pytest.mark.parametrize("game", GAMES)
def test_each_line_fits_the_display(game):
    # Orca's liblouis is installed for the system's Python.
    lines = json.dumps(sorted({*lines_of(game)}))
    found = subprocess.run(
        ["/usr/bin/python3", "-c", WIDEST], input=lines, text=True, capture_output=True, check=True
    )
    cells, line = json.loads(found.stdout)
    assert cells <= BRAILLE_CELLS, line
