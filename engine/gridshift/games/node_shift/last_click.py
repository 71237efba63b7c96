"""Rules out most last clicks without playing them.

A winning chain must turn every node that is not yet own. Such a turn sends the chain to a known neighbour,
which must then turn as well, and so on: these turns are *forced*, wherever the chain starts. A chain leaves
the board only once. So if two forced turns point off the board, no click in that direction wins.
"""

from functools import reduce
from operator import or_

from gridshift.games.node_shift.board import CELLS
from gridshift.games.node_shift.lanes import AROUND, OFF_BOARD, Batch, Plane
from gridshift.games.search import Search

SWEEPS = (CELLS, CELLS[::-1], CELLS)
"""The order of forced turns. To stop early only rules out less, and more sweeps do not repay their cost."""


def hopeful(batch: Batch) -> Search[tuple[Plane, Plane]]:
    """The lanes that one clockwise click might win, and those that one counter-clockwise click might."""
    size = batch.size
    # Both directions are tried at once, on two copies side by side.
    trial = Batch(
        2 * size, *([p | p << size for p in planes] for planes in (batch.low, batch.high, batch.own))
    )
    clockwise = (1 << size) - 1
    counter = clockwise << size
    every_lane = clockwise | counter

    forced = [every_lane ^ own for own in trial.own]
    # The first arrival at a node that is not own may be the very visit that was forced on it above.
    awaited = forced.copy()
    left_once = left_twice = 0
    for sweep in SWEEPS:
        yield 0
        for cell in sweep:
            lanes, forced[cell] = forced[cell], 0
            for target, sent in zip(AROUND[cell], trial.turn(cell, lanes, counter), strict=False):
                if target == OFF_BOARD:
                    left_twice |= left_once & sent
                    left_once |= sent
                else:
                    expected = sent & awaited[target]
                    awaited[target] ^= expected
                    # Two turns waiting at one node merge into one, which again only rules out less.
                    forced[target] |= sent ^ expected
    # Only a click on an own node can win.
    possible = reduce(or_, trial.own) & (every_lane ^ left_twice)
    return possible & clockwise, possible >> size
