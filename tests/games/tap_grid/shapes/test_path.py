from statistics import multimode

import pytest

from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.tap_grid import SHAPE_SHIFT, SHAPES
from tests.games.tap_grid.shapes import plain
from tools.levels.likeness import least_shapes

PATH = path_of("shape-shift")


def boards(levels):
    return [SHAPES.parse_board(level.board) for level in levels]


@pytest.mark.parametrize("chapter", PATH.chapters, ids=lambda chapter: chapter.id)
def test_each_level_has_one_shortest_solution_which_needs_the_chapters_ideas(chapter):
    levels = [level for level in PATH.levels if level.chapter == chapter.id]
    for level, board in zip(levels, boards(levels), strict=True):
        (win,) = plain.shortest_wins(board)
        assert len(win) == level.optimal, level
        assert set(chapter.ideas) <= plain.ideas_needed(board), level
    example = Line.parse(SHAPE_SHIFT, chapter.example.board, chapter.example.code)
    assert plain.shortest_wins(example.boards[0]) == [tuple(sorted(example.moves))]
    assert set(chapter.ideas) <= plain.ideas_needed(example.boards[0])


def test_no_level_needs_a_harder_idea_before_its_chapter():
    taught = {"cross", "overlap", "repeat", "cross-out", "count"}
    for level, board in zip(PATH.levels, boards(PATH.levels), strict=True):
        taught.update(PATH.chapter(level.chapter).ideas)
        assert plain.ideas_needed(board) <= taught, level


def test_the_commonest_shape_is_right_until_a_chapter_makes_it_a_trap():
    warned = False
    for level, board in zip(PATH.levels, boards(PATH.levels), strict=True):
        shape = plain.shape_won(board, plain.shortest_wins(board)[0])
        if "aim" in PATH.chapter(level.chapter).ideas:
            warned = True
            assert shape not in multimode(board.values), level
        assert warned or multimode(board.values) == [shape], level


def test_no_example_gives_a_level_away():
    examples = {least_shapes(chapter.example.board, "solved") for chapter in PATH.chapters}
    assert examples.isdisjoint(least_shapes(level.board, level.goal) for level in PATH.levels)


def test_the_simple_player_masters_the_first_chapter_and_not_the_last_quarter():
    assert all(map(plain.simple_play_is_optimal, boards(PATH.levels[:6])))
    assert not any(map(plain.simple_play_is_optimal, boards(PATH.levels[len(PATH.levels) * 3 // 4 :])))


def test_a_newcomer_wins_in_one_tap_after_a_few_words():
    first = PATH.levels[0]
    assert first.optimal == len(first.guided_moves) == 1
    assert len(" ".join(first.guidance).split()) <= 15
