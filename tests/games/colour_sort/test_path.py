"""The Path's levels, proven by search that knows only the rules."""

import pytest

from gridshift.games.colour_sort import COLOUR_SORT, RULES
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.search import finish
from tests.games.colour_sort.plain import Map, legal

PATH = path_of("colour-sort")


def is_won_by_simple_play(level):
    start = Line.parse(COLOUR_SORT, level.board)
    line = start.play(*finish(COLOUR_SORT.coach.simple_play(start.board, level.goal)))
    return bool(line.won) and len(line.moves) == level.optimal


@pytest.mark.parametrize("chapter", PATH.chapters, ids=lambda chapter: chapter.id)
def test_each_level_has_its_optimum_and_no_shortest_solution_avoids_its_ideas(chapter):
    for level in (level for level in PATH.levels if level.chapter == chapter.id):
        known = Map(RULES.parse_board(level.board))
        assert known.distance(known.start) == level.optimal, level
        assert set(chapter.ideas) <= known.needed_ideas(), level


def test_simple_play_is_perfect_in_the_first_chapter_and_not_in_the_last_quarter():
    first = [level for level in PATH.levels if level.chapter == PATH.chapters[0].id]
    last = PATH.levels[-len(PATH.levels) // 4 :]
    assert sum(map(is_won_by_simple_play, first)) > len(first) / 2
    assert sum(map(is_won_by_simple_play, last)) <= len(last) / 10


def test_the_first_level_is_one_move_after_at_most_fifteen_words():
    assert PATH.levels[0].optimal == 1
    assert len(" ".join(PATH.levels[0].guidance).split()) <= 15


def test_the_level_that_warns_of_being_stuck_has_such_a_move():
    board = RULES.parse_board(PATH.levels[5].board)
    assert any(COLOUR_SORT.narrator.ruled_out(after) for _, after in legal(board))
