"""For the levels before the course for the daily, each one's optimum and ideas, proven by plain search."""

from statistics import mean

import pytest

from gridshift.games import NODE_SHIFT
from gridshift.games.path import path_of
from gridshift.games.search import finish
from tests.games.node_shift.study import CORNERS, USES, most_painted, solutions, start_of, steps_from

RULES, PATH = NODE_SHIFT.rules, path_of("node-shift")
CHAPTERS, LEVELS = PATH.chapters[:12], PATH.levels[:72]


def always_paints_the_most(start, steps):
    before = [start, *((step.arrows, step.own) for step in steps[:-1])]
    return [step.painted.bit_count() for step in steps] == [most_painted(*position) for position in before]


def shows(idea, start, steps):
    if idea == "paint-most":
        return always_paints_the_most(start, steps)
    if idea == "look-ahead":
        return steps[0].painted.bit_count() < most_painted(*start)
    return USES[idea](steps)


def assert_needs(ideas, board, goal, clicks):
    start = start_of(RULES.parse_board(board), goal)
    assert not any(solutions(*start, fewer) for fewer in range(1, clicks)), board
    best = solutions(*start, clicks)
    assert 1 <= len(best) <= 2, board
    assert all(shows(idea, start, steps) for idea in ideas for steps in best), board
    return [" ".join(step.move for step in steps) for steps in best]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_a_chapters_levels_and_example_need_its_ideas(chapter):
    for level in PATH.levels:
        if level.chapter == chapter.id:
            assert_needs(chapter.ideas, level.board, level.goal, level.optimal)
    board, code, _ = chapter.example
    assert code in assert_needs(chapter.ideas, board, "blue", len(code.split()))


def test_in_the_corner_levels_the_biggest_chain_takes_no_corner():
    starts = [start_of(RULES.parse_board(it.board), it.goal) for it in PATH.levels if it.chapter == "corners"]
    assert starts
    for start in starts:
        biggest = [step for step in steps_from(*start) if step.painted.bit_count() == most_painted(*start)]
        assert not any(step.painted & CORNERS for step in biggest)


def simple_wins(levels):
    return mean(
        len(finish(NODE_SHIFT.coach.simple_play(RULES.parse_board(level.board), level.goal))) == level.optimal
        for level in levels
    )


def test_painting_the_most_wins_the_first_chapter_and_none_of_the_last_quarter():
    assert simple_wins(PATH.levels[:6]) == 1
    assert simple_wins(LEVELS[-len(LEVELS) // 4 :]) == 0


def test_the_first_levels_are_one_click_then_one_with_the_switch_then_two():
    first, second, third = PATH.levels[:3]
    assert (first.optimal, second.optimal, third.optimal) == (1, 1, 2)
    assert assert_needs((), first.board, first.goal, 1) == ["rB1"]
    assert_needs(("switch",), second.board, second.goal, 1)
    assert len(" ".join(first.guidance).split()) <= 15
