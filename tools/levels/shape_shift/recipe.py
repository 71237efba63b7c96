"""How a Shape Shift level is drawn, tested and ranked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from gridshift.games.coach import Idea
from gridshift.games.path import PathLevel
from gridshift.games.rng import Rng
from gridshift.games.tap_grid import SHAPES
from gridshift.games.tap_grid.rules import TapBoard
from gridshift.games.tap_grid.shapes.deduction import SHAPE_COUNT, SIZE
from gridshift.games.tap_grid.shapes.ideas import AIM, CROSS, CROSS_OUT, OVERLAP, ROUND
from tools.levels.miner import Recipe, Slot
from tools.levels.shape_shift.candidates import Candidate, candidates, images

RECENT = 5
"""A level should differ by more than one moved tap from this many before it."""
EARLY_PLACES, SYMMETRIC_PLACES, LATE_PLACES = (0, 1), (1, 3), (4, 5)
"""The places in a chapter that show its idea plainly, prefer a symmetric board, and hide the idea."""


@dataclass(frozen=True)
class ShapesRecipe(Recipe[Candidate]):
    taps: int
    may_need: tuple[Idea, ...]
    """What the level may need besides its chapter's ideas and finding crosses, overlapping or not."""
    shows: Callable[[Candidate], bool]
    """Whether the chapter's idea is easy to see on a board."""
    hides: Callable[[Candidate], int]
    """How well a board hides the idea."""

    def draw(self, slot: Slot) -> list[Candidate]:
        return candidates(self.taps)

    def fits(self, candidate: Candidate, slot: Slot) -> bool:
        taught, route = set(slot.chapter.ideas), candidate.route
        allowed = taught | {idea.id for idea in (CROSS, OVERLAP, CROSS_OUT, *self.may_need)}
        if not taught <= set(candidate.ideas) <= allowed or route.trials > 1:
            return False
        if ROUND.id in taught and (candidate.simple_wins or len(route.rounds) > 1 + (self.taps > 7)):
            return False
        if slot.place in EARLY_PLACES and not self.shows(candidate):
            return False
        # Until choosing is taught, the commonest shape is right. Where it is taught, the commonest is wrong.
        return candidate.lead < 0 if AIM.id in taught else candidate.lead > 0 or AIM.id in allowed

    def merit(self, candidate: Candidate, slot: Slot) -> tuple[float, ...]:
        earlier = [_studied(level.board) for level in slot.earlier]
        return (
            all(candidate.footprint != other.footprint for other in earlier),
            all(candidate.distance(other) > 2 for other in earlier[-RECENT:]),
            candidate.is_symmetric == (slot.place in SYMMETRIC_PLACES),
            self.hides(candidate) if slot.place in LATE_PLACES else 0,
            candidate.tempts,
            len(set(candidate.route.end.taps)),
        )

    def level(self, candidate: Candidate, slot: Slot) -> PathLevel:
        """Turn the board at random, and recolour it so that each chapter is won with every shape."""
        shape = Rng(slot.chapter.id).shuffled(range(SHAPE_COUNT))[slot.place % SHAPE_COUNT]
        turned = slot.rng.choice(images(candidate.board.values))
        values = tuple((value + shape - candidate.route.shape) % SHAPE_COUNT for value in turned)
        return slot.level(SHAPES.format_board(TapBoard(SIZE, values)), "solved", self.taps)


def recipes(
    optima: tuple[int, ...],
    may_need: tuple[Idea, ...],
    shows: Callable[[Candidate], bool],
    hides: Callable[[Candidate], int],
) -> list[ShapesRecipe]:
    """Make a chapter's recipes, which differ only in their number of taps."""
    return [ShapesRecipe(taps, may_need, shows, hides) for taps in optima]


@cache
def _studied(board: str) -> Candidate:
    return Candidate(SHAPES.parse_board(board))
