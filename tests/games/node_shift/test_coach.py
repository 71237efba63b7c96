"""The method, the grades and the plans, against the plain rules and a search with no pruning."""

from statistics import mean

import pytest

from gridshift.games import NODE_SHIFT
from gridshift.games.coach import Grade, overall_band
from gridshift.games.node_shift.chains import state_of
from gridshift.games.node_shift.grading import band_of
from gridshift.games.node_shift.method import win_by_method
from gridshift.games.node_shift.plans import shortest_plans, wins_by_lucky_ties
from gridshift.games.search import finish
from tests.games.node_shift import study
from tests.games.node_shift.boards import DAILIES, blue_positions
from tests.games.node_shift.claims import CORNERS, MOVES, Position

RULES, COACH = NODE_SHIFT.rules, NODE_SHIFT.coach
MIDDLE = {"B2", "B3", "C2", "C3"}


def solve(board, goal):
    return finish(NODE_SHIFT.search(board, goal))


def tries(board, goal, optimum):
    win = finish(win_by_method(state_of(board, goal), optimum))
    return win.tries if win else 99


def plain_openings(at):
    gains = {move: gain for move in MOVES if (gain := at.gain(move))}
    return sorted(gains, key=lambda it: (-len(gains[it]), -len(gains[it] & CORNERS), len(gains[it] & MIDDLE)))


def plain_method(at, optimum):
    """Return the number of the first try that works, and its openings."""
    for number, first in enumerate(plain_openings(at), 1):
        moves = [first]
        for _ in range(optimum - 3):
            moves += plain_openings(at.after(*moves))[:1]
        if study.solutions(*study.start_of(*at.after(*moves)), 2):
            return number, tuple(moves)
    return 99, ()


def test_openings_are_the_clicks_that_paint_biggest_first():
    for board, _ in blue_positions()[:100]:
        at = Position(board, "blue")
        assert list(RULES.openings(*at)) == [(move, len(at.gain(move))) for move in plain_openings(at)]
    assert RULES.openings(("Bu",) * 16, "blue") == RULES.openings(("Bu",) * 16, "red") == ()


@pytest.mark.parametrize("day", range(14))
def test_the_plan_the_grade_and_the_suggested_colour_follow_the_method(day):
    board, optima = DAILIES[day]
    found = {goal: plain_method(Position(board, goal), optimum) for goal, optimum in optima.items()}
    for goal, (number, moves) in found.items():
        assert tries(board, goal, optima[goal]) == number
        plan = finish(COACH.plan(board, goal, solve(board, goal)))
        assert (plan[: len(moves)], len(plan)) == (moves, optima[goal])
        band = finish(band_of(state_of(board, goal), optima[goal]))
        assert band in {1: (1, 2, 3), 2: (3,), 3: (3,), 99: (5,)}.get(number, (4,))
    assert found[finish(COACH.by_ease(board, optima))[0]][0] == min(found.values())[0]


def test_the_method_wins_nearly_every_daily_within_three_openings():
    fewest = [min(tries(board, *goal) for goal in optima.items()) for board, optima in DAILIES[::2]]
    assert mean(number == 1 for number in fewest) == pytest.approx(0.88, abs=0.04)
    assert mean(number <= 3 for number in fewest) >= 0.98


def test_clicks_that_turn_one_way_on_own_nodes_leave_one_board_in_either_order():
    for board, best in blue_positions()[:40]:
        at = Position(board, "blue")
        for way in "rl" if len(best) > 2 else "":
            first, *others = (way + node for node in sorted(at.own))
            assert all(at.after(first, other) == at.after(other, first) for other in others)


def test_the_simple_player_paints_the_most():
    for board, _ in blue_positions()[:60]:
        position = study.start_of(board, "blue")
        for move in finish(COACH.simple_play(board, "blue")):
            step = next(step for step in study.steps_from(*position) if step.move == move)
            assert step.painted.bit_count() == study.most_painted(*position)
            position = step.arrows, step.own
        assert position[1] == study.FULL


def test_lucky_ties_win_whenever_the_simple_player_does_and_never_beat_the_optimum():
    for board, best in blue_positions()[:20]:
        state, simple = state_of(board, "blue"), finish(COACH.simple_play(board, "blue"))
        assert finish(wins_by_lucky_ties(state, len(simple)))
        assert not finish(wins_by_lucky_ties(state, len(best) - 1))


def test_a_grade_lists_the_ideas_that_every_shortest_solution_uses():
    positions, seen = blue_positions(), set()
    four = next(it for it in positions if len(it[1]) == 4 and sum(node[0] == "B" for node in it[0]) < 4)
    set_up = RULES.parse_board("BlBuBrRd/BlBlRrBu/BuBrWlBl/BrWrBlBu"), ("lA3", "rB2")
    for board, best in [four, set_up, *(it for it in positions[:110] if len(it[1]) <= 3)]:
        at, every = Position(board, "blue"), study.solutions(*study.start_of(board, "blue"), len(best))
        plans = finish(shortest_plans(state_of(*at), len(best)))
        codes = sorted(tuple(step.move for step in steps) for steps in every)
        assert sorted(tuple(chain.move for chain in plan) for plan in plans) == codes

        needed = {idea for idea, uses in study.USES.items() if all(map(uses, every))}
        needed.add("paint-most" if len(finish(COACH.simple_play(*at))) == len(best) else "look-ahead")
        if all(len(set(code)) > 1 and set(code) <= {code[0][0] + it for it in at.own} for code in codes):
            needed.add("any-order")
        if len(best) > 2 and (number := plain_method(at, len(best))[0]) < 99:
            needed.add("opening" if number == 1 else "next-opening")
        grade = finish(COACH.grade(*at, best))
        assert (grade.band, set(grade.ideas)) == (finish(band_of(state_of(*at), len(best))), needed)
        seen |= needed
    assert seen == {idea.id for idea in COACH.ideas}


def test_a_goal_that_is_met_is_band_one():
    assert finish(COACH.grade(("Bu",) * 16, "blue", ())) == (1, ())


def test_dailies_spread_over_the_bands():
    bands = set()
    for board, optima in DAILIES:
        each = [finish(band_of(state_of(board, goal), optimum)) for goal, optimum in optima.items()]
        bands.add(overall_band(map(Grade, each)))
        if len(bands) == 5:
            break
    assert bands == {1, 2, 3, 4, 5}
