"""The Path's screen, its row on Today, and the second chances."""

from typing import Literal, TypedDict

from gridshift.play.contract.table import TextLink


class PathRow(TypedDict):
    title: str
    text: str
    link: str


class LevelTile(TypedDict):
    number: int
    standing: Literal["perfect", "solved", "begun", "new"]
    suggested: bool
    label: str
    link: str


class ChapterExample(TypedDict):
    board: str
    code: str
    caption: str


class ChapterView(TypedDict):
    id: str
    title: str
    text: str
    tally: str
    finished: bool
    example: ChapterExample
    levels: list[LevelTile]


class Words(TypedDict):
    title: str
    text: str


class PathView(TypedDict):
    game: str
    stars: int
    stars_label: str
    celebration: Words | None
    """Once every level is solved."""
    next_level: PathRow | None
    course: PathRow | None
    chapters: list[ChapterView]


class ChapterLinks(TypedDict):
    by_idea: dict[str, TextLink]
