"""Finds the fewest taps, by row chasing.

plan    How often each cell is tapped. Order never matters, and a modulus of taps on one cell cancels.
chase   Once the top row's taps are chosen, only the cell below can still change a cell, so each lower
        row is forced. That sets every row but the last.
miss    How far each cell of the last row then is from the target.

Taps add up, and so do misses. So the solver chases the board once, with no tap in the top row. A table holds
the chase of every top row on a blank board. Adding a chase whose miss is the opposite gives a solution.
"""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from gridshift.games.game import Moves
from gridshift.games.grid import cell_name
from gridshift.games.search import Search
from gridshift.games.tap_grid.rules import TapBoard, TapRules, crosses

Plan: TypeAlias = tuple[int, ...]
Miss: TypeAlias = tuple[int, ...]

_PLANS_BY_MISS: dict[tuple[int, int], dict[Miss, bytes]] = {}
"""For each size and modulus, the plans with each miss. They are packed together, a byte for each cell."""


def shortest(rules: TapRules, board: TapBoard, goal: str = "solved") -> Search[Moves | None]:
    """Return a shortest solution over all targets, in reading order; None if there is none."""
    plans: list[Plan] = []
    for target in rules.targets:
        plans += yield from plans_to(board, target, rules.modulus)
    if not plans:
        return None
    best = min(plans, key=sum)
    return tuple(cell_name(cell, board.size) for cell, taps in enumerate(best) for _ in range(taps))


def plans_to(board: TapBoard, target: int, modulus: int) -> Search[list[Plan]]:
    """List every plan that brings all cells to the target."""
    by_miss = yield from _blank_plans(board.size, modulus)
    base, miss = _chase([value - target for value in board.values], (0,) * board.size, modulus)
    cancelling = by_miss.get(tuple(-gap % modulus for gap in miss), b"")
    plans = _each_plus(cancelling, base, modulus)
    yield len(plans)
    return plans


def _each_plus(plans: bytes, other: Plan, modulus: int) -> list[Plan]:
    """Add `other` to each packed plan. No byte can overflow, so one big-integer addition does them all."""
    cells = len(other)
    total = int.from_bytes(plans) + int.from_bytes(bytes(other) * (len(plans) // cells))
    remainders = (bytes(range(modulus)) * 2).ljust(256)
    taps = total.to_bytes(len(plans)).translate(remainders)
    return list(zip(*[iter(taps)] * cells, strict=True))


def _blank_plans(size: int, modulus: int) -> Search[dict[Miss, bytes]]:
    """Chase every top row on a blank board, and group the plans by their miss. The result is kept."""
    if (size, modulus) not in _PLANS_BY_MISS:
        by_miss: dict[Miss, bytes] = {}
        for top in product(range(modulus), repeat=size):
            plan, miss = _chase([0] * size**2, top, modulus)
            by_miss[miss] = by_miss.get(miss, b"") + bytes(plan)
            yield 1
        _PLANS_BY_MISS[size, modulus] = by_miss
    return _PLANS_BY_MISS[size, modulus]


def _chase(gaps: list[int], top: Sequence[int], modulus: int) -> tuple[Plan, Miss]:
    """Tap `top`, then whatever brings the cell above to zero. This overwrites `gaps`."""
    size = len(top)
    plan = []
    for cell, cross in enumerate(crosses(size)):
        taps = top[cell] if cell < size else -gaps[cell - size] % modulus
        plan.append(taps)
        for changed in cross if taps else ():
            gaps[changed] += taps
    return tuple(plan), tuple(gap % modulus for gap in gaps[-size:])
