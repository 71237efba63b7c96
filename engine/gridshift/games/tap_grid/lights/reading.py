"""Solving by eye: picking out the crosses that the lights are made of.

step     Taps that stand out on a board: a whole cross, two overlapping crosses that are lit wherever they
         do not overlap, or a cross with as great a gain as any.
reading  A win, split into steps that each stand out when their turn comes.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from gridshift.games.search import Search
from gridshift.games.tap_grid.lights.position import Cells, Position

Step: TypeAlias = tuple[int, ...]

# More crosses than this are taken to be too many to pick out. It also bounds the search.
MOST_TAPS_READ = 10


def greedy_taps(position: Position, most: int) -> list[int]:
    """Play as the simple player: take the greatest gain, but never tap one light twice running."""
    taps: list[int] = []
    while position.lit and len(taps) < most:
        gains = position.gains()
        choices = (cell for cell in range(len(gains)) if cell not in taps[-1:])
        taps.append(max(choices, key=gains.__getitem__))
        position = position.after(taps[-1:])
    return taps


def greedy_is_perfect(position: Position, optimum: int) -> bool:
    return not position.after(greedy_taps(position, optimum)).lit


def greedy_needs_no_luck(position: Position, optimum: int) -> bool:
    """Check that taking the greatest gain is a shortest win however ties are broken, and every tap gains."""
    reached = {position}
    for _ in range(optimum):
        gains_from = {each: each.gains() for each in reached}
        if any(max(gains) <= 0 for gains in gains_from.values()):
            return False
        reached = {
            each.after([cell])
            for each, gains in gains_from.items()
            for cell, gain in enumerate(gains)
            if gain == max(gains)
        }
    return not any(each.lit for each in reached)


def read(position: Position, win: Cells) -> Search[tuple[Step, ...] | None]:
    """Split a win into steps, the plainest first. Return None if no order makes every step stand out."""
    dead_ends: set[Cells] = set()

    def read_rest(position: Position, taps: Cells) -> Search[tuple[Step, ...] | None]:
        if not taps:
            return ()
        if taps in dead_ends:
            return None
        yield 1
        for step in steps_in(position, taps):
            rest = yield from read_rest(position.after(step), taps.difference(step))
            if rest is not None:
                return (step, *rest)
        dead_ends.add(taps)
        return None

    return (yield from read_rest(position, win)) if len(win) <= MOST_TAPS_READ else None


def steps_in(position: Position, taps: Cells) -> Iterator[Step]:
    """Yield the steps among `taps` that stand out, the plainest first."""
    gains = position.gains()
    by_gain = sorted(taps, key=lambda tap: (-gains[tap], tap))
    yield from ((tap,) for tap in by_gain if position.cross(tap) <= position.lit)
    for pair in combinations(by_gain, 2):
        first, second = map(position.cross, pair)
        if first & second and (first | second) & position.lit == first ^ second:
            yield pair
    yield from ((tap,) for tap in by_gain if gains[tap] == max(gains) > 0)
