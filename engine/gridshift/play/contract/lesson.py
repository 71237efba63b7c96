"""The live boards of the how-to pages, the guides and the Path."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from gridshift.play.contract.board import BoardAction, Outcome, Picture
from gridshift.play.contract.table import AimChoice


class LessonView(TypedDict):
    picture: Picture
    board_in_words: str
    count: str
    standing: str
    """The count as a sentence, with the win if there is one."""
    trace: str | None
    warnings: list[str]
    aided: bool
    can_undo: bool
    can_redo: bool
    aims: list[AimChoice]
    example_length: int
    example_played: int


class LessonState(TypedDict):
    game: str
    board: str
    example: str
    code: str
    mode: int
    held: int | None
    aim: NotRequired[str | None]
    undone: NotRequired[str]
    cleared: NotRequired[str]


class LessonReply(Outcome):
    view: LessonView
    state: LessonState


class ExampleAction(TypedDict):
    kind: Literal["example"]


LessonAction: TypeAlias = BoardAction | ExampleAction
