"""How a player's rank in a game follows their first tries. docs/learning.md gives the rule."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from gridshift.games.game import RANKS

Outcome: TypeAlias = Literal["perfect", "corrected", "missed", "unfinished"]
"""`corrected` is a perfect win after taking moves back."""

POINTS_A_RANK = 24
HALF_STEPS: dict[Outcome, int] = {"perfect": 2, "corrected": 1, "missed": -4, "unfinished": -4}
"""A miss costs two perfect wins, so the points hold still where two tries in three are perfect."""
FIRST_HALF_STEP = 12
LEAST_HALF_STEP = 4
HIGHEST_START = 8


class Try(NamedTuple):
    """A player's first go at a puzzle. Tries sort in the order that they were played."""

    day: date
    order: int
    rank: int
    outcome: Outcome


def starting_rank(share_of_path: float) -> int:
    return RANKS[0] + int(share_of_path * (HIGHEST_START - RANKS[0]))


def ranks_after(tries: Iterable[Try]) -> Iterator[int]:
    """Yield the rank after each try. Steps shrink as tries add up, and an unfinished try counts as a miss.

    A try may be at another rank than the player's, as on a new device before a restore. A win at a higher
    rank lifts the player to that rank. A miss at a higher rank, or a win at a lower one, changes nothing.
    """
    points = 0
    for count, each in enumerate(tries):
        half_steps = HALF_STEPS[each.outcome]
        if not count or (half_steps > 0 and each.rank > points // POINTS_A_RANK):
            points = each.rank * POINTS_A_RANK + POINTS_A_RANK // 2
        rank = points // POINTS_A_RANK
        if each.rank == rank or (half_steps < 0 and each.rank < rank):
            points += half_steps * max(LEAST_HALF_STEP, FIRST_HALF_STEP - count // 2)
        points = min(max(points, RANKS[0] * POINTS_A_RANK), RANKS.stop * POINTS_A_RANK - 1)
        yield points // POINTS_A_RANK
