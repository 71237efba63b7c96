"""Light Grid's recipes.

A recipe gives a level a start and some traits, such as a tempting first tap that fails. Of the seeded
scrambles that need the chapter's ideas and have the traits, the miner prefers, in order: one shortest win,
a miss by the simple player, symmetry, and lights that join into a shape.
"""

from tools.levels.light_grid.recipe import LightsRecipe, without
from tools.levels.light_grid.starts import mirrored, nearly_chased, scattered
from tools.levels.light_grid.traits import (
    chase_wins,
    dark_lines,
    full_false_cross,
    has_false_cross,
    lopsided,
    no_whole_cross,
    only_chase,
    saves,
    takes,
    tempting,
)
from tools.levels.miner import Recipes

RECIPES: Recipes = {
    "overlap": without(
        ("side-by-side", "false-cross"),
        None,
        LightsRecipe(scattered(4, 2), no_whole_cross),
        LightsRecipe(mirrored(5, 2), takes(3, 3), no_whole_cross),
        LightsRecipe(mirrored(5, 2), takes(4, 4), no_whole_cross),
        LightsRecipe(scattered(5, 4), no_whole_cross, lopsided, tempting),
        LightsRecipe(mirrored(6, 3), takes(6, 6), no_whole_cross),
    ),
    "side-by-side": without(
        ("false-cross",),
        None,
        LightsRecipe(scattered(4, 2), no_whole_cross, lopsided),
        LightsRecipe(mirrored(5, 2), takes(3, 3), no_whole_cross),
        LightsRecipe(scattered(5, 4), no_whole_cross, takes(4, 4)),
        LightsRecipe(scattered(5, 4), no_whole_cross, lopsided, tempting),
        LightsRecipe(mirrored(6, 3), takes(6, 6), no_whole_cross),
    ),
    "false-cross": without(
        ("chase",),
        LightsRecipe(scattered(4, 2), tempting),
        LightsRecipe(mirrored(5, 2), takes(3, 3), tempting),
        LightsRecipe(scattered(5, 3), full_false_cross, lopsided, tempting),
        None,
        LightsRecipe(scattered(5, 5), takes(5, 5), full_false_cross, lopsided, tempting),
        LightsRecipe(mirrored(7, 4), takes(7, 7), full_false_cross, tempting),
    ),
    "chase": without(
        ("any-side", "last-row", "quiet-pattern"),
        LightsRecipe(scattered(3, 3), only_chase("down"), dark_lines("down", 0)),
        LightsRecipe(scattered(4, 5), takes(5, 5), only_chase("down"), dark_lines("down", 0)),
        LightsRecipe(mirrored(5, 4), takes(6, 7), only_chase("down")),
        LightsRecipe(scattered(5, 7), takes(7, 7), only_chase("down"), lopsided, full_false_cross),
        LightsRecipe(mirrored(6, 5), takes(10, 10), only_chase("down"), has_false_cross),
        LightsRecipe(mirrored(7, 7), takes(11, 13), only_chase("down"), full_false_cross),
    ),
    "any-side": (
        LightsRecipe(mirrored(5, 3), takes(5, 6), only_chase("up"), dark_lines("up", 1)),
        LightsRecipe(scattered(5, 6), takes(6, 6), only_chase("right"), dark_lines("right", 1)),
        LightsRecipe(scattered(4, 5), takes(5, 5), only_chase("left")),
        LightsRecipe(scattered(5, 7), takes(7, 7), only_chase("left"), lopsided, has_false_cross),
        LightsRecipe(scattered(6, 9), only_chase("right"), lopsided, has_false_cross),
        None,
    ),
    "last-row": without(
        ("cancel", "quiet-pattern"),
        None,
        None,
        None,
        LightsRecipe(nearly_chased(5, 1), lopsided, takes(10, 11)),
        LightsRecipe(nearly_chased(5, 3), takes(12, 13), has_false_cross),
        None,
    ),
    "cancel": without(
        ("quiet-pattern",),
        None,
        LightsRecipe(scattered(3, 5), lopsided),
        LightsRecipe(mirrored(5, 4), takes(7, 7)),
        LightsRecipe(scattered(5, 8), takes(8, 8), lopsided, tempting),
        LightsRecipe(scattered(5, 10), takes(10, 10), lopsided, full_false_cross),
        LightsRecipe(mirrored(6, 6), takes(12, 12)),
    ),
    "quiet-pattern": (
        LightsRecipe(mirrored(5, 4), takes(6, 7), saves(4), chase_wins),
        LightsRecipe(scattered(5, 7), takes(7, 7), saves(4), chase_wins, lopsided),
        LightsRecipe(scattered(4, 4), takes(4, 4)),
        LightsRecipe(scattered(5, 9), takes(9, 9), saves(2), chase_wins),
        LightsRecipe(scattered(4, 6), takes(6, 6)),
        LightsRecipe(scattered(5, 8), takes(8, 8), saves(6), lopsided),
    ),
    "all-together": (
        LightsRecipe(scattered(5, 7), takes(7, 7), saves(6), tempting),
        LightsRecipe(mirrored(5, 5), takes(8, 9), tempting),
        LightsRecipe(scattered(5, 9), takes(9, 9), saves(4), full_false_cross, tempting),
        LightsRecipe(mirrored(5, 7), takes(10, 12), tempting),
        LightsRecipe(scattered(5, 11), takes(11, 11), saves(2), full_false_cross, lopsided, tempting),
        LightsRecipe(scattered(5, 13), takes(13, 13), saves(2), full_false_cross, tempting),
    ),
}
