"""Answers go to standard output, and each refusal is one line on standard error."""

import json
import sys
from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from gridshift.errors import InputError, SearchGaveUp
from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS

LONGEST_COMPLAINT = 500


class Exit(IntEnum):
    OK = 0
    SYSTEM_ERROR = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    # 128 plus the signal's number, as a shell reports them.
    INTERRUPTED = 130
    BROKEN_PIPE = 141


def answer(record: Mapping[str, object], readable: list[str], *, as_json: bool) -> None:
    # Flushed, so that a program can write a board and wait for its answer.
    print(json.dumps(record) if as_json else "\n".join([*readable, ""]), flush=True)


def refuse(error: InputError | SearchGaveUp, place: str = "") -> Exit:
    complain(f"{place}{error}")
    return Exit.GAVE_UP if isinstance(error, SearchGaveUp) else Exit.BAD_INPUT


def complain(message: str) -> None:
    """One line, even where the message repeats an argument that holds new lines or control codes."""
    printable = "".join(char if char.isprintable() else " " for char in message[:LONGEST_COMPLAINT])
    print(f"gridshift: {printable}", file=sys.stderr)


def draw(game: Game[Any], board: Any) -> list[str]:
    """The board's text, then the board as a table, or as a list where rows and columns mean nothing."""
    grid = game.rules.grid(board)
    width = max(map(len, grid.values))
    lines = [game.rules.format_board(board)]
    if not game.has_axes:
        names = [game.narrator.cell_name(cell, grid.columns) for cell in range(len(grid.values))]
        return lines + [
            f"  {name:{len(names[-1])}}  {value:{width}}  {game.narrator.value(value)}"
            for name, value in zip(names, grid.values, strict=True)
        ]
    rows = {" ": tuple(str(column + 1) for column in range(grid.columns))}
    for letter, start in zip(ROW_LETTERS, range(0, len(grid.values), grid.columns), strict=False):
        rows[letter] = grid.values[start : start + grid.columns]
    return lines + [
        f"  {label}  {' '.join(cell.ljust(width) for cell in cells)}".rstrip()
        for label, cells in rows.items()
    ]
