"""Boards that could be levels: each has exactly one shortest solution, and none is a copy of another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement

from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.games.tap_grid import SHAPES
from gridshift.games.tap_grid.rules import TapBoard
from gridshift.games.tap_grid.shapes.aims import gain, needs_for
from gridshift.games.tap_grid.shapes.deduction import SHAPE_COUNT, SIZE, TILES, begin, deduce
from gridshift.games.tap_grid.shapes.ideas import ideas_needed
from gridshift.games.tap_grid.shapes.routes import survey

MOST_TAPS_LISTED_IN_FULL = 5
RANDOM_SCRAMBLES = 5000
MIDDLE = (5, 6, 9, 10)

SYMMETRIES = [
    tuple(rows[tile % SIZE] * SIZE + columns[tile // SIZE] for tile in TILES)
    if transposed
    else tuple(rows[tile // SIZE] * SIZE + columns[tile % SIZE] for tile in TILES)
    for transposed in (False, True)
    for rows in (range(SIZE), range(SIZE)[::-1])
    for columns in (range(SIZE), range(SIZE)[::-1])
]
"""For each rotation and reflection, where each tile goes. The first moves nothing."""


def scrambled(shape: int, tiles: Sequence[int]) -> TapBoard:
    """The board that these taps turn into one shape."""
    board = TapBoard(SIZE, (shape,) * len(TILES))
    for tile in tiles:
        board = SHAPES.tap(board, tile, -1)
    return board


def images(values: Sequence[int]) -> list[tuple[int, ...]]:
    return [tuple(values[tile] for tile in symmetry) for symmetry in SYMMETRIES]


def _pattern(board: TapBoard) -> tuple[int, ...]:
    """Give all rotations, reflections and recolourings of a board one value, faster than likeness.py does."""
    return min(tuple((value - image[0]) % SHAPE_COUNT for value in image) for image in images(board.values))


class Candidate:
    def __init__(self, board: TapBoard) -> None:
        self.board = board
        self.survey = finish(survey(board))
        self.route = self.survey.route
        self.ideas = ideas_needed(self.survey)
        self.others = [shape for shape in range(SHAPE_COUNT) if shape != self.route.shape]

    @property
    def has_one_solution(self) -> bool:
        return sum(sum(plan) == self.survey.optimum for plans in self.survey.plans for plan in plans) == 1

    @cached_property
    def is_symmetric(self) -> bool:
        return self.board.values in images(self.board.values)[1:]

    @cached_property
    def lead(self) -> int:
        """How many more tiles show the right shape than any other. Below zero, the commonest is a trap."""
        counts = Counter(self.board.values)
        return counts[self.route.shape] - max(counts[shape] for shape in self.others)

    @cached_property
    def tempts(self) -> bool:
        """Whether a wrong tap makes more tiles match than any right one."""
        gains = [gain(self.board, self.route.shape, tile) for tile in TILES]
        return max(gains) > max(gains[tile] for tile in self.route.end.taps)

    @cached_property
    def false_trail(self) -> int:
        """How many decisions the wrong shapes allow, in all, before they reach their dead ends."""
        return sum(len(deduce(begin(needs_for(self.board, shape))).steps) for shape in self.others)

    @cached_property
    def simple_wins(self) -> bool:
        """Whether some shape is solved with no trial and no round, in however many taps."""
        return any(deduce(begin(needs_for(self.board, shape))).solved for shape in range(SHAPE_COUNT))

    @property
    def round_is_plain(self) -> bool:
        """Whether each tile that goes round is a finished one in the middle, where a person looks first."""
        needs = needs_for(self.board, self.route.shape)
        return all(tile in MIDDLE and not needs[tile] for tile in self.route.rounds)

    def distance(self, other: "Candidate") -> int:
        """The fewest taps to add or take away to turn one solution into the other, whichever way up."""
        return min(
            sum(abs(mine - theirs) for mine, theirs in zip(image, other.route.plan, strict=True))
            for image in images(self.route.plan)
        )

    @cached_property
    def footprint(self) -> tuple[int, ...]:
        """Which tiles are tapped, whichever way up. Levels that share it feel alike."""
        return min(images([min(taps, 1) for taps in self.route.plan]))


@cache
def candidates(taps: int) -> list[Candidate]:
    """List the candidates whose optimum is `taps`, in a seeded random order."""
    rng = Rng(f"shape-shift path {taps}")
    boards = {_pattern(board): board for board in (scrambled(0, tiles) for tiles in _scrambles(taps, rng))}
    every = (Candidate(board) for board in boards.values() if not SHAPES.won(board))
    return rng.shuffled([found for found in every if found.survey.optimum == taps and found.has_one_solution])


def _scrambles(taps: int, rng: Rng) -> Iterator[Sequence[int]]:
    if taps <= MOST_TAPS_LISTED_IN_FULL:
        yield from combinations_with_replacement(TILES, taps)
        return
    for _ in range(RANDOM_SCRAMBLES):
        yield [rng.choice(TILES) for _ in range(taps)]
        # Chance alone seldom makes a symmetric board.
        symmetry = rng.choice(SYMMETRIES[1:])
        tiles: list[int] = []
        while len(tiles) < taps:
            tile = rng.choice(TILES)
            tiles += sorted({tile, symmetry[tile]})
        yield tiles[:taps]
