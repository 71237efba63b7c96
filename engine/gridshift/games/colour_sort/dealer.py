"""Deals boards with two spare stacks, and keeps those whose optimum reaches a floor."""

from collections.abc import Callable

from gridshift.games.colour_sort.rules import COLOURS, HEIGHT, SPARE_STACKS, Stacks, shift, top_run
from gridshift.games.colour_sort.solver import shortest
from gridshift.games.game import Dealer, Level
from gridshift.games.rng import Rng
from gridshift.games.search import Search

USUAL_COLOURS: dict[Level, int] = {"easy": 4, "medium": 7, "hard": 10}
COLOURS_BY_WEEKDAY = (4, 5, 6, 7, 8, 9, 10)


class SortDealer(Dealer[Stacks]):
    sizes = tuple(range(3, len(COLOURS) + 1))

    def usual_size(self, level: Level) -> int:
        return USUAL_COLOURS[level]

    def size_name(self, size: int) -> str:
        return f"{size} colours"

    def daily(self, rng: Rng, weekday: int) -> Search[Stacks]:
        return self.practice(rng, "medium", COLOURS_BY_WEEKDAY[weekday])

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[Stacks]:
        colours = size or self.usual_size(level)
        if level == "easy":
            return _deal(lambda: unsorted(rng, colours, 2 * colours - 1), floor=colours + 1)
        if level == "medium":
            return _deal(lambda: unsorted(rng, colours, HEIGHT * colours), floor=2 * colours)
        return _deal(lambda: shuffled(rng, colours), floor=3 * colours)


def _deal(candidate: Callable[[], Stacks], floor: int) -> Search[Stacks]:
    while True:
        board = candidate()
        # No limit: where a search gives up depends on the solver, and a daily board must not.
        solution = yield from shortest(board, limit=None)
        if solution is not None and len(solution) >= floor:
            return board


def unsorted(rng: Rng, colours: int, most_pours: int) -> Stacks:
    """A solved board after so many inverse pours, or as many as can be made."""
    board = (*(letter * HEIGHT for letter in list(COLOURS)[:colours]), *[""] * SPARE_STACKS)
    for _ in range(most_pours):
        choices = inverse_pours(board)
        if not choices:
            break
        board = shift(board, *rng.choice(choices))
    return tuple(rng.shuffled(board))


def inverse_pours(board: Stacks) -> list[tuple[int, int, int]]:
    """Source, destination and count of each shift that one legal pour takes back."""
    choices = []
    for source, stack in enumerate(board):
        run = top_run(stack)
        # The tiles can return only to their own colour or to an empty stack.
        for count in range(1, run + (run == len(stack))):
            for destination, under in enumerate(board):
                # From their own colour more might return than came; a whole stack would only change place.
                mixes = under[-1] != stack[-1] if under else count < len(stack)
                if mixes and len(under) + count <= HEIGHT:
                    choices.append((source, destination, count))
    return choices


def shuffled(rng: Rng, colours: int) -> Stacks:
    """Full stacks of shuffled tiles and the spare ones. It may have no solution."""
    tiles = "".join(rng.shuffled(list(COLOURS)[:colours] * HEIGHT))
    return (*(tiles[start : start + HEIGHT] for start in range(0, len(tiles), HEIGHT)), *[""] * SPARE_STACKS)
