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
"""The passes over the cells that make forced turns. A fourth would rule out too little to repay its cost."""


def hopeful(batch: Batch) -> Search[tuple[Plane, Plane]]:
    """Return the lanes that one clockwise click might win, and the same for a counter-clockwise click."""
    size = batch.size
    # Both directions are tried at once, on two copies side by side.
    trial = Batch(
        2 * size, *([p | p << size for p in planes] for planes in (batch.low, batch.high, batch.own))
    )
    clockwise = (1 << size) - 1
    counter = clockwise << size
    every_lane = clockwise | counter

    forced = [every_lane ^ own for own in trial.own]
    # `forced` already counts one visit to each unpainted node, and `awaited` marks that visit as unexplained.
    # The first turn that points at the node may be that same visit, so only later turns add a visit.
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
                    # A node holds one pending turn, so a second is dropped. That only rules out fewer clicks.
                    forced[target] |= sent ^ expected
    # Only a click on an own node can win.
    possible = reduce(or_, trial.own) & (every_lane ^ left_twice)
    return possible & clockwise, possible >> size
