"""The Path: each game's course of levels, in chapters, read from the JSON files beside this one.

A file's rows hold the fields of `Chapter` and `PathLevel` in order. Its texts are written in the file, and
`./dev levels` adds the levels that it lacks. A released level keeps its board, goal and number.
"""

import json
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent


class Example(NamedTuple):
    """A board that shows a chapter's idea. No level has the same board."""

    board: str
    code: str
    caption: str


class Chapter(NamedTuple):
    id: str
    title: str
    text: str
    """What the chapter teaches, in a sentence or two."""
    ideas: tuple[str, ...]
    """The ideas that the chapter teaches, the main one first. docs/boards.md says what is proven of them."""
    example: Example


class Waypoint(NamedTuple):
    """A position part of the way along a shortest solution, which the player is shown and asked to reach."""

    board: str
    moves: int
    """How many moves lead to it from the level's start."""


class PathLevel(NamedTuple):
    number: int
    """From 1."""
    chapter: str
    board: str
    goal: str
    optimal: int
    guidance: tuple[str, ...] = ()
    """In the first levels, a line to show before each move of `guided_moves`."""
    guided_moves: tuple[str, ...] = ()
    """The start of a shortest solution. A line shows only while the player has followed it."""
    waypoint: Waypoint | None = None
    date: str | None = None
    """For a level whose board is a past daily, that daily's date, as YYYY-MM-DD."""


class DailyCourse(NamedTuple):
    """The Path's last chapters, which teach how to win the daily in the fewest moves."""

    first_chapter: str
    offered_after: str
    """A player who has finished the chapter with this id knows enough to begin."""


class GamePath(NamedTuple):
    chapters: tuple[Chapter, ...] = ()
    levels: tuple[PathLevel, ...] = ()
    daily_course: DailyCourse | None = None

    @property
    def daily_course_levels(self) -> tuple[PathLevel, ...]:
        first = self.daily_course and self.daily_course.first_chapter
        return tuple(dropwhile(lambda level: level.chapter != first, self.levels))

    def chapter(self, chapter_id: str) -> Chapter:
        return next(chapter for chapter in self.chapters if chapter.id == chapter_id)

    def chapter_for(self, idea: str) -> Chapter | None:
        """Return the first chapter whose main idea is `idea`, or else the first that has it at all."""
        needing = [chapter for chapter in self.chapters if idea in chapter.ideas]
        return min(needing, key=lambda chapter: chapter.ideas[0] != idea, default=None)


def file_of(game_id: str) -> Path:
    return FOLDER / f"{game_id}.json"


@cache
def path_of(game_id: str) -> GamePath:
    """Read a game's Path, which is empty if the game has no file of levels."""
    if not file_of(game_id).is_file():
        return GamePath()
    data = json.loads(file_of(game_id).read_bytes())
    return GamePath(
        tuple(
            Chapter(chapter_id, title, text, tuple(ideas), Example(*example))
            for chapter_id, title, text, ideas, example in data["chapters"]
        ),
        tuple(map(_level, data["levels"])),
        DailyCourse(**data["daily_course"]) if "daily_course" in data else None,
    )


def _level(row: list[Any]) -> PathLevel:
    level = PathLevel(*row)
    return level._replace(
        guidance=tuple(level.guidance),
        guided_moves=tuple(level.guided_moves),
        waypoint=Waypoint(*level.waypoint) if level.waypoint else None,
    )
