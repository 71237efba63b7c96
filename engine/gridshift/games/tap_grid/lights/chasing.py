"""Solving by rule: chasing the lights from one edge of the board to the other.

line  A row, or a column in a chase that goes sideways.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple, TypeAlias

from gridshift.games.tap_grid.lights.position import Cells, Position

Direction: TypeAlias = Literal["down", "up", "right", "left"]
DIRECTIONS: tuple[Direction, ...] = ("down", "up", "right", "left")


class Chase(NamedTuple):
    direction: Direction
    lines: tuple[dict[int, int], ...]
    """For each line but the last, maps each light that is on when the chase arrives to its tap."""
    left_on: Cells

    @property
    def taps(self) -> Cells:
        return frozenset(tap for line in self.lines for tap in line.values())

    @property
    def dark_lines(self) -> int:
        """Count the lines that are already dark at the edge where the chase starts."""
        return next((index for index, line in enumerate(self.lines) if line), len(self.lines))

    @property
    def first(self) -> tuple[int, int]:
        """Return the first light to put out, and the tap that does so."""
        return min(self.lines[self.dark_lines].items())


def chase(position: Position, direction: Direction = "down") -> Chase:
    lines = []
    for line, following in pairwise(_lines(position.size, direction)):
        lines.append(
            {light: tap for light, tap in zip(line, following, strict=True) if light in position.lit}
        )
        position = position.after(lines[-1].values())
    return Chase(direction, tuple(lines), position.lit)


def winning_chases(position: Position, wins: Collection[Cells]) -> list[Chase]:
    """List the chases that make one of `wins`. The most advanced is first, so that hints keep to one."""
    chases = (chase(position, direction) for direction in DIRECTIONS)
    return sorted((plain for plain in chases if plain.taps in wins), key=lambda plain: -plain.dark_lines)


def guided_taps(position: Position, taps: Sequence[int]) -> int:
    """Count the first `taps` that do as the guide says.

    The guide has a player chase from any edge, or tap a winning top row and chase down, or do both in turn.
    """
    counts = []
    for first in (frozenset[int](), *(chase(position, direction).taps for direction in DIRECTIONS)):
        if frozenset(taps[: len(first)]) == first:
            chased, rest = position.after(first), taps[len(first) :]
            top = frozenset(takewhile(lambda tap: tap < position.size, rest))
            second = chase(chased.after(top))
            win = frozenset() if second.left_on else top | second.taps
            followed = _taps_row_by_row(win, rest, position.size)
            # Top-row taps count only with a chase before or after them. Alone, they may be guesses.
            counts.append(len(first) + followed if first or followed > len(top) else 0)
    return max(counts)


def _taps_row_by_row(win: Cells, taps: Sequence[int], size: int) -> int:
    """Count the first `taps` that make `win` a row at a time, from the top."""
    left = set(win)
    for tap in taps:
        if tap not in left or tap // size > min(left) // size:
            break
        left.remove(tap)
    return len(win) - len(left)


def table_win(position: Position, wins: Iterable[Cells]) -> Cells:
    """Return the win that the last-row table leads to, which has the fewest taps in the top row."""
    return min(wins, key=lambda win: (len(position.top_row(win)), sorted(position.top_row(win))))


def _lines(size: int, direction: Direction) -> list[range]:
    if direction in ("down", "up"):
        lines = [range(row * size, (row + 1) * size) for row in range(size)]
    else:
        lines = [range(column, size**2, size) for column in range(size)]
    return lines if direction in ("down", "right") else lines[::-1]
