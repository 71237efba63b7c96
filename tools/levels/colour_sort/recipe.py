"""How a Colour Sort level is drawn, tested and ranked."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridshift.games.colour_sort import COLOUR_SORT, RULES
from gridshift.games.colour_sort.rules import is_complete
from gridshift.games.colour_sort.simple_player import TRIALS, is_perfect, perfect_trials, pours_played
from gridshift.games.colour_sort.solver import shortest
from gridshift.games.path import PathLevel
from gridshift.games.search import finish
from tools.levels.colour_sort.candidates import Shape, random_board
from tools.levels.colour_sort.study import Study
from tools.levels.miner import Recipe, Slot

DRAWS = 15_000
MOVES_BEFORE_THE_IDEA = (range(1), range(1), range(3), range(99), range(1, 99), range(2, 99))
"""For each level of a chapter: the first ones show the idea at once, and the last ones hide it."""
SHORTNESS_WEIGHTS = (1.5, 1, 0.5, 0, 0, 0)
"""For each level of a chapter, how much merit each move costs."""


@dataclass(frozen=True)
class SortRecipe(Recipe[Study]):
    shape: Shape
    may_need: frozenset[str]
    """The ideas that the level may need besides its chapter's."""
    most_perfect: int
    """The most trials, of 32, in which the simple player may reach the optimum."""
    most_finalists = 30

    def draw(self, slot: Slot) -> Iterator[Study]:
        for _ in range(DRAWS):
            board = random_board(slot.rng, self.shape)
            if not any(map(is_complete, board)) and (best := finish(shortest(board))):
                yield Study(board, len(best))

    def fits(self, candidate: Study, slot: Slot) -> bool:
        board, optimum, taught = candidate.board, candidate.optimum, slot.chapter.ideas
        not_yet_taught = {idea.id for idea in COLOUR_SORT.coach.ideas} - {*taught, *self.may_need}
        return (
            (self.most_perfect > TRIALS // 2 or not is_perfect(board, optimum, pours_played(board)))
            and all(map(candidate.needs, taught))
            and not any(map(candidate.needs, sorted(not_yet_taught)))
            and _is_well_placed(candidate, slot)
            and finish(perfect_trials(board, optimum)) <= self.most_perfect
        )

    def merit(self, candidate: Study, slot: Slot) -> tuple[float, ...]:
        return (candidate.beauty() - SHORTNESS_WEIGHTS[slot.place] * candidate.optimum,)

    def level(self, candidate: Study, slot: Slot) -> PathLevel:
        return slot.level(RULES.format_board(candidate.board), "solved", candidate.optimum)


def recipes(shapes: str, may_need: str, most_perfect: int = 2, *, full: bool = False) -> list[SortRecipe]:
    """Make a chapter's recipes. In a shape, `4+2s` means 4 colours, 2 spare stacks, symmetric."""
    parsed = (Shape(int(word[0]), int(word[2]), word.endswith("s"), full) for word in shapes.split())
    return [SortRecipe(shape, frozenset(may_need.split()), most_perfect) for shape in parsed]


def _is_well_placed(study: Study, slot: Slot) -> bool:
    """Say whether the chapter's idea comes as early or as late in the solution as this slot asks."""
    idea, *other_ideas = slot.chapter.ideas
    if idea == "clear":
        # Emptying a stack is no lesson unless the stack is wanted.
        return "" not in study.board and study.moves_before("clear") <= slot.place + 1
    # An empty stack is always in plain sight, and a mixed chapter has no one idea to hide.
    return (
        idea == "home" or bool(other_ideas) or study.moves_before(idea) in MOVES_BEFORE_THE_IDEA[slot.place]
    )
