"""Deals by drawing random boards until one is as hard as was asked for.

A board's *total* is the sum of its three optima. Only true optima decide, so a better solver never
changes a deal. A released daily must never change, so do not edit `WEEK` or `candidate`.
"""

from typing import TypeAlias

from gridshift.games.dealer import Dealer, Level, Recipe
from gridshift.games.node_shift.board import ARROWS, CELLS, COLOURS, Board, colours_on
from gridshift.games.node_shift.solver import shortest
from gridshift.games.rng import Rng
from gridshift.games.search import Search

FEWEST_CLICKS = 3

Totals: TypeAlias = tuple[int, int | None]
"""The lowest total allowed, and the highest if there is one."""

WEEK: tuple[Totals, ...] = ((9, 10), (10, 10), (11, 11), (11, 12), (12, 12), (12, 13), (13, None))
"""Monday to Sunday. No day is easier than the one before it."""

PRACTICE: dict[Level, Totals] = {"easy": (9, 10), "medium": (10, 12), "hard": (11, None)}
"""A practice board must also have a grade that suits its level: see practice.py."""

RECIPES = (
    Recipe(moves=(1, 1), bands=(1, 1), size=2),
    Recipe(moves=(1, 1), bands=(1, 2), size=5),
    Recipe(moves=(2, 2), bands=(1, 1), size=5),
    Recipe(moves=(2, 2), bands=(1, 2), size=7),
    Recipe(moves=(2, 2), bands=(1, 3), size=9),
    Recipe(moves=(3, 3), bands=(1, 2), size=9),
    Recipe(moves=(3, 3), bands=(2, 3), size=10),
    Recipe(moves=(3, 3), bands=(3, 4), size=11),
    Recipe(moves=(4, 4), bands=(2, 3), size=11),
    Recipe(moves=(4, 4), bands=(3, 4), size=12),
    Recipe(moves=(4, 5), bands=(4, 4), size=12),
    Recipe(moves=(4, 5), bands=(5, 5), size=13),
)
"""A recipe's size is the number of nodes to paint."""
DRILLS = {
    "paint-most": (1, 6),
    "switch": (1, 5),
    "loops": (1, 5),
    "exits": (2, 5),
    "again": (4, 5),
    "corners": (4, 5),
    "look-ahead": (4, 8),
    "set-up": (5, 5),
    "other-colour": (5, 5),
    "opening": (6, 7),
    "next-opening": (7, 8),
    "any-order": (3, 5),
}
MOST_NODES_OF_ONE_RIVAL = 8
"""Up to this many nodes to paint share one colour, which keeps a beginner's board plain."""


class NodeShiftDealer(Dealer[Board]):
    recipes = RECIPES
    drills = DRILLS

    def daily(self, rng: Rng, weekday: int) -> Search[Board]:
        return _deal(rng, WEEK[weekday])

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[Board]:
        # Imported late, as it brings in the coach's models of a player, which a launch does not need.
        from gridshift.games.node_shift.practice import suits

        while True:
            board = candidate(rng)
            if (yield from suits(board, level)):
                return board

    def propose(self, rng: Rng, rank: int) -> Search[tuple[Board, str]]:
        (fewest, most), _bands, to_paint = RECIPES[rank - 1]
        own, *rivals = rng.shuffled(list(COLOURS))
        rivals = rivals[:1] if to_paint <= MOST_NODES_OF_ONE_RIVAL else rivals
        colours = [rivals[cell % len(rivals)] if cell < to_paint else own for cell in CELLS]
        while True:
            board = tuple(colour + rng.choice(list(ARROWS)) for colour in rng.shuffled(colours))
            # The limit spares the long search that a board beyond the recipe would take.
            if len((yield from shortest(board, COLOURS[own], most)) or ()) >= fewest:
                return board, COLOURS[own]


def candidate(rng: Rng) -> Board:
    """Draw a board uniformly at random."""
    return tuple(rng.choice(list(COLOURS)) + rng.choice(list(ARROWS)) for _ in CELLS)


def _deal(rng: Rng, totals: Totals) -> Search[Board]:
    while True:
        board = candidate(rng)
        if (yield from qualifies(board, totals)):
            return board


def qualifies(board: Board, totals: Totals) -> Search[bool]:
    """Tell whether every colour is present and needs `FEWEST_CLICKS` or more, and the total is in range."""
    if len(colours_on(board)) < len(COLOURS):
        return False
    lowest, highest = totals
    # `total` is the least that the sum can still be. Each search goes only as deep as the verdict needs.
    total = FEWEST_CLICKS * len(COLOURS)
    for goal in COLOURS.values():
        room = (lowest - 1 if highest is None else highest) - total
        limit = FEWEST_CLICKS + max(room, -1)
        moves = yield from shortest(board, goal, limit)
        clicks = limit + 1 if moves is None else len(moves)
        total += clicks - FEWEST_CLICKS
        if clicks < FEWEST_CLICKS or (highest is not None and total > highest):
            return False
    return total >= lowest
