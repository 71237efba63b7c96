"""Stacks of coloured tiles, to be sorted until each holds one colour.

stack   A string of colour letters, bottom to top; "" is an empty one.
run     Tiles of one colour that lie directly on each other.
pour    Move the top run of a *source* stack onto a *destination*, or as much of it as fits.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from gridshift.errors import IllegalMove, MalformedMove
from gridshift.games.colour_sort.notation import OWN_NOTATION as OWN_NOTATION
from gridshift.games.colour_sort.notation import read_board
from gridshift.games.colour_sort.tiles import COLOURS as COLOURS
from gridshift.games.colour_sort.tiles import EMPTY as EMPTY
from gridshift.games.colour_sort.tiles import HEIGHT as HEIGHT
from gridshift.games.colour_sort.tiles import MAX_STACKS as MAX_STACKS
from gridshift.games.colour_sort.tiles import Stacks as Stacks
from gridshift.games.colour_sort.tiles import stack_of as stack_of
from gridshift.games.game import Moves
from gridshift.games.grid import Grid
from gridshift.games.rules import Rules
from gridshift.games.text import read_moves
from gridshift.words import _

SPARE_STACKS = 2
STACKS_IN_A_ROW = 7

# The lookahead demands a separator after a move, since `1-12-3` could be read in two ways.
MOVE = (
    rf"(?:(?:\d +)?(?P<colour>{'|'.join(COLOURS.values())}) +)?(?:from +)?"
    r"(?:stack *)?(?P<source>\d+) *(?:->|-|>|→|to|onto|into) *(?:stack *)?(?P<destination>\d+)(?![\w>→-])"
)


def top_run(stack: str) -> int:
    return len(stack) - len(stack.rstrip(stack[-1:]))


def is_complete(stack: str) -> bool:
    return len(stack) == HEIGHT and stack == stack[0] * HEIGHT


def tiles_moved(source: str, destination: str) -> int:
    """Count the tiles that a pour moves. An illegal pour moves none."""
    if destination and destination[-1] != source[-1:]:
        return 0
    return min(top_run(source), HEIGHT - len(destination))


def shift(stacks: Stacks, source: int, destination: int, count: int) -> Stacks:
    """Move `count` tiles, one or more, between stacks without checking the rules."""
    after = list(stacks)
    after[destination] += stacks[source][-count:]
    after[source] = stacks[source][:-count]
    return tuple(after)


def require_tiles(stacks: Stacks, source: int) -> None:
    if not stacks[source]:
        raise IllegalMove(_("Stack {number} is empty.", number=source + 1))


def move_text(source: int, destination: int) -> str:
    return f"{source + 1}-{destination + 1}"


@cache
def stacks_of(move: str) -> tuple[int, int]:
    """Return the source and the destination."""
    source, destination = move.split("-")
    return int(source) - 1, int(destination) - 1


def grid_of(stacks: Stacks) -> Grid:
    """Lay the stacks out in one row, or in two where a phone is too narrow for one."""
    count = len(stacks)
    columns = count if count <= STACKS_IN_A_ROW else (count + 1) // 2
    return Grid(columns, tuple(stack or EMPTY for stack in stacks))


class SortRules(Rules[Stacks]):
    cells_per_move = 2

    def parse_board(self, text: str) -> Stacks:
        return read_board(text)

    def grid(self, board: Stacks) -> Grid:
        return grid_of(board)

    def format_grid(self, grid: Grid) -> str:
        return "/".join(grid.values)

    def parse_moves(self, board: Stacks, text: str) -> Moves:
        def read(match: re.Match[str]) -> str:
            nonlocal board
            numbers = match["source"], match["destination"]
            if not {*numbers} <= {str(number + 1) for number in range(len(board))}:
                raise MalformedMove(_("Stacks run from 1 to {last}.", last=len(board)))
            move, named = "-".join(numbers), (match["colour"] or "").lower()
            top = COLOURS.get(board[stacks_of(move)[0]][-1:])
            if named and top and named != top:
                raise MalformedMove(_not_on_top(stacks_of(move)[0], top, named))
            # An illegal move is refused when it is played.
            with suppress(IllegalMove):
                board = self.apply(board, move)
            return move

        return read_moves(
            text, MOVE, read, "1-4", advice=_("Write moves like 1-4, with a space between them.")
        )

    def move_from(self, board: Stacks, cells: Sequence[int], mode: int) -> str:
        return move_text(*cells)

    def cells_of(self, board: Stacks, move: str) -> tuple[int, ...]:
        return stacks_of(move)

    def apply(self, board: Stacks, move: str) -> Stacks:
        source, destination = self.cells_of(board, move)
        require_tiles(board, source)
        if source == destination:
            raise IllegalMove(_("Stack {number} cannot go onto itself.", number=source + 1))
        if len(board[destination]) == HEIGHT:
            raise IllegalMove(_("Stack {number} is full.", number=destination + 1))
        count = tiles_moved(board[source], board[destination])
        if not count:
            moved, top = COLOURS[board[source][-1]], COLOURS[board[destination][-1]]
            raise IllegalMove(_not_on_top(destination, top, moved))
        return shift(board, source, destination, count)

    def turned(self, board: Stacks) -> Stacks:
        return board[::-1]

    def won(self, board: Stacks) -> str | None:
        return "solved" if all(map(is_complete, filter(None, board))) else None


def _not_on_top(at: int, top: str, wanted: str) -> str:
    return _("Stack {number} has {top} on top, not {wanted}.", number=at + 1, top=_(top), wanted=_(wanted))
