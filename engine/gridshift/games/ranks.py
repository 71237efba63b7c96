"""Deals Train's puzzles: boards with one goal, by a rank's recipe. Each dealer lists its recipes."""

from typing import Any, NamedTuple

from gridshift.games.game import Game, Moves
from gridshift.games.rng import Rng
from gridshift.games.search import Search


class Puzzle(NamedTuple):
    board: Any
    goal: str
    best: Moves


def drill_rank(game: Game[Any], idea: str, rank: int) -> int:
    """Return the rank nearest to `rank` at which an idea of `Dealer.drills` can be dealt."""
    lowest, highest = game.dealer.drills[idea]
    return min(max(rank, lowest), highest)


def deal_puzzle(game: Game[Any], rng: Rng, rank: int, idea: str | None = None) -> Search[Puzzle]:
    """Deal a puzzle of a rank. With `idea`, its grade lists that idea; `rank` must then be a `drill_rank`."""
    (fewest, most), (lowest, highest), _size = game.dealer.recipes[rank - 1]
    while True:
        board, goal = yield from game.dealer.propose(rng, rank)
        goal = goal or game.rules.goals[0]
        best = yield from game.search(board, goal)
        if (
            best
            and fewest <= len(best) <= most
            and lowest <= (yield from game.coach.band(board, goal, best)) <= highest
            and (idea is None or idea in (yield from game.coach.grade(board, goal, best)).ideas)
        ):
            return Puzzle(board, goal, best)
