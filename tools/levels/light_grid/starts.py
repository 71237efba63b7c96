"""Ways to draw a level's start. Each draws a board that can be won."""

from collections.abc import Callable
from typing import TypeAlias

from gridshift.games.rng import Rng
from gridshift.games.tap_grid.lights.chasing import chase
from gridshift.games.tap_grid.lights.position import Position

Start: TypeAlias = Callable[[Rng], Position]


def scattered(size: int, taps: int) -> Start:
    return lambda rng: _dark(size).after(_cells(rng, size, taps))


def mirrored(size: int, pairs: int) -> Start:
    """Draw boards that are the same on the left and the right. A tap in the middle column is its own pair."""

    def start(rng: Rng) -> Position:
        taps = Position(size, frozenset(_cells(rng, size, pairs)))
        return _dark(size).after(taps.lit | _flipped(taps).lit)

    return start


def nearly_chased(size: int, taps: int) -> Start:
    """Draw boards that a chase of a few taps brings down to the last row."""

    def start(rng: Rng) -> Position:
        left_on = chase(scattered(size, size)(rng)).left_on
        return Position(size, left_on).after(rng.shuffled(range(size, size**2))[:taps])

    return start


def _dark(size: int) -> Position:
    return Position(size, frozenset())


def _cells(rng: Rng, size: int, count: int) -> set[int]:
    cells: set[int] = set()
    while len(cells) < count:
        cells.add(rng.below(size**2))
    return cells


def _flipped(position: Position) -> Position:
    size, lit = position
    return Position(size, frozenset(cell // size * size + size - 1 - cell % size for cell in lit))
