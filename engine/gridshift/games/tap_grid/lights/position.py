"""A board as sets of cells. Order never matters and two taps cancel, so taps are a set too.

win   A set of taps that puts every light out.
gain  How many lights a tap puts out, less how many it switches on.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from gridshift.games.grid import cell_name
from gridshift.games.search import Search
from gridshift.games.tap_grid.rules import TapBoard, crosses
from gridshift.games.tap_grid.solver import plans_to
from gridshift.words import all_of

Cells: TypeAlias = frozenset[int]


@cache
def _cross_sets(size: int) -> tuple[Cells, ...]:
    return tuple(map(frozenset, crosses(size)))


class Position(NamedTuple):
    size: int
    lit: Cells

    @classmethod
    def of(cls, board: TapBoard) -> "Position":
        return cls(board.size, frozenset(cell for cell, value in enumerate(board.values) if value))

    @property
    def board(self) -> TapBoard:
        return TapBoard(self.size, tuple(int(cell in self.lit) for cell in range(self.size**2)))

    def cross(self, cell: int) -> Cells:
        return _cross_sets(self.size)[cell]

    def after(self, taps: Iterable[int]) -> "Position":
        lit = self.lit
        for tap in taps:
            lit ^= self.cross(tap)
        return Position(self.size, lit)

    def gains(self) -> list[int]:
        return [2 * len(cross & self.lit) - len(cross) for cross in _cross_sets(self.size)]

    def whole_crosses(self) -> Cells:
        """Return the centres of the crosses that are fully lit."""
        return frozenset(cell for cell in self.lit if self.cross(cell) <= self.lit)

    def top_row(self, cells: Cells) -> Cells:
        return frozenset(cell for cell in cells if cell < self.size)

    def last_row(self, cells: Cells) -> Cells:
        return frozenset(cell for cell in cells if cell >= self.size * (self.size - 1))

    def wins(self) -> Search[list[Cells]]:
        plans = yield from plans_to(self.board, target=0, modulus=2)
        return [frozenset(cell for cell, taps in enumerate(plan) if taps) for plan in plans]

    def name(self, cell: int) -> str:
        return cell_name(cell, self.size)

    def names(self, cells: Iterable[int]) -> str:
        """Return `A1, B2 and C3`, in reading order."""
        return all_of([self.name(cell) for cell in sorted(cells)])
