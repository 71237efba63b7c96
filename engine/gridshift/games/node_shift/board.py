"""The board, and what a click does to it. The solver is tested against these plain rules.

node    A colour letter and an arrow letter: `Ru` is red and points up.
board   Sixteen nodes in reading order.
click   A cell and a direction of turning.
chain   The cells that a click turns, in order, with repeats.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

SIZE = 4
CELLS = range(SIZE * SIZE)

COLOURS = {"R": "red", "B": "blue", "W": "white"}
ARROWS = {"u": "up", "r": "right", "d": "down", "l": "left"}
DIRECTIONS = {"r": "clockwise", "l": "counter-clockwise"}

TURNED = {"r": dict(zip("urdl", "rdlu", strict=True)), "l": dict(zip("urdl", "lurd", strict=True))}
"""For each direction, where an arrow points after a quarter turn."""

STEPS = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}
"""For each arrow, how many rows down and columns right it points."""

Board: TypeAlias = tuple[str, ...]


class Click(NamedTuple):
    direction: str
    cell: int


def _neighbours(cell: int) -> dict[str, int]:
    row, column = divmod(cell, SIZE)
    around = {arrow: (row + down, column + right) for arrow, (down, right) in STEPS.items()}
    return {arrow: r * SIZE + c for arrow, (r, c) in around.items() if 0 <= r < SIZE and 0 <= c < SIZE}


NEIGHBOURS = [_neighbours(cell) for cell in CELLS]
"""For each cell, the cell that each arrow points at. An arrow that points off the board is absent."""


def colours_on(board: Board) -> set[str]:
    return {node[0] for node in board}


def cells_held(board: Board, colour_name: str) -> list[int]:
    return [cell for cell, node in enumerate(board) if COLOURS[node[0]] == colour_name]


def exits(board: Board, direction: str) -> list[int]:
    """Return the cells whose nodes would point off the board after one turn."""
    return [cell for cell, node in enumerate(board) if TURNED[direction][node[1]] not in NEIGHBOURS[cell]]


def follow(board: Board, click: Click) -> Iterator[tuple[int, str]]:
    """Yield each step of a click's chain: the cell reached, and its node once turned and painted."""
    nodes = list(board)
    colour = nodes[click.cell][0]
    cell: int | None = click.cell
    unpainted, turned = len(board) - "".join(board).count(colour), TURNED[click.direction]
    while cell is not None and unpainted:
        unpainted -= nodes[cell][0] != colour
        arrow = turned[nodes[cell][1]]
        nodes[cell] = colour + arrow
        yield cell, nodes[cell]
        cell = NEIGHBOURS[cell].get(arrow)


def after(board: Board, click: Click) -> Board:
    """Return the board once a click's chain has ended."""
    nodes = list(board)
    for cell, node in follow(board, click):
        nodes[cell] = node
    return tuple(nodes)


def winner(board: Board) -> str | None:
    """Return the name of the colour that fills the board, if one does."""
    colour = board[0][0]
    return COLOURS[colour] if "".join(board).count(colour) == len(board) else None
