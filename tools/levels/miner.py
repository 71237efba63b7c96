"""The miner that every game shares. It keeps the levels in a Path's file, and adds those that are missing.

slot       A place in a chapter, which one level fills.
recipe     A game's own way to fill a slot: how to draw candidates, test them and rank them.
candidate  A board, with whatever the game's recipes need to know about it.
finalist   A candidate that passes the tests, and is unlike every level and example so far.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.games.path import Chapter, GamePath, PathLevel, Waypoint
from gridshift.games.rng import Rng
from tools.levels.likeness import LIKENESS

Candidate = TypeVar("Candidate")


class Slot(NamedTuple):
    chapter: Chapter
    place: int
    """From 0, within the chapter."""
    earlier: tuple[PathLevel, ...]
    """All the levels before this one."""
    rng: Rng
    """Each slot has a seed of its own, so that changing one recipe leaves the other slots' draws alone."""

    def level(
        self, board: str, goal: str, optimal: int, waypoint: Waypoint | None = None, date: str | None = None
    ) -> PathLevel:
        number = len(self.earlier) + 1
        return PathLevel(number, self.chapter.id, board, goal, optimal, waypoint=waypoint, date=date)


class Recipe(ABC, Generic[Candidate]):
    most_finalists: ClassVar[int | None] = None
    """The miner stops drawing once it has this many. With None, it compares all."""

    @abstractmethod
    def draw(self, slot: Slot) -> Iterable[Candidate]:
        """Give a finite number of candidates, using no randomness but the slot's."""

    @abstractmethod
    def fits(self, candidate: Candidate, slot: Slot) -> bool:
        """Say whether the candidate teaches the chapter's ideas and is as this recipe asks."""

    @abstractmethod
    def merit(self, candidate: Candidate, slot: Slot) -> tuple[float, ...]:
        """Rank a finalist. The highest becomes the level."""

    @abstractmethod
    def level(self, candidate: Candidate, slot: Slot) -> PathLevel:
        """Write a candidate as a level, with its proven optimum."""


Recipes: TypeAlias = Mapping[str, Sequence[Recipe[Any] | None]]
"""By chapter id, a recipe for each slot. A level that is not mined has None."""


class CannotMine(Exception):
    """A missing level cannot be added. The message says which and why."""


def completed(game: Game[Any], path: GamePath, recipes: Recipes) -> GamePath:
    """Return the Path with a level in every slot. The levels that it has already are not even examined."""
    for index, chapter in enumerate(path.chapters):
        filled = sum(level.chapter == chapter.id for level in path.levels)
        later = {other.id for other in path.chapters[index + 1 :]}
        for recipe in recipes.get(chapter.id, ())[filled:]:
            if any(level.chapter in later for level in path.levels):
                raise CannotMine(f"A new level in {chapter.title} would renumber the levels after it.")
            if recipe is None:
                raise CannotMine(f"Level {len(path.levels) + 1} has no recipe. Write it in the file.")
            path = path._replace(levels=(*path.levels, next_level(game, path, chapter, recipe)))
    return path


def next_level(game: Game[Any], path: GamePath, chapter: Chapter, recipe: Recipe[Any]) -> PathLevel:
    """Mine the level that follows the Path's last."""
    place = sum(level.chapter == chapter.id for level in path.levels)
    slot = Slot(chapter, place, path.levels, Rng(f"{game.id} {chapter.id} {place}"))
    likeness = LIKENESS[game.id]
    taken = {likeness(level.board, level.goal) for level in path.levels}
    for board, code, _caption in (other.example for other in path.chapters):
        taken.add(likeness(board, Line.parse(game, board, code).won or game.rules.goals[0]))
    fitting = ((each, recipe.level(each, slot)) for each in recipe.draw(slot) if recipe.fits(each, slot))
    unlike = ((each, level) for each, level in fitting if likeness(level.board, level.goal) not in taken)
    finalists = list(islice(unlike, recipe.most_finalists))
    if not finalists:
        raise CannotMine(f"No board fits the recipe for level {place + 1} of {chapter.title}.")
    return max(finalists, key=lambda finalist: recipe.merit(finalist[0], slot))[1]


def as_text(path: GamePath) -> str:
    """Write a Path as JSON with a chapter or a level on each line, so that a change is easy to read."""

    def lines(rows: Iterable[Sequence[object]]) -> str:
        return ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)

    levels = (level if level.waypoint or level.date else level[:-2] for level in path.levels)
    course = f', "daily_course": {json.dumps(path.daily_course._asdict())}' if path.daily_course else ""
    return f'{{"chapters": [\n{lines(path.chapters)}\n], "levels": [\n{lines(levels)}\n]{course}}}\n'
