"""Shape Shift's recipes.

A level has one shortest solution, and needs no trial, round, decoy or last place before that idea's chapter.
A chapter's first two levels show its idea plainly, and its last two hide it best. The miner prefers, in
order: tapped tiles unlike other levels', a symmetric start for the second and fourth level, and a wrong tap
that makes more tiles match than any right one.
"""

from gridshift.games.tap_grid.shapes.ideas import AIM, COUNT, LAST_PLACE, REPEAT
from tools.levels.miner import Recipes
from tools.levels.shape_shift.recipe import recipes

RECIPES: Recipes = {
    "overlap": recipes(
        (2, 2, 2, 3, 3, 3),
        (),
        shows=lambda level: level.lead > 2,
        hides=lambda level: -level.lead,
    ),
    "repeat": recipes(
        (3, 3, 3, 4, 4, 5),
        (),
        shows=lambda level: level.lead > 2,
        hides=lambda level: len(set(level.route.end.taps)),
    ),
    "cross-out": recipes(
        (3, 3, 4, 4, 4, 5),
        (REPEAT,),
        shows=lambda level: level.lead > 0,
        hides=lambda level: len(set(level.route.end.taps)),
    ),
    "last-place": recipes(
        (3, 3, 4, 4, 5, 5),
        (REPEAT,),
        shows=lambda level: level.lead > 0,
        hides=lambda level: len(level.route.start.undecided),
    ),
    "aim": recipes(
        (3, 4, 4, 5, 5, 6),
        (REPEAT, LAST_PLACE, COUNT),
        shows=lambda level: len(level.route.decoys) == 1,
        hides=lambda level: len(level.route.decoys),
    ),
    "count": recipes(
        (4, 5, 5, 6, 6, 7),
        (REPEAT, LAST_PLACE),
        shows=lambda level: len(level.route.decoys) > 1,
        hides=lambda level: level.false_trail,
    ),
    "trial": recipes(
        (4, 5, 5, 6, 6, 7),
        (REPEAT, LAST_PLACE, AIM, COUNT),
        shows=lambda level: COUNT.id in level.ideas,
        hides=lambda level: len(level.route.start.undecided),
    ),
    "round": recipes(
        (4, 4, 5, 5, 6, 6),
        (REPEAT, LAST_PLACE),
        shows=lambda level: level.lead > 1 and level.round_is_plain,
        hides=lambda level: len(level.route.start.undecided),
    ),
    "count-and-round": recipes(
        (5, 6, 6, 7, 7, 8),
        (REPEAT, LAST_PLACE),
        shows=lambda level: level.round_is_plain,
        hides=lambda level: len(level.route.start.undecided),
    ),
    "everything": recipes(
        (6, 6, 7, 7, 8, 8),
        (REPEAT, LAST_PLACE, COUNT),
        shows=lambda level: COUNT.id in level.ideas,
        hides=lambda level: level.route.band,
    ),
}
