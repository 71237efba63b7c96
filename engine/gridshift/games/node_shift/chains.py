"""Plays single clicks for one goal, and records the facts that the coach talks about.

cells  A set of cells, as an integer with a bit for each.
own    The cells of the goal's colour.
"""

from typing import NamedTuple, TypeAlias

from gridshift.games.node_shift.board import ARROWS, CELLS, Board, cells_held
from gridshift.games.node_shift.lanes import AROUND, OFF_BOARD
from gridshift.games.node_shift.notation import CLICKS

Cells: TypeAlias = int

EVERY_CELL = (1 << len(CELLS)) - 1
CORNERS = 0b1001_0000_0000_1001
MIDDLE = 0b0000_0110_0110_0000
QUARTER_TURNS = {"r": 1, "l": 3}
ENDING_LENGTH = 2
"""How many last clicks the taught method leaves the player to solve."""


class State(NamedTuple):
    arrows: bytes
    """Each cell's arrow, numbered as in `AROUND`."""
    own: Cells

    @property
    def held(self) -> int:
        return self.own.bit_count()

    @property
    def unpainted(self) -> Cells:
        return EVERY_CELL ^ self.own


class Chain(NamedTuple):
    """A click, the states before and after it, and the cells that its chain visited."""

    move: str
    start: State
    end: State
    visited: Cells
    revisited: Cells
    steps: int

    @property
    def cell(self) -> int:
        return CLICKS[self.move].cell

    @property
    def direction(self) -> str:
        return CLICKS[self.move].direction

    @property
    def is_own(self) -> bool:
        return bool(self.start.own >> self.cell & 1)

    @property
    def painted(self) -> Cells:
        """Return the cells that the goal's colour gained."""
        return self.end.own & ~self.start.own

    @property
    def wins(self) -> bool:
        return self.end.own == EVERY_CELL


Plan: TypeAlias = tuple[Chain, ...]
"""Clicks played one after another."""


def state_of(board: Board, goal: str) -> State:
    arrows = bytes(list(ARROWS).index(node[1]) for node in board)
    return State(arrows, sum(1 << cell for cell in cells_held(board, goal)))


def cells_in(cells: Cells) -> tuple[int, ...]:
    return tuple(cell for cell in CELLS if cells >> cell & 1)


def play(state: State, move: str) -> Chain:
    direction, cell = CLICKS[move]
    turn, arrows, own = QUARTER_TURNS[direction], bytearray(state.arrows), state.own
    is_own = own >> cell & 1
    visited = revisited = steps = 0
    while cell != OFF_BOARD and not (is_own and own | visited == EVERY_CELL):
        revisited |= visited & 1 << cell
        visited |= 1 << cell
        steps += 1
        arrows[cell] = arrow = arrows[cell] + turn & 3
        cell = AROUND[cell][arrow]
    end = State(bytes(arrows), own | visited if is_own else own & ~visited)
    return Chain(move, state, end, visited, revisited, steps)


def play_all(state: State, moves: tuple[str, ...]) -> Plan:
    plan: list[Chain] = []
    for move in moves:
        plan.append(play(plan[-1].end if plan else state, move))
    return tuple(plan)


def own_chains(state: State) -> list[Chain]:
    """Play every click on the goal's colour, in reading order, clockwise first."""
    return [play(state, move) for move, click in CLICKS.items() if state.own >> click.cell & 1]


def every_chain(state: State) -> list[Chain]:
    return [play(state, move) for move in CLICKS]


def biggest(state: State) -> Chain:
    """Return the click that paints the most; among equals, the first in reading order."""
    return max(own_chains(state), key=lambda chain: chain.end.held)


def openings(state: State) -> list[Chain]:
    """List the clicks that paint something, biggest first.

    Among equals, the click that paints more corners comes first, and then the one that paints more edges.
    """

    def size(chain: Chain) -> tuple[int, ...]:
        painted = chain.painted
        return painted.bit_count(), (painted & CORNERS).bit_count(), (painted & ~MIDDLE).bit_count()

    return sorted((chain for chain in own_chains(state) if chain.painted), key=size, reverse=True)


def unpainted_exits(state: State, direction: str) -> Cells:
    """Return the unpainted nodes that one turn points off the board. A chain paints at most one of them."""
    turn = QUARTER_TURNS[direction]
    outward = (cell for cell in CELLS if AROUND[cell][state.arrows[cell] + turn & 3] == OFF_BOARD)
    return sum(1 << cell for cell in outward) & state.unpainted


def other_way(direction: str) -> str:
    return "l" if direction == "r" else "r"
