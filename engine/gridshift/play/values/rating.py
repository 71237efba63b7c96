"""How a player's rank in a game follows their first tries. docs/learning.md gives the rule."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from gridshift.games.dealer import RANKS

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


def counts_at(rank: int, each: Try) -> bool:
    """Whether a try moves this rank. One from far below, such as on a new device, does not."""
    return each.rank >= rank - 1


def ranks_after(tries: Iterable[Try]) -> Iterator[int]:
    """Yield the rank after each try. Steps shrink as tries add up, and an unfinished try counts as a miss."""
    points = 0
    for count, each in enumerate(tries):
        if counts_at(points // POINTS_A_RANK, each):
            # A win never costs points.
            least = points if HALF_STEPS[each.outcome] > 0 else 0
            # Each try starts from the rank that it was dealt at, so older tries can be left out or merged in.
            if points // POINTS_A_RANK != each.rank:
                points = each.rank * POINTS_A_RANK + POINTS_A_RANK // 2
            points += HALF_STEPS[each.outcome] * max(LEAST_HALF_STEP, FIRST_HALF_STEP - count // 2)
            points = min(max(points, least, RANKS[0] * POINTS_A_RANK), RANKS.stop * POINTS_A_RANK - 1)
        yield points // POINTS_A_RANK
