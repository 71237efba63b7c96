"""Node Shift's coach. docs/ideas/node-shift.md describes the method, the ideas and the bands."""

from gridshift.games.coach import Advice, Coach, Grade, Slip
from gridshift.games.game import Moves
from gridshift.games.node_shift import hints, slips
from gridshift.games.node_shift.board import Board
from gridshift.games.node_shift.chains import Plan, State, biggest, play, play_all, state_of
from gridshift.games.node_shift.grading import WIDTHS, band_of, effort_of, grade_of
from gridshift.games.node_shift.ideas import IDEAS
from gridshift.games.node_shift.method import win_by_method
from gridshift.games.node_shift.plans import (
    can_win,
    compare_plans,
    paint_the_most,
    shortest_plans,
    win_within,
)
from gridshift.games.search import Search

LONGEST_LISTED = 3
"""Up to this many clicks, a hint has the time to choose among all shortest solutions."""
LONGEST_SOLVED_AGAIN = 5
"""Up to this many clicks, a hint has the time to search again after the biggest click."""


class NodeShiftCoach(Coach[Board]):
    ideas = IDEAS

    def grade(self, board: Board, goal: str, best: Moves) -> Search[Grade]:
        return grade_of(state_of(board, goal), len(best))

    def band(self, board: Board, goal: str, best: Moves) -> Search[int]:
        return band_of(state_of(board, goal), len(best))

    def by_ease(self, board: Board, optima: dict[str, int]) -> Search[list[str]]:
        efforts = {}
        for goal, optimum in optima.items():
            efforts[goal] = yield from effort_of(state_of(board, goal), optimum)
        return sorted(optima, key=lambda goal: (efforts[goal].tries, efforts[goal].band, optima[goal]))

    def wins_within(self, board: Board, goal: str, moves: int) -> Search[bool | None]:
        return (yield from can_win(state_of(board, goal), moves))

    def plan(self, board: Board, goal: str, best: Moves) -> Search[Moves]:
        plan = yield from _natural_plan(state_of(board, goal), best)
        return tuple(chain.move for chain in plan)

    def advise(self, board: Board, goal: str, best: Moves) -> Search[Advice]:
        plan = yield from _natural_plan(state_of(board, goal), best)
        return (yield from hints.advise(plan, goal))

    def advise_along(self, board: Board, goal: str, plan: Moves) -> Search[Advice]:
        return hints.advise(play_all(state_of(board, goal), plan), goal)

    def explain(self, slip: Slip) -> Search[Advice]:
        state = state_of(slip.boards[-2], slip.goal)
        plan = yield from _natural_plan(state, slip.best)
        return (yield from slips.explain(play(state, slip.moves[-1]), plan, slip.goal))

    def simple_play(self, board: Board, goal: str) -> Search[Moves]:
        plan = yield from paint_the_most(state_of(board, goal))
        return tuple(chain.move for chain in plan)


def _natural_plan(state: State, best: Moves) -> Search[Plan]:
    """Choose the shortest solution that the method finds, or else one that paints the most soonest."""
    optimum = len(best)
    if win := (yield from win_by_method(state, optimum)):
        plans = win.plans
    elif optimum <= LONGEST_LISTED:
        plans = yield from shortest_plans(state, optimum)
    else:
        plans = [play_all(state, best)]
        if found := (yield from compare_plans(state, optimum, max(WIDTHS.values()))):
            plans.append(found)
        tempting = biggest(state)
        if optimum <= LONGEST_SOLVED_AGAIN and all(plan[0].end.held < tempting.end.held for plan in plans):
            rest = yield from win_within(tempting.end, optimum - 1)
            if rest:
                plans.append(play_all(state, (tempting.move, *rest)))
    return min(plans, key=_oddness)


def _oddness(plan: Plan) -> tuple[list[tuple[int, bool]], int]:
    """Score a plan: lower if a person would think of it sooner, and then if it is shorter to trace."""
    return [(-chain.end.held, not chain.is_own) for chain in plan], sum(chain.steps for chain in plan)
