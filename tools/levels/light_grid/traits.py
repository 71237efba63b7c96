"""What a level may be asked to have, beyond its chapter's ideas."""

from collections.abc import Callable
from typing import TypeAlias

from gridshift.games.tap_grid import LIGHTS
from gridshift.games.tap_grid.lights.chasing import DIRECTIONS, Direction, chase
from gridshift.games.tap_grid.lights.grading import grade_of
from gridshift.games.tap_grid.lights.methods import ByTopRow, Study
from gridshift.games.tap_grid.lights.reading import greedy_taps
from tools.levels.likeness import orientations

Trait: TypeAlias = Callable[[Study], bool]


def tempting(study: Study) -> bool:
    """The tap that gains most is a slip."""
    (first,) = greedy_taps(study.position, most=1)
    return not any(first in win for win in study.shortest_wins)


def no_whole_cross(study: Study) -> bool:
    return not study.position.whole_crosses()


def has_false_cross(study: Study) -> bool:
    return bool(study.false_crosses)


def full_false_cross(study: Study) -> bool:
    """The board has a false cross with all five lights, which tempts most."""
    return any(len(study.position.cross(centre)) == 5 for centre in study.false_crosses)


def orientation_count(study: Study) -> int:
    """Count the different boards among the eight rotations and mirror images."""
    return len(set(orientations(LIGHTS.format_board(study.position.board))))


def lopsided(study: Study) -> bool:
    """The board has no symmetry to halve the work."""
    return orientation_count(study) == 8


def needs_none_of(ideas: tuple[str, ...]) -> Trait:
    return lambda study: set(ideas).isdisjoint(grade_of(study).ideas)


def takes(fewest: int, most: int) -> Trait:
    return lambda study: fewest <= len(study.win) <= most


def only_chase(direction: Direction) -> Trait:
    """No chase in another direction is a shortest win."""
    return lambda study: all(
        (chase(study.position, way).taps in study.shortest_wins) == (way == direction) for way in DIRECTIONS
    )


def dark_lines(direction: Direction, count: int) -> Trait:
    """This many lines are dark where the chase starts. A dark edge gives the direction away."""
    return lambda study: chase(study.position, direction).dark_lines == count


def saves(taps: int) -> Trait:
    """A quiet pattern saves exactly this many taps."""
    return lambda study: (
        isinstance(study.method, ByTopRow) and len(study.method.table_win) - len(study.win) == taps
    )


def chase_wins(study: Study) -> bool:
    """Chasing down wins with no table, though perhaps slowly."""
    return not chase(study.position).left_on
