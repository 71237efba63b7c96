"""Each cell of a square holds a number that wraps round. A tap adds one to a cell and its neighbours.

cross   The cells that one tap changes.
target  A value that wins once every cell holds it.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gridshift.errors import MalformedBoard
from gridshift.games.game import Moves
from gridshift.games.grid import Grid, cell_name
from gridshift.games.rules import Note, Rules
from gridshift.games.tap_grid.light_symbols import lights_as_digits, tell_stray_symbol
from gridshift.games.text import join_rows, read_cell, read_moves, split_rows
from gridshift.words import N_, _, in_series, joined, ngettext

NO_TAP = Note("none", "–", N_("no tap"))
# Translators: a player's pencil mark on a tile, for how often to tap it.
COUNT_NOTES = (
    NO_TAP,
    Note("one", "1", N_("1 tap")),
    Note("two", "2", N_("2 taps")),
    Note("three", "3", N_("3 taps")),
)
SWITCH_NOTES = (Note("tap", "•", N_("to tap")), Note("leave", "–", N_("leave alone")))


class TapBoard(NamedTuple):
    size: int
    values: tuple[int, ...]


@cache
def crosses(size: int) -> tuple[tuple[int, ...], ...]:
    """Return each cell's cross, in reading order."""
    return tuple(
        tuple(
            r * size + c
            for r, c in ((row - 1, col), (row, col - 1), (row, col), (row, col + 1), (row + 1, col))
            if 0 <= r < size and 0 <= c < size
        )
        for row in range(size)
        for col in range(size)
    )


class TapRules(Rules[TapBoard]):
    """`names` has a word for each value, so its length is the modulus."""

    order_matters = False

    def __init__(
        self, names: tuple[str, ...], *, sizes: range, targets: Sequence[int], shows_counts: bool
    ) -> None:
        self.names = names
        self.modulus = len(names)
        self.sizes = sizes
        self.targets = targets
        self.shows_counts = shows_counts
        self.notes = SWITCH_NOTES if self.modulus == 2 else COUNT_NOTES[: self.modulus]
        self.aims = tuple(map(str, targets)) if len(targets) > 1 else ()

    def parse_board(self, text: str) -> TapBoard:
        rows = split_rows(text, cell_width=1)
        if self.modulus == 2:
            rows = lights_as_digits(rows)
        size = len(rows)
        digits = [str(value) for value in range(self.modulus)]
        for number, row in enumerate(rows, 1):
            if not row.strip("".join(digits)):
                continue
            for column, digit in enumerate(row, 1):
                if digit not in digits:
                    raise MalformedBoard(
                        joined(tell_stray_symbol(number, column, digit), self._tell_digits())
                    )
        if size not in self.sizes:
            raise MalformedBoard(self._tell_rows(size))
        for number, row in enumerate(rows, 1):
            if len(row) != size:
                raise MalformedBoard(
                    ngettext(
                        "Row {row} has {count} cell; a board of {size} rows needs {size}.",
                        "Row {row} has {count} cells; a board of {size} rows needs {size}.",
                        len(row),
                        row=number,
                        size=size,
                    )
                )
        return TapBoard(size, tuple(map(int, "".join(rows))))

    def _tell_rows(self, rows: int) -> str:
        least, most = self.sizes[0], self.sizes[-1]
        if least == most:
            return ngettext(
                "The board has {count} row; it needs {size}, split by /.",
                "The board has {count} rows; it needs {size}, split by /.",
                rows,
                size=most,
            )
        return ngettext(
            "The board has {count} row; it needs {least} to {most}, split by /.",
            "The board has {count} rows; it needs {least} to {most}, split by /.",
            rows,
            least=least,
            most=most,
        )

    def _tell_digits(self) -> str:
        # Translators: one item of a list. {kind} is a shape, or "on" or "off" for a light.
        key = [_("{digit} for {kind}", digit=digit, kind=_(name)) for digit, name in enumerate(self.names)]
        return _("Use {digits}.", digits=in_series(key))

    def grid(self, board: TapBoard) -> Grid:
        return Grid(board.size, tuple(map(str, board.values)))

    def format_grid(self, grid: Grid) -> str:
        return join_rows(grid)

    def parse_moves(self, board: TapBoard, text: str) -> Moves:
        def read(match: re.Match[str]) -> str:
            return cell_name(read_cell(match[1], match[2], board.size), board.size)

        return read_moves(text, r"([a-z])[ -]*(\d+)", read, "B3")

    def move_from(self, board: TapBoard, cells: Sequence[int], mode: int) -> str:
        return cell_name(cells[0], board.size)

    def cells_of(self, board: TapBoard, move: str) -> tuple[int, ...]:
        return (read_cell(move[0], move[1:], board.size),)

    def tapped_cells(self, board: TapBoard, moves: Moves) -> list[int]:
        return [cell for move in moves for cell in self.cells_of(board, move)]

    def apply(self, board: TapBoard, move: str) -> TapBoard:
        return self.tap(board, read_cell(move[0], move[1:], board.size))

    def tap(self, board: TapBoard, cell: int, times: int = 1) -> TapBoard:
        """Return the board after some taps on a cell; -1 is an inverse tap."""
        values = list(board.values)
        for changed in crosses(board.size)[cell]:
            values[changed] = (values[changed] + times) % self.modulus
        return TapBoard(board.size, tuple(values))

    def won(self, board: TapBoard) -> str | None:
        first = board.values[0]
        return "solved" if first in self.targets and board.values.count(first) == len(board.values) else None

    def turned(self, board: TapBoard) -> TapBoard:
        """Mirror the board left to right or, where that changes nothing, top to bottom."""
        rows = [board.values[at : at + board.size] for at in range(0, len(board.values), board.size)]
        mirrored = [row[::-1] for row in rows]
        return board._replace(
            values=tuple(value for row in (rows[::-1] if mirrored == rows else mirrored) for value in row)
        )

    def tap_counts(self, board: TapBoard, moves: Moves) -> tuple[int, ...] | None:
        return self.plan_of(board, moves) if self.shows_counts else None

    def odd_cells(self, board: TapBoard, moves: Moves) -> tuple[int, ...] | None:
        if self.modulus != 2:
            return None
        return tuple(cell for cell, taps in enumerate(self.plan_of(board, moves)) if taps)

    def plan_of(self, board: TapBoard, moves: Moves) -> tuple[int, ...]:
        """Count how often each cell is tapped, leaving out taps that cancel."""
        cells = range(len(board.values))
        return tuple(moves.count(cell_name(cell, board.size)) % self.modulus for cell in cells)

    def steps_to(self, board: TapBoard, aim: str) -> tuple[int, ...]:
        return tuple((int(aim) - value) % self.modulus for value in board.values)
