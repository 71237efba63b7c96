"""Deals boards with two spare stacks.

A daily is chosen by its optimum. A practice board is also chosen by how often the simple player is perfect.
"""

from contextlib import suppress

from gridshift.errors import SearchGaveUp
from gridshift.games.colour_sort.rules import COLOURS, HEIGHT, SPARE_STACKS, Stacks, shift, top_run
from gridshift.games.colour_sort.solver import shortest
from gridshift.games.dealer import Dealer, Level, Recipe
from gridshift.games.rng import Rng
from gridshift.games.search import Search
from gridshift.words import ngettext

USUAL_COLOURS: dict[Level, int] = {"easy": 4, "medium": 7, "hard": 10}
COLOURS_BY_WEEKDAY = (4, 5, 6, 7, 8, 9, 10)
PERFECT_TRIALS: dict[Level, tuple[int, int]] = {"easy": (22, 32), "medium": (12, 19), "hard": (0, 3)}
"""The fewest and most perfect trials of the simple player. They give bands 1-2, band 3 and bands 4-5."""
MOST_PERFECT_TRIALS_ON_SMALLEST_HARD = 6
"""Three colours leave few ways to go wrong, so a hard board of that size may have more perfect trials."""
MOST_SHUFFLED_IN_MEDIUM = 5
FEWEST_STOPPED_EARLY_IN_MEDIUM = 10
PRACTICE_POSITIONS = 5_000
"""A candidate that takes a longer search is dropped, to keep deals and hints quick."""

RECIPES = (
    Recipe(moves=(2, 3), bands=(1, 1), size=3),
    Recipe(moves=(4, 5), bands=(1, 1), size=3),
    Recipe(moves=(6, 7), bands=(1, 2), size=4),
    Recipe(moves=(8, 9), bands=(2, 2), size=4),
    Recipe(moves=(9, 11), bands=(2, 3), size=5),
    Recipe(moves=(11, 12), bands=(3, 3), size=5),
    Recipe(moves=(12, 14), bands=(3, 3), size=6),
    Recipe(moves=(14, 15), bands=(3, 4), size=7),
    Recipe(moves=(15, 17), bands=(3, 4), size=8),
    Recipe(moves=(16, 18), bands=(4, 4), size=8),
    Recipe(moves=(18, 20), bands=(4, 5), size=9),
    Recipe(moves=(20, 24), bands=(5, 5), size=10),
)
DRILLS = {
    "join": (1, 4),
    "home": (3, 7),
    "clear": (1, 7),
    "gather": (3, 8),
    "direction": (5, 7),
    "wait": (11, 12),
    "park": (5, 6),
}


class SortDealer(Dealer[Stacks]):
    sizes = tuple(range(3, len(COLOURS) + 1))
    recipes = RECIPES
    drills = DRILLS

    def usual_size(self, level: Level) -> int:
        return USUAL_COLOURS[level]

    def size_name(self, size: int) -> str:
        return ngettext("{count} colour", "{count} colours", size)

    def daily(self, rng: Rng, weekday: int) -> Search[Stacks]:
        colours = COLOURS_BY_WEEKDAY[weekday]
        while True:
            board = unsorted(rng, colours, HEIGHT * colours)
            # No limit: where a search gives up depends on the solver, and a daily board must not.
            solution = yield from shortest(board, limit=None)
            if solution is not None and len(solution) >= 2 * colours:
                return board

    def practice(self, rng: Rng, level: Level, size: int | None) -> Search[Stacks]:
        # Imported here, so that a launch does not load the simple player.
        from gridshift.games.colour_sort.simple_player import has_perfect_trials, is_perfect, pours_played

        colours = size or self.usual_size(level)
        floor = {"easy": colours + 1, "medium": 2 * colours - 2, "hard": 2 * colours}[level]
        fewest, most = PERFECT_TRIALS[level]
        if level == "hard" and colours == self.sizes[0]:
            most = MOST_PERFECT_TRIALS_ON_SMALLEST_HARD
        while True:
            board = _candidate(rng, level, colours)
            try:
                optimum = len((yield from shortest(board, limit=PRACTICE_POSITIONS)) or ())
            except SearchGaveUp:
                continue
            if optimum < floor:
                continue
            # Taking the first match in sight must work on an easy board, and must not on a hard one.
            if level != "medium" and is_perfect(board, optimum, pours_played(board)) != (level == "easy"):
                continue
            if (yield from has_perfect_trials(board, optimum, fewest, most)):
                return board

    def propose(self, rng: Rng, rank: int) -> Search[tuple[Stacks, None]]:
        (_fewest, most), _bands, colours = RECIPES[rank - 1]
        while True:
            board = unsorted(rng, colours, most)
            with suppress(SearchGaveUp):
                yield from shortest(board, limit=PRACTICE_POSITIONS)
                return board, None


def _candidate(rng: Rng, level: Level, colours: int) -> Stacks:
    if level == "easy":
        return unsorted(rng, colours, 2 * colours - 1)
    # Shuffled boards are far harder than unsorted ones. Half of Hard's and of small Medium's are shuffled.
    if (level == "hard" or colours <= MOST_SHUFFLED_IN_MEDIUM) and rng.below(2):
        return shuffled(rng, colours)
    # With many colours, a board that is unsorted all the way is nearly always too hard for Medium.
    if level == "medium" and colours >= FEWEST_STOPPED_EARLY_IN_MEDIUM:
        return unsorted(rng, colours, 2 * colours + 1)
    return unsorted(rng, colours, HEIGHT * colours)


def unsorted(rng: Rng, colours: int, most_pours: int) -> Stacks:
    """Start from a solved board, and make `most_pours` random inverse pours, or as many as can be made."""
    board = (*(letter * HEIGHT for letter in list(COLOURS)[:colours]), *[""] * SPARE_STACKS)
    for _ in range(most_pours):
        choices = inverse_pours(board)
        if not choices:
            break
        board = shift(board, *rng.choice(choices))
    return tuple(rng.shuffled(board))


def inverse_pours(board: Stacks) -> list[tuple[int, int, int]]:
    """List the ways to move tiles so that one legal pour moves them back: (source, destination, count)."""
    choices = []
    for source, stack in enumerate(board):
        run = top_run(stack)
        # A pour back needs its own colour or an empty stack to land on, so leave one of those behind.
        for count in range(1, run + (run == len(stack))):
            for destination, under in enumerate(board):
                # Avoid the same colour, as a pour back would take the tiles below too.
                # Avoid moving a whole stack into an empty one, which changes nothing.
                mixes = under[-1] != stack[-1] if under else count < len(stack)
                if mixes and len(under) + count <= HEIGHT:
                    choices.append((source, destination, count))
    return choices


def shuffled(rng: Rng, colours: int) -> Stacks:
    """Return full stacks of shuffled tiles, and the spare stacks. The board may have no solution."""
    tiles = "".join(rng.shuffled(list(COLOURS)[:colours] * HEIGHT))
    return (*(tiles[start : start + HEIGHT] for start in range(0, len(tiles), HEIGHT)), *[""] * SPARE_STACKS)
