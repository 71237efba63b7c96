"""The course for the daily. test_path_contract.py proves each level's optimum."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from gridshift.games import NODE_SHIFT
from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.search import finish
from tests.games.node_shift.plain_method import assert_caption_is_true, winning_try
from tests.games.node_shift.study import start_of

RULES, PATH = NODE_SHIFT.rules, path_of("node-shift")
COURSE = PATH.daily_course_levels
CHAPTERS = [chapter for chapter in PATH.chapters if any(level.chapter == chapter.id for level in COURSE)]


@cache
def by_method(board, goal, clicks):
    return winning_try(start_of(RULES.parse_board(board), goal), clicks)


def won(level):
    return by_method(level.board, level.goal, level.optimal)


def code(steps):
    return " ".join(step.move for step in steps)


def levels_of(chapter_id):
    levels = [level for level in COURSE if level.chapter == chapter_id]
    assert levels
    return levels


def ending_length(level):
    """The fewest steps to trace in an ending whose clicks both paint."""
    _, opened, endings = won(level)
    board = Line.parse(NODE_SHIFT, level.board, code(opened)).board
    return min(
        len(RULES.chain(board, first.move)) + len(RULES.chain(RULES.play(board, first.move), last.move))
        for first, last in endings
        if first.painted
    )


def test_the_course_follows_level_72_and_is_offered_after_the_fourth_chapter():
    assert COURSE[0].number == 73
    assert PATH.daily_course.offered_after == PATH.chapters[3].id
    clicks = Counter(level.optimal for level in COURSE)
    assert len(COURSE) >= 30
    assert clicks[4] >= 12
    assert clicks[5] >= 4


def test_the_method_wins_every_level_within_three_openings():
    for level in COURSE:
        _, opened, endings = won(level)
        line = Line.parse(NODE_SHIFT, level.board, code([*opened, *endings[0]]))
        assert (line.won, len(line.moves)) == (level.goal, level.optimal), level


def test_the_biggest_opening_works_until_the_chapter_where_it_never_does():
    assert {won(level)[0] for level in levels_of("open-big")} == {1}
    assert {won(level)[0] for level in levels_of("next-opening")} == {2, 3}


def test_each_ending_of_any_order_turns_one_way_and_one_wins_in_both_orders():
    for level in levels_of("any-order"):
        endings = {(first.move, last.move) for first, last in won(level)[2]}
        assert all(first[0] == last[0] for first, last in endings), level
        assert any(first != last and (last, first) in endings for first, last in endings), level


def test_a_waypoint_is_where_the_methods_openings_lead():
    for level in (level for level in COURSE if level.waypoint):
        line = Line.parse(NODE_SHIFT, level.board, code(won(level)[1]))
        assert level.waypoint == (RULES.format_board(line.board), level.optimal - 2), level


def test_chapters_begin_with_a_waypoint_and_the_last_is_past_dailies_with_none():
    *taught, last = (levels_of(chapter.id) for chapter in CHAPTERS)
    assert all(levels[0].waypoint and not all(level.waypoint for level in levels) for levels in taught)
    assert all(level.date and not level.waypoint for level in last)


def test_the_endings_grow_with_no_cliff():
    lengths = [ending_length(level) for level in COURSE]
    assert lengths[0] <= 5
    assert lengths[-1] >= 20
    assert all(length <= max(lengths[:place]) + 4 for place, length in enumerate(lengths) if place)
    assert all(after.optimal <= before.optimal + 1 for before, after in pairwise(COURSE))


def test_a_tip_that_names_an_opening_is_right():
    told = {"first of the Biggest openings": 1, "the second opening": 2}
    tips = [
        (level, tries)
        for level in COURSE
        for words, tries in told.items()
        if words in "".join(level.guidance)
    ]
    assert {tries for _, tries in tips} == {1, 2}
    assert [won(level)[0] for level, _ in tips] == [tries for _, tries in tips]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_an_example_is_a_shortest_win_by_the_method(chapter):
    line = Line.parse(NODE_SHIFT, chapter.example.board, chapter.example.code)
    assert len(finish(NODE_SHIFT.search(line.boards[0], line.won))) == len(line.moves)
    _, opened, endings = by_method(line.start_text, line.won, len(line.moves))
    assert line.code in [code([*opened, *ending]) for ending in endings]
    assert_caption_is_true(line, chapter.example.caption)
