"""Deals by drawing random boards until one is as hard as was asked for.

A board's *total* is the sum of its three optima. Only true optima decide, so a better solver never
changes a deal; and a released date never may change, so neither may `WEEK` or `candidate`.
"""

from gridshift.games.game import Dealer, Level
from gridshift.games.node_shift.board import ARROWS, CELLS, COLOURS, Board, colours_on
from gridshift.games.node_shift.solver import shortest
from gridshift.games.rng import Rng
from gridshift.games.search import Search

FEWEST_CLICKS = 3
NO_LIMIT = 99

WEEK = ((9, 10), (10, 10), (11, 11), (11, 12), (12, 12), (12, 13), (13, NO_LIMIT))
"""The lowest and highest total, Monday to Sunday. No day is easier than the one before it."""

PRACTICE: dict[Level, tuple[int, int]] = {"easy": (9, 10), "medium": (11, 12), "hard": (13, NO_LIMIT)}


class NodeShiftDealer(Dealer[Board]):
    def daily(self, rng: Rng, weekday: int) -> Search[Board]:
        return _deal(rng, *WEEK[weekday])

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[Board]:
        return _deal(rng, *PRACTICE[level])


def candidate(rng: Rng) -> Board:
    """Any board, each as likely as the next."""
    return tuple(rng.choice(list(COLOURS)) + rng.choice(list(ARROWS)) for _ in CELLS)


def _deal(rng: Rng, lowest: int, highest: int) -> Search[Board]:
    while True:
        board = candidate(rng)
        if (yield from qualifies(board, lowest, highest)):
            return board


def qualifies(board: Board, lowest: int, highest: int) -> Search[bool]:
    if len(colours_on(board)) < len(COLOURS):
        return False
    total = 0
    for goal in COLOURS.values():
        moves = yield from shortest(board, goal)
        if moves is None or len(moves) < FEWEST_CLICKS:
            return False
        total += len(moves)
    return lowest <= total <= highest
