"""The Train screen."""

from typing import TypedDict

from gridshift.play.contract.board import Picture
from gridshift.play.contract.path import PathRow
from gridshift.play.contract.table import TextLink


class PuzzleRow(PathRow):
    picture: Picture


class SecondChancesView(TypedDict):
    summary: str
    chances: list[PuzzleRow]
    """Those that are due today."""
    advice: PathRow | None
    """Where to study the idea that was missed most often."""
    searching: bool
    """Whether there are more games to look through."""


class RankRow(TypedDict):
    game: str
    rank: int
    label: str
    text: str
    link: str
    drills: list[TextLink]


class TrainView(TypedDict):
    puzzle: PuzzleRow
    """What the one button opens."""
    action: str
    skip_link: str | None
    top_rank: int
    ranks: list[RankRow]
    second_chances: SecondChancesView


class RankHistory(TypedDict):
    columns: list[str]
    ranks: dict[str, list[int | None]]
    """By game, the rank under each column; None before the game's first try."""
    recent: dict[str, list[float]]
    """By game, the rank after each of the latest tries, as a share of the top rank."""
