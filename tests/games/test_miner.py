"""The miner keeps what a Path has, and can add to it."""

from importlib import import_module

import pytest

from gridshift.games import GAMES, NODE_SHIFT
from gridshift.games.path import file_of, path_of
from gridshift.games.search import finish
from tools.levels.light_grid.recipe import LightsRecipe
from tools.levels.light_grid.starts import scattered
from tools.levels.miner import CannotMine, as_text, completed, next_level

LIGHT_GRID = GAMES["light-grid"]


def recipes_of(game):
    return import_module(f"tools.levels.{game.id.replace('-', '_')}").RECIPES


def mined_again(game, number):
    """Cut the Path short before a level, and let the miner fill that one slot."""
    path = path_of(game.id)
    chapter, kept = path.levels[number - 1].chapter, path.levels[: number - 1]
    slots = 1 + sum(level.chapter == chapter for level in kept)
    mined = completed(game, path._replace(levels=kept), {chapter: recipes_of(game)[chapter][:slots]})
    assert mined.levels[:-1] == kept
    return mined.levels[-1]


def test_mining_a_whole_path_leaves_its_file_as_it_is(game):
    path, recipes = path_of(game.id), recipes_of(game)
    assert as_text(completed(game, path, recipes)) == file_of(game.id).read_text(encoding="utf-8")
    chapters = [level.chapter for level in path.levels]
    assert {chapter: len(slots) for chapter, slots in recipes.items()} == {
        chapter: chapters.count(chapter) for chapter in recipes
    }


def test_a_missing_level_is_mined_with_its_optimum_and_its_chapters_ideas(game):
    level = mined_again(game, 8)
    board = game.rules.parse_board(level.board)
    best = finish(game.search(board, level.goal))
    assert (level.number, level.optimal) == (8, len(best))
    ideas = finish(game.coach.grade(board, level.goal, best)).ideas
    assert set(path_of(game.id).chapter(level.chapter).ideas) <= set(ideas)


@pytest.mark.parametrize("number", [7, 73])
def test_the_miner_finds_a_node_shift_level_again(number):
    assert mined_again(NODE_SHIFT, number) == path_of("node-shift").levels[number - 1]._replace(guidance=())


def test_a_level_is_never_put_before_another():
    with pytest.raises(CannotMine, match="Overlapping crosses would renumber"):
        completed(LIGHT_GRID, path_of("light-grid"), {"overlap": [LightsRecipe(scattered(4, 2))] * 7})


def test_a_missing_level_without_a_recipe_is_named():
    with pytest.raises(CannotMine, match="Level 7 has no recipe"):
        mined_again(LIGHT_GRID, 7)


def test_a_board_like_a_level_is_not_mined_again():
    path, one_tap = path_of("light-grid"), LightsRecipe(scattered(3, 1))
    # Of the three kinds of tap on 3×3, level 1 has the centre. That leaves an edge and a corner.
    for _ in range(2):
        path = path._replace(levels=(*path.levels, next_level(LIGHT_GRID, path, path.chapters[0], one_tap)))
    with pytest.raises(CannotMine, match="No board fits the recipe for level 9 of Whole crosses"):
        next_level(LIGHT_GRID, path, path.chapters[0], one_tap)
