"""Recipes for the course for the daily: boards that the method wins, with an ending that is easy to trace."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property

from gridshift.games.node_shift import NODE_SHIFT
from gridshift.games.node_shift.board import COLOURS, Board, colours_on
from gridshift.games.node_shift.chains import ENDING_LENGTH, Chain, Plan, State, openings, play_all, state_of
from gridshift.games.node_shift.dealer import candidate as random_board
from gridshift.games.node_shift.method import win_by_method
from gridshift.games.node_shift.plans import shortest_plans
from gridshift.games.node_shift.solver import shortest
from gridshift.games.path import PathLevel, Waypoint
from gridshift.games.search import finish
from tools.levels.miner import Recipe, Slot
from tools.levels.node_shift.puzzle import goal_of

RULES = NODE_SHIFT.rules
MOST_DRAWS = 100_000
STEPS_SHORT_OF_RECIPE = 3
"""An ending's chains may be this much shorter than the recipe asks, and no longer."""
DAILY_DATES = [date(2026, 1, 1) + timedelta(days) for days in range(300)]
"""All are before the first release, so a level repeats no daily that a player met on its day."""


@dataclass
class Route:
    """A board, and the openings that one try of the method plays on it."""

    board: Board
    goal: str
    opened: Plan
    day: date | None = None

    @property
    def waypoint(self) -> State:
        return self.opened[-1].end

    @cached_property
    def endings(self) -> list[Plan]:
        return finish(shortest_plans(self.waypoint, ENDING_LENGTH))

    @cached_property
    def plain_ending(self) -> Plan:
        """The shortest ending to trace in which both clicks paint, as the first chapters teach; or ()."""
        plain = (ending for ending in self.endings if all(chain.painted for chain in ending))
        return min(plain, key=_steps, default=())


def ends_biggest(route: Route) -> bool:
    """The plain ending starts with the click that paints the most."""
    return route.plain_ending[0].end == openings(route.waypoint)[0].end


def ends_smaller(route: Route) -> bool:
    """No ending starts with the click that paints the most."""
    return all(ending[0].end != openings(route.waypoint)[0].end for ending in route.endings)


def ends_in_any_order(route: Route) -> bool:
    """Every ending turns one way, and the plain one has two nodes that win in either order."""
    first, last = route.plain_ending
    return (
        all(one.direction == other.direction for one, other in route.endings)
        and first.cell != last.cell
        and play_all(route.waypoint, (last.move, first.move)) in route.endings
    )


@dataclass(frozen=True)
class ByMethod(Recipe[Route]):
    clicks: int
    left: int
    """The most nodes that the ending has to paint."""
    steps: int
    """The most steps in the plain ending's two chains."""
    tries: int = 1
    """Which of the first click's openings is the first to have an ending, from 1 for the biggest."""
    tests: tuple[Callable[[Route], bool], ...] = ()
    waypoint: bool = False
    most_finalists = 3

    def draw(self, slot: Slot) -> Iterator[Route]:
        for _ in range(MOST_DRAWS):
            board = random_board(slot.rng)
            route = self.route(board, goal_of(slot))
            if route and len(colours_on(board)) == len(COLOURS):
                yield route

    def route(self, board: Board, goal: str, day: date | None = None) -> Route | None:
        """Play this recipe's try of the method up to the ending. Return None if the openings run out."""
        state, opened = state_of(board, goal), []
        for rank in [self.tries - 1] + [0] * (self.clicks - ENDING_LENGTH - 1):
            choices = openings(state)
            if rank >= len(choices):
                return None
            opened.append(choices[rank])
            state = choices[rank].end
        return Route(board, goal, tuple(opened), day)

    def fits(self, candidate: Route, slot: Slot) -> bool:
        """The cheapest tests come first."""
        if not (
            self.left - 2 <= candidate.waypoint.unpainted.bit_count() <= self.left
            # A real daily is taken as it comes.
            and (candidate.day or all(map(_has_no_equal, candidate.opened)))
            and candidate.plain_ending
            and self.steps - STEPS_SHORT_OF_RECIPE <= _steps(candidate.plain_ending) <= self.steps
            and all(test(candidate) for test in self.tests)
        ):
            return False
        won = finish(win_by_method(candidate.opened[0].start, self.clicks, self.tries))
        if won is None or won.tries != self.tries:
            return False
        return finish(shortest(candidate.board, candidate.goal, self.clicks - 1)) is None

    def merit(self, candidate: Route, slot: Slot) -> tuple[float, ...]:
        """Prefer an ending with the recipe's number of nodes, then openings that are short to watch."""
        return candidate.waypoint.unpainted.bit_count(), -_steps(candidate.opened)

    def level(self, candidate: Route, slot: Slot) -> PathLevel:
        reached = candidate.board
        for chain in candidate.opened:
            reached = RULES.apply(reached, chain.move)
        waypoint = Waypoint(RULES.format_board(reached), len(candidate.opened)) if self.waypoint else None
        day = candidate.day.isoformat() if candidate.day else None
        return slot.level(RULES.format_board(candidate.board), candidate.goal, self.clicks, waypoint, day)


class PastDaily(ByMethod):
    """Draws the goals of real dailies instead of random boards."""

    most_finalists = 2

    def draw(self, slot: Slot) -> Iterator[Route]:
        used = {level.date for level in slot.earlier}
        days = (day for day in DAILY_DATES if day.isoformat() not in used)
        return filter(None, (self.route(_daily(day), goal, day) for day in days for goal in RULES.goals))


@cache
def _daily(day: date) -> Board:
    return finish(NODE_SHIFT.daily(day))


def _steps(plan: Plan) -> int:
    return sum(chain.steps for chain in plan)


def _has_no_equal(opening: Chain) -> bool:
    """No other opening paints as many nodes, so a player can pick this one out by its gain alone."""
    return [other.end.held for other in openings(opening.start)].count(opening.end.held) == 1
