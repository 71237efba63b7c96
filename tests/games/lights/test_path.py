import pytest

from gridshift.games.line import Line
from gridshift.games.path import path_of
from gridshift.games.search import finish
from gridshift.games.tap_grid import LIGHT_GRID
from tests.games.lights.plain import Lights, needs

PATH = path_of("light-grid")


def simple_share(levels):
    perfect = 0
    for level in levels:
        line = Line.parse(LIGHT_GRID, level.board)
        line = line.play(*finish(LIGHT_GRID.coach.simple_play(line.board, level.goal)))
        perfect += bool(line.won) and len(line.moves) == level.optimal
    return perfect / len(levels)


@pytest.mark.parametrize("chapter", PATH.chapters, ids=lambda chapter: chapter.id)
def test_a_chapters_levels_and_example_need_its_ideas(chapter):
    optima = {level.board: level.optimal for level in PATH.levels if level.chapter == chapter.id}
    assert len(optima) == 6
    example = chapter.example
    assert Line.parse(LIGHT_GRID, example.board, example.code).won
    for board, optimum in {**optima, example.board: len(example.code.split())}.items():
        lights = Lights.parse(board)
        assert lights.optimum == optimum
        assert [idea for idea in chapter.ideas if not needs(lights, idea)] == [], board


def test_the_simple_player_starts_well_and_ends_lost():
    assert simple_share(PATH.levels[:6]) > 0.5
    assert simple_share(PATH.levels[len(PATH.levels) * 3 // 4 :]) <= 0.1


def test_guidance_leads_along_a_shortest_win():
    for level in PATH.levels:
        assert any(win.issuperset(level.guided_moves) for win in Lights.parse(level.board).shortest)
        assert len(level.guidance) - len(level.guided_moves) in (0, 1)
        assert all(len(line.split()) <= 15 for line in level.guidance)
