"""A board as every game shows it: cells in reading order, each holding a short piece of board text."""

from typing import NamedTuple

ROW_LETTERS = "ABCDEFG"


def cell_name(cell: int, columns: int) -> str:
    """Row letter, then column number: cell 0 is A1."""
    row, column = divmod(cell, columns)
    return f"{ROW_LETTERS[row]}{column + 1}"


class Grid(NamedTuple):
    """`values` are as in board text (`Ru`, `3`, `acca`, `-`). Only the last row may be short."""

    columns: int
    values: tuple[str, ...]
