"""Players with no look-ahead, and the bands that follow from how often they are perfect.

Each makes the most inviting kind of pour on offer, and never returns to a position. The *simple* player gives
an empty stack to any colour. The *careful* one prefers a colour that has no home.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter

from gridshift.games.colour_sort.pours import Kind, Pour, choices
from gridshift.games.colour_sort.rules import Stacks
from gridshift.games.colour_sort.solver import disorder, position_of
from gridshift.games.rng import Rng
from gridshift.games.search import Search

MOST_POURS = 100
TRIALS = 32
SIMPLE_TRIALS_OF_BAND = {1: 30, 2: 20, 3: 9}
"""The simple player's fewest perfect trials for each band. Below these, the careful player sets the band."""
CAREFUL_TRIALS_OF_BAND_4 = 16


def pours_played(
    board: Stacks, choose: Callable[[Sequence[Pour]], Pour] = itemgetter(0), *, careful: bool = False
) -> Iterator[Pour]:
    """Yield a player's pours, up to a win or a dead end. `choose` picks among equally inviting pours."""
    seen = {position_of(board)}
    for _ in range(MOST_POURS):
        offered = choices(board)
        if offered and offered[0].is_idle:
            offered = [pour for pour in offered if position_of(pour.played_on(board)) not in seen]
        if not offered:
            return
        kinds = {Kind.HOME, Kind.PARK} if offered[0].kind == Kind.HOME and not careful else {offered[0].kind}
        pour = choose(sorted((pour for pour in offered if pour.kind in kinds), key=lambda pour: pour.source))
        board = pour.played_on(board)
        seen.add(position_of(board))
        yield pour


def is_perfect(board: Stacks, optimum: int, pours: Iterable[Pour]) -> bool:
    """Tell whether the pours win in the optimum. Stop reading them once too many are idle."""
    left = disorder(board)
    spare = optimum - left
    for pour in pours:
        left, spare = left - (not pour.is_idle), spare - pour.is_idle
        if spare < 0:
            return False
    return left == 0


def trials(board: Stacks, optimum: int, *, careful: bool = False) -> Iterator[bool]:
    """Play `TRIALS` games, choosing among equal pours at random, and yield whether each is perfect."""
    start, rng = position_of(board), Rng("colour-sort trials")
    for _ in range(TRIALS):
        yield is_perfect(start, optimum, pours_played(start, rng.choice, careful=careful))


def perfect_trials(board: Stacks, optimum: int, *, careful: bool = False) -> Search[int]:
    perfect = 0
    for won in trials(board, optimum, careful=careful):
        perfect += won
        yield optimum
    return perfect


def has_perfect_trials(board: Stacks, optimum: int, fewest: int, most: int) -> Search[bool]:
    """Tell whether the simple player has from `fewest` to `most` perfect trials. Stop early if not."""
    perfect = 0
    for played, won in enumerate(trials(board, optimum), 1):
        perfect += won
        if perfect > most or perfect + TRIALS - played < fewest:
            return False
        yield optimum
    return True


def band(board: Stacks, optimum: int) -> Search[int]:
    perfect = yield from perfect_trials(board, optimum)
    for easier_band, fewest in SIMPLE_TRIALS_OF_BAND.items():
        if perfect >= fewest:
            return easier_band
    return 4 if (yield from perfect_trials(board, optimum, careful=True)) >= CAREFUL_TRIALS_OF_BAND_4 else 5
