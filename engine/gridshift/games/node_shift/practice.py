"""Decides whether a board suits a level of practice, by how hard a person would find it."""

from typing import NamedTuple

from gridshift.games.coach import Grade, overall_band
from gridshift.games.dealer import Level
from gridshift.games.node_shift.board import COLOURS, Board
from gridshift.games.node_shift.chains import state_of
from gridshift.games.node_shift.dealer import FEWEST_CLICKS, PRACTICE
from gridshift.games.node_shift.grading import band_of
from gridshift.games.node_shift.plans import paint_the_most
from gridshift.games.node_shift.solver import shortest
from gridshift.games.search import Search


class Demand(NamedTuple):
    bands: tuple[int, ...]
    """The bands allowed for the board as a whole."""
    simple_goals: tuple[int, ...]
    """The allowed numbers of goals on which painting the most reaches the optimum."""
    lowest_band: int = 1
    """The lowest band allowed for any one goal."""


DEMANDS: dict[Level, Demand] = {
    "easy": Demand((1, 2), (2, 3)),
    "medium": Demand((3,), (1,)),
    "hard": Demand((4, 5), (0,), lowest_band=3),
}


def suits(board: Board, level: Level) -> Search[bool]:
    demand, (lowest, highest) = DEMANDS[level], PRACTICE[level]
    simple = {}
    for goal in COLOURS.values():
        simple[goal] = len((yield from paint_the_most(state_of(board, goal))))
    # Painting the most is cheap and bounds each optimum from above, so most boards are refused unsolved.
    scores, wins = sorted(simple.values()), min(demand.simple_goals)
    most = sum(scores) - (len(scores) - max(demand.simple_goals))
    least = sum(scores[:wins]) + FEWEST_CLICKS * (len(scores) - wins)
    if scores[0] < FEWEST_CLICKS or most < lowest or (highest and least > highest):
        return False

    optima: dict[str, int] = {}
    grades = []
    simple_goals = 0
    for goal in sorted(simple, key=simple.__getitem__):
        shorter = yield from shortest(board, goal, simple[goal] - 1)
        optima[goal] = optimum = len(shorter) if shorter else simple[goal]
        simple_goals += not shorter
        if optimum < FEWEST_CLICKS or simple_goals > max(demand.simple_goals):
            return False
        grades.append(Grade((yield from band_of(state_of(board, goal), optimum))))
        if grades[-1].band < demand.lowest_band:
            return False
    total = sum(optima.values())
    return (
        lowest <= total <= (highest or total)
        and simple_goals in demand.simple_goals
        and overall_band(grades) in demand.bands
    )
