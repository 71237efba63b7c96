"""The Path's screen, its row on Today, and the second chances."""

from typing import Literal, TypedDict

from gridshift.play.contract.board import Picture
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


class ChanceRow(PathRow):
    picture: Picture


class SecondChancesView(TypedDict):
    summary: str
    chances: list[ChanceRow]
    advice: PathRow | None
    """Where to study the idea that was missed most often."""
    searching: bool
    """Whether there are more games to look through."""
