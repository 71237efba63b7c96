"""How a Light Grid level is drawn, tested and ranked."""

from collections.abc import Iterator

from gridshift.games.path import PathLevel
from gridshift.games.search import finish
from gridshift.games.tap_grid import LIGHTS
from gridshift.games.tap_grid.lights.grading import grade_of
from gridshift.games.tap_grid.lights.methods import Study, study
from gridshift.games.tap_grid.lights.reading import greedy_is_perfect
from tools.levels.light_grid.starts import Start
from tools.levels.light_grid.traits import Trait, needs_none_of, orientation_count
from tools.levels.miner import Recipe, Slot

DRAWS = 3000


class LightsRecipe(Recipe[Study]):
    def __init__(self, start: Start, *traits: Trait) -> None:
        self.start, self.traits = start, traits

    def draw(self, slot: Slot) -> Iterator[Study]:
        positions = dict.fromkeys(self.start(slot.rng) for _ in range(DRAWS))
        return (finish(study(position)) for position in positions)

    def fits(self, candidate: Study, slot: Slot) -> bool:
        needs_ideas = set(slot.chapter.ideas) <= set(grade_of(candidate).ideas)
        return needs_ideas and all(trait(candidate) for trait in self.traits)

    def merit(self, candidate: Study, slot: Slot) -> tuple[float, ...]:
        """Prefer one answer, then a miss by the simple player, then symmetry, then lights that join up."""
        position = candidate.position
        joins = sum(len(position.cross(cell) & position.lit) - 1 for cell in position.lit) // 2
        return (
            len(candidate.shortest_wins) == 1,
            not greedy_is_perfect(position, len(candidate.win)),
            -orientation_count(candidate),
            min(joins - len(position.lit), 0),
        )

    def level(self, candidate: Study, slot: Slot) -> PathLevel:
        return slot.level(LIGHTS.format_board(candidate.position.board), "solved", len(candidate.win))


def without(ideas: tuple[str, ...], *recipes: LightsRecipe | None) -> list[LightsRecipe | None]:
    """Keep ideas that later chapters teach out of a chapter's recipes."""
    return [each and LightsRecipe(each.start, needs_none_of(ideas), *each.traits) for each in recipes]
