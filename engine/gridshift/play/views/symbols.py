"""A board and its moves as lasting text for a braille display. Each line of symbols fits 20 braille cells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gridshift.games import find_game
from gridshift.games.grid import Grid, cell_name
from gridshift.play.views.reader import MOST_MOVES_READ, marks_on
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.board import Picture

LINE_LENGTH = 11
"""In contracted braille a lone letter and a number each cost a sign, so `a1 b2 c3 d4` can take 19 cells."""


def add_symbols(picture: Picture) -> Picture:
    """Add the text of a finished picture: its rows, the steps to any aim, its marks, a key and its moves."""
    narrator, cells = find_game(picture["game"]).narrator, picture["cells"]
    grid = Grid(picture["columns"], tuple(cell["value"] for cell in cells))
    labels = picture["rows"] or [str(number) for number in range(1, len(cells) + 1)]
    width = grid.columns if picture["rows"] else 1
    rows = zip(labels, _in_runs(grid.values, width), strict=True)
    lines = [f"{label} {narrator.symbols(values)}" for label, values in rows]
    if "aim" in picture:
        rows = zip(labels, _in_runs([str(cell["steps"]) for cell in cells], width), strict=True)
        lines.append(_("Steps to {aim}.", aim=narrator.value(picture["aim"])))
        lines += [" ".join([label, *steps]) for label, steps in rows]
    for label, marked in marks_on(picture).items():
        names = [cell_name(cell, width) if picture["rows"] else labels[cell] for cell in marked]
        lines += [label, *_in_lines(names)]
    moves = _moves(picture["line"]["code"].split()) if picture["line"] else []
    picture["symbols"] = {"board": lines, "key": narrator.symbol_key(grid), "moves": moves}
    return picture


def _moves(moves: list[str]) -> list[str]:
    lines = _in_lines(moves[-MOST_MOVES_READ:]) if moves else []
    if len(moves) > MOST_MOVES_READ:
        lines.insert(0, _("Last {number} of {total}", number=MOST_MOVES_READ, total=len(moves)))
    return lines


def _in_lines(codes: list[str]) -> list[str]:
    """Lay out moves or cells in lower case, since each capital would cost a further sign."""
    per_line = (LINE_LENGTH + 1) // (max(map(len, codes)) + 1)
    return [" ".join(run).lower() for run in _in_runs(codes, max(per_line, 1))]


def _in_runs(items: Sequence[str], length: int) -> list[Sequence[str]]:
    return [items[at : at + length] for at in range(0, len(items), length)]
