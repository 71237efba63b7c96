"""A position with all its shortest solutions, and the things that a level may be asked to have."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from gridshift.games.node_shift.board import DIRECTIONS
from gridshift.games.node_shift.chains import CORNERS, Chain, Plan, State, own_chains, unpainted_exits
from gridshift.games.node_shift.plans import shortest_plans
from gridshift.games.search import finish
from tools.levels.miner import Slot

GOALS = ("blue", "red", "white")


class Puzzle(NamedTuple):
    plans: list[Plan]
    """Every shortest solution."""
    chains: list[Chain]
    """Every first click on the goal's colour."""
    biggest: list[Chain]
    """The first clicks that paint the most."""


Demand: TypeAlias = Callable[[Puzzle, Plan], bool]
"""Something that each shortest solution must meet."""


def goal_of(slot: Slot) -> str:
    """Levels take the three goals in turn."""
    return GOALS[len(slot.earlier) % len(GOALS)]


def puzzle_of(state: State, clicks: int) -> Puzzle | None:
    """Study a position, or return None if its optimum is not `clicks`."""
    if any(finish(shortest_plans(state, fewer)) for fewer in range(1, clicks)):
        return None
    plans, chains = finish(shortest_plans(state, clicks)), own_chains(state)
    most = max(chain.end.held for chain in chains)
    return Puzzle(plans, chains, [chain for chain in chains if chain.end.held == most]) if plans else None


def always_paints(_: Puzzle, plan: Plan) -> bool:
    return all(chain.painted for chain in plan)


def own_clicks_only(_: Puzzle, plan: Plan) -> bool:
    return all(chain.is_own for chain in plan)


def no_loops(_: Puzzle, plan: Plan) -> bool:
    return not any(chain.revisited for chain in plan)


def both_ways(_: Puzzle, plan: Plan) -> bool:
    return len({chain.direction for chain in plan}) == len(DIRECTIONS)


def one_way(_: Puzzle, plan: Plan) -> bool:
    return len({chain.direction for chain in plan}) == 1


def ends_clockwise(_: Puzzle, plan: Plan) -> bool:
    return plan[-1].direction == "r"


def ends_counter_clockwise(_: Puzzle, plan: Plan) -> bool:
    return plan[-1].direction == "l"


def exits_block_both_ways(_: Puzzle, plan: Plan) -> bool:
    return all(unpainted_exits(plan[0].start, direction).bit_count() > 1 for direction in DIRECTIONS)


def two_exits(_: Puzzle, plan: Plan) -> bool:
    return max(unpainted_exits(plan[-1].start, direction).bit_count() for direction in DIRECTIONS) == 2


def starts_biggest(puzzle: Puzzle, plan: Plan) -> bool:
    return puzzle.biggest == [plan[0]]


def starts_among_biggest(puzzle: Puzzle, plan: Plan) -> bool:
    return plan[0] in puzzle.biggest


def starts_smaller(puzzle: Puzzle, plan: Plan) -> bool:
    return plan[0].end.held < puzzle.biggest[0].end.held


def biggest_misses_the_corner(puzzle: Puzzle, plan: Plan) -> bool:
    return bool(plan[0].painted & CORNERS) and not any(chain.painted & CORNERS for chain in puzzle.biggest)


def ends_with_biggest(puzzle: Puzzle, plan: Plan) -> bool:
    """The click that tempts at the start is right, but too early."""
    return [chain.move for chain in puzzle.biggest] == [plan[-1].move]


def hides_the_last_click(puzzle: Puzzle, plan: Plan) -> bool:
    return all(chain.move != plan[-1].move for chain in puzzle.biggest)


def starts_with_one_turn(_: Puzzle, plan: Plan) -> bool:
    return plan[0].steps == 1


def starts_with_a_chain(_: Puzzle, plan: Plan) -> bool:
    return plan[0].steps > 1


def gives_up_nodes(_: Puzzle, plan: Plan) -> bool:
    return any(chain.end.held < chain.start.held for chain in plan)


def different_nodes(_: Puzzle, plan: Plan) -> bool:
    return len({chain.cell for chain in plan}) == len(plan)


def one_node(_: Puzzle, plan: Plan) -> bool:
    return len({chain.cell for chain in plan}) == 1
