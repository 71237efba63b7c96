"""Chooses the clue for a tap, in either game."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias

from gridshift.games.clues import Clue, advise_by_clue
from gridshift.games.coach import Advice, Reason
from gridshift.games.grid import cell_name
from gridshift.games.search import Search, finish

CellClue: TypeAlias = tuple[Reason, Callable[[int], bool]]
"""A clue whose test takes the cell that is tapped."""


def advise_tap(size: int, tap: int, win: Collection[int], clues: Iterable[CellClue]) -> Advice:
    """Advise `tap`, with the first clue that only the taps of one shortest win pass.

    Taps can be made in any order, so every tap of `win` is a best move, and keeps to the same solution.
    """
    cells = {cell_name(cell, size): cell for cell in range(size**2)}

    def on_moves(reason: Reason, passes: Callable[[int], bool]) -> Clue:
        return Clue(reason, lambda move: passes(cells[move]))

    def is_in_win(move: str) -> Search[bool]:
        yield 0
        return cells[move] in win

    move_clues = (on_moves(*clue) for clue in clues)
    return finish(advise_by_clue(cell_name(tap, size), move_clues, list(cells), is_in_win))
