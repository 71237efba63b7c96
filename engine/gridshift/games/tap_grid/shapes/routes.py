"""The easiest way for a person to find a shortest solution.

route  A shortest plan, and the deduction that arrives at it.
round  Four steps more than a tile's plain need, which take it through every shape and back.
trial  A guess at how often one tile is tapped, made when no tap is forced.
"""

from typing import NamedTuple

from gridshift.games.coach import BAND_NAMES
from gridshift.games.search import Search
from gridshift.games.tap_grid.rules import TapBoard
from gridshift.games.tap_grid.shapes.aims import nearest_first, needs_for, total_need
from gridshift.games.tap_grid.shapes.deduction import CROSSES, SHAPE_COUNT, TILES, Working, begin, deduce
from gridshift.games.tap_grid.solver import Plan, plans_to


class Route(NamedTuple):
    shape: int
    plan: Plan
    rounds: tuple[int, ...]
    """The tiles that go round. A tile that goes round twice is listed twice."""
    start: Working
    """The deduction's first state. Its needs include four more steps for each round."""
    end: Working
    decoys: tuple[int, ...]
    """The shapes that look at least as near as `shape` but take more taps, the nearest-looking first."""

    @property
    def trials(self) -> int:
        return sum(step.is_trial for step in self.end.steps)

    @property
    def band(self) -> int:
        """Grade the route, starting from band 1.

        One trial adds a band, and several add two. The first round adds two bands, and each other round one.
        """
        effort = min(self.trials, 2) + len(self.rounds) + bool(self.rounds)
        # Several decoys add a band, since a person must try shape after shape. With a round, a person must
        # try every shape anyway, and its two bands already count that.
        hidden = len(self.decoys) > 1 and not self.rounds
        return min(1 + effort + hidden, len(BAND_NAMES))


class Survey(NamedTuple):
    """All that the coach knows of a solvable board."""

    board: TapBoard
    plans: tuple[list[Plan], ...]
    """For each shape, its shortest plans."""
    route: Route
    """The easiest route to any shortest plan."""

    def taps_for(self, shape: int) -> int:
        return sum(self.plans[shape][0])

    @property
    def optimum(self) -> int:
        return sum(self.route.plan)

    @property
    def shortest_shapes(self) -> list[int]:
        """List the shapes that win in the fewest taps, with the route's shape first."""
        tied = (shape for shape in range(SHAPE_COUNT) if self.taps_for(shape) == self.optimum)
        return sorted(tied, key=lambda shape: shape != self.route.shape)


def survey(board: TapBoard) -> Search[Survey]:
    """Find the shortest plans of a solvable board, and the easiest route to one."""
    plans = []
    for shape in range(SHAPE_COUNT):
        every = yield from plans_to(board, shape, SHAPE_COUNT)
        fewest = min(map(sum, every))
        plans.append([plan for plan in every if sum(plan) == fewest])
    optimum = min(sum(shortest[0]) for shortest in plans)
    longer = [shape for shape in nearest_first(board) if sum(plans[shape][0]) > optimum]
    routes = []
    for shape in nearest_first(board):
        if shape not in longer:
            decoys = tuple(other for other in longer if total_need(board, other) <= total_need(board, shape))
            for plan in plans[shape]:
                routes.append((yield from _route(board, shape, plan, decoys)))
    easiest = min(routes, key=lambda route: (route.band, len(route.rounds), route.trials))
    return Survey(board, tuple(plans), easiest)


def route_along(board: TapBoard, plan: Plan) -> Search[Route]:
    """Find the route to a winning plan that is already chosen."""
    shape = (board.values[0] + _steps_made(plan)[0]) % SHAPE_COUNT
    return _route(board, shape, plan, decoys=())


def rounds_in(board: TapBoard, shape: int, plan: Plan) -> tuple[int, ...]:
    """List the tiles that a winning plan sends round. A tile that goes round twice is listed twice."""
    extra = [made - need for made, need in zip(_steps_made(plan), needs_for(board, shape), strict=True)]
    return tuple(tile for tile in TILES for _ in range(extra[tile] // SHAPE_COUNT))


def _steps_made(plan: Plan) -> list[int]:
    return [sum(plan[place] for place in cross) for cross in CROSSES]


def _route(board: TapBoard, shape: int, plan: Plan, decoys: tuple[int, ...]) -> Search[Route]:
    start = begin(_steps_made(plan))
    working = deduce(start)
    while not working.solved:
        sources = {tile: source for source in working.tightest() for tile in working.places(source)}
        outcomes = []
        # Among trials that decide equally many tiles, prefer a tile that is tapped: it is easier to follow.
        for tile in sorted(sources, key=lambda tile: (not plan[tile], tile)):
            outcomes.append(deduce(working.decide(sources[tile], tile, plan[tile])))
            yield 1
        working = min(outcomes, key=lambda outcome: len(outcome.undecided))
    yield 1
    return Route(shape, plan, rounds_in(board, shape, plan), start, working, decoys)
