"""The screen for choosing a board by hand."""

from typing import TypedDict

from gridshift.play.contract.board import Picture, PlaceFields, SizeChoice
from gridshift.play.contract.table import TextLink


class UnfinishedBoard(TextLink):
    picture: Picture
    details: str
    """Its size and date."""
    place: PlaceFields


class PracticeCount(TypedDict):
    """The boards won at one level of one game."""

    name: str
    wins: int


class PracticeLinks(TypedDict):
    """A link to a new board of each level, at one size."""

    size: int | None
    levels: list[TextLink]


class PracticeView(TypedDict):
    levels: list[str]
    bands: list[list[int]]
    """The lowest and highest band of each level."""
    sizes: dict[str, list[SizeChoice]]
    links: dict[str, list[PracticeLinks]]
    pictures: dict[str, Picture]
    wins: dict[str, list[PracticeCount]]
    unfinished: list[UnfinishedBoard]
    """The one opened last comes first."""
    more_unfinished: int
    """How many were left off the end."""
