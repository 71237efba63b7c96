"""Clues: reasons that a player can follow to the letter.

A reason can be true of the best move and of a losing move too. So a hint's reason comes with a test on
moves, and is given only if every legal move that passes the test begins a shortest solution.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gridshift.games.coach import Advice, Reason
from gridshift.games.search import Search


class Clue(NamedTuple):
    """A sentence and the test on moves that it states. Both are made from the same values."""

    reason: Reason
    passes: Callable[[str], bool]


def advise_by_clue(
    move: str, clues: Iterable[Clue], legal_moves: Sequence[str], is_best: Callable[[str], Search[bool]]
) -> Search[Advice]:
    """Advise the best move `move`, with the first clue that it passes and that only best moves pass."""
    verdicts = {move: True}
    for clue in clues:
        fits = tuple(filter(clue.passes, legal_moves))
        if move not in fits or any(verdicts.get(other) is False for other in fits):
            continue
        for other in fits:
            if other not in verdicts:
                verdicts[other] = yield from is_best(other)
            if not verdicts[other]:
                break
        else:
            return Advice(move, clue.reason, fits)
    return Advice(move)
