"""Plays thousands of clicks at once, one in each bit of a big integer.

Python takes nearly as long to combine two small integers as two of a thousand bits, so the solver plays
many boards side by side, and each `&`, `|` and `^` here acts on them all.

position  A board as one goal sees it: the arrows, and which nodes are *own*, that is, of the goal's colour.
          It is 48 binary digits: each arrow's low bit, each arrow's high bit, each node's own bit.
setup     A position and one more digit, for the direction of the next click.
lane      One board's bit number.
plane     An integer that holds the same digit of every lane. It also serves as a set of lanes.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from gridshift.games.node_shift.board import ARROWS, CELLS, COLOURS, NEIGHBOURS, Board
from gridshift.games.search import Search

Position: TypeAlias = bytes
Setup: TypeAlias = bytes
Plane: TypeAlias = int

DIRECTION_DIGITS = {"r": b"0", "l": b"1"}
SETUP_DIGITS = 3 * len(CELLS) + 1

OFF_BOARD = len(CELLS)
AROUND = [tuple(NEIGHBOURS[cell].get(arrow, OFF_BOARD) for arrow in ARROWS) for cell in CELLS]
"""What lies up, right, down and left of each cell. Arrows are numbered 0 to 3 in the same order."""

BIT_AS_DIGIT = [(b"0" * run + b"1" * run) * (128 // run) for run in (1 << bit for bit in range(8))]
"""For each bit of a byte, a `bytes.translate` table that reads that bit."""


def position_of(board: Board, goal: str) -> Position:
    arrows = [list(ARROWS).index(node[1]) for node in board]
    own = [COLOURS[node[0]] == goal for node in board]
    return bytes(b"01"[bit] for bit in [*(a & 1 for a in arrows), *(a >> 1 for a in arrows), *own])


def lanes_in(plane: Plane) -> Iterator[int]:
    """Yield the lanes whose bit is set, lowest first."""
    digits = f"{plane:b}"[::-1]
    lane = digits.find("1")
    while lane >= 0:
        yield lane
        lane = digits.find("1", lane + 1)


class Batch(NamedTuple):
    """Holds `size` positions side by side. Each list has a plane for each cell."""

    size: int
    low: list[Plane]
    high: list[Plane]
    own: list[Plane]

    def turn(self, cell: int, lanes: Plane, counter: Plane) -> tuple[Plane, Plane, Plane, Plane]:
        """Turn a node in `lanes`, counter-clockwise in those of `counter`.

        Returns the lanes where it now points up, right, down and left.
        """
        # Adding one flips the high bit where the low bit was set; subtracting one, where it was not.
        upright = self.low[cell] & lanes
        sideways = lanes ^ upright
        self.low[cell] ^= lanes
        self.high[cell] = high = self.high[cell] ^ upright ^ (counter & lanes)
        down, left = upright & high, sideways & high
        return upright ^ down, sideways ^ left, down, left

    def won(self) -> Plane:
        """Return the lanes where every node is own."""
        lanes = -1
        for own in self.own:
            lanes &= own
        return lanes


def click_everywhere(setups: list[Setup]) -> Search[Batch]:
    """Play every click on every setup. Lane `cell * len(setups) + i` comes from `setups[i]`."""
    count = len(setups)
    digits = b"".join(reversed(setups))
    planes = [int(digits[place::SETUP_DIGITS], 2) for place in range(SETUP_DIGITS)]
    for copies in (1, 2, 4, 8):
        planes = [plane | plane << copies * count for plane in planes]
    batch = Batch(len(CELLS) * count, planes[:16], planes[16:32], planes[32:48])

    starts = [(1 << count) - 1 << cell * count for cell in CELLS]
    clicked_own = sum(start & own for start, own in zip(starts, batch.own, strict=True))
    chains = yield from _run_chains(batch, starts, counter=planes[48])
    for cell, visited in enumerate(chains):
        batch.own[cell] ^= (batch.own[cell] ^ clicked_own) & visited
    yield batch.size
    return batch


def _run_chains(batch: Batch, starts: list[Plane], counter: Plane) -> Search[list[Plane]]:
    """Turn the nodes along every lane's chain. Returns the lanes that visited each cell.

    A chain runs on to the edge even after it has won. That is harmless, as every node is then own.
    """
    heads = [*starts, 0]  # The lanes whose chain is now at each cell, then those that have left.
    visited = [0] * len(CELLS)
    turn = batch.turn
    while any(heads[:OFF_BOARD]):
        yield 0
        for cell, (above, after, below, before) in enumerate(AROUND):
            if lanes := heads[cell]:
                heads[cell] = 0
                visited[cell] |= lanes
                up, right, down, left = turn(cell, lanes, counter)
                heads[above] |= up
                heads[after] |= right
                heads[below] |= down
                heads[before] |= left
    return visited


class Shelf:
    """Stores a batch as bytes, from which single positions are cheap to read."""

    def __init__(self, batch: Batch) -> None:
        self._width = (batch.size + 7) // 8
        planes = batch.low + batch.high + batch.own
        self._bytes = b"".join([plane.to_bytes(self._width, "little") for plane in planes])
        # Count each lane's own nodes in binary. `_tally[place]` holds one binary digit of every count.
        self._tally = [0] * 5
        for carry in batch.own:
            for place, plane in enumerate(self._tally):
                self._tally[place], carry = plane ^ carry, plane & carry
                if not carry:
                    break

    def position(self, lane: int) -> Position:
        return self._bytes[lane >> 3 :: self._width].translate(BIT_AS_DIGIT[lane & 7])

    def owning(self, nodes: int) -> Plane:
        """Return the lanes with exactly this many own nodes, from 1 to 16."""
        lanes = -1
        for place, plane in enumerate(self._tally):
            lanes &= plane if nodes >> place & 1 else ~plane
        return lanes
