"""What every live board shares: its place, its picture, and the actions that any of them may be sent."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class PlaceFields(TypedDict):
    """A board and where it is from, as a link gives them. Of several origins, only one counts."""

    game: str
    board: NotRequired[str | None]
    date: NotRequired[str | None]
    level: NotRequired[str | None]
    size: NotRequired[int | None]
    path_level: NotRequired[int | str | None]
    retry_goal: NotRequired[str | None]
    """Makes the board a second chance at this goal."""
    retry_idea: NotRequired[str | None]
    retry_of: NotRequired[str | None]
    rank: NotRequired[int | None]
    """With `rank_goal` and `par`, makes the board a puzzle of Train."""
    rank_goal: NotRequired[str | None]
    par: NotRequired[int | None]
    focus: NotRequired[str | None]


class Preview(TypedDict, total=False):
    """What a move with a chain would do."""

    preview: list[int]
    """The cells that the chain reaches, in order and with repeats."""
    preview_exit: list[int] | None
    preview_values: list[str]
    """Every cell's value afterwards."""
    preview_gains: list[int]
    """The cells that change their kind."""


class Cell(Preview):
    value: str
    kind: str | None
    """One of the picture's `kinds`; None for an empty cell."""
    label: str
    taps: NotRequired[int]
    mark: NotRequired[Literal["played", "reached"]]
    held: NotRequired[bool]
    hinted: NotRequired[bool]
    note: NotRequired[str]
    steps: NotRequired[int]
    """How many steps the cell is from the aim."""
    odd: NotRequired[bool]
    overlaid: NotRequired[bool]
    planned: NotRequired[int]
    """How often a shortest solution presses it."""


class Trail(TypedDict):
    cells: list[int]
    exit: list[int] | None
    """The way off the board from the last cell, as rows down and columns right."""


class Mode(TypedDict):
    index: int
    name: str
    label: str


class QuestionButton(TypedDict):
    id: str
    subject: str
    name: str
    key: str | None


class PlayedLine(TypedDict):
    board: str
    code: str


class Symbols(TypedDict):
    """A board and its moves as lines that fit a braille display."""

    board: list[str]
    key: str
    moves: list[str]


class Picture(TypedDict):
    game: str
    name: str
    """What a screen reader calls the board."""
    role: str | None
    """What a screen reader says in place of "table", on a board without rows."""
    columns: int
    rows: list[str] | None
    """The rows' letters, or None in a game where rows mean nothing."""
    cells: list[Cell]
    kinds: list[str]
    """The ids of the kinds of cell that a player can ask about."""
    mode: Mode | None
    trail: Trail | None
    line: PlayedLine | None
    """None for a draft in the editor."""
    actions: list[str]
    """The kinds of action, besides a press, that this board takes."""
    key_names: dict[str, str]
    """By action, what its key does here, where the game or the screen has its own name for that."""
    questions: list[QuestionButton]
    answers: dict[str, str]
    """Ready answers by question id, for the questions that the cells alone cannot answer."""
    marks_are_clues: NotRequired[bool]
    """Whether the hinted cells are ones to look at, and not the ones to press."""
    aim: NotRequired[str]
    """The value that the cells' `steps` lead to."""
    symbols: NotRequired[Symbols]
    """Only a live board has these."""


class Motion(TypedDict):
    before: list[str]
    cells: list[int]
    """The cells that were pressed."""
    steps: list[tuple[int, str]]


class PressAction(TypedDict):
    kind: Literal["press"]
    cell: int
    other_way: NotRequired[bool]


class TypeAction(TypedDict):
    kind: Literal["type"]
    text: str


class GoalAction(TypedDict):
    kind: Literal["reset", "hint", "choose_goal"]
    goal: NotRequired[str | None]


class NoteAction(TypedDict):
    kind: Literal["note"]
    cell: int


class OpeningAction(TypedDict):
    kind: Literal["opening"]
    number: int


class AimAction(TypedDict):
    kind: Literal["aim"]
    aim: NotRequired[str | None]
    """If this is left out, the next aim in turn is taken."""


class PreviewAction(TypedDict):
    kind: Literal["preview"]
    on: NotRequired[bool | None]
    """If this is left out, the preview is switched over."""
    goal: NotRequired[None]


class PlainAction(TypedDict):
    kind: Literal[
        "switch", "cancel", "undo", "redo", "forward", "previous", "back", "check", "more_openings", "pattern"
    ]
    cell: NotRequired[int]
    """For `switch`, the cell whose preview is shown."""
    goal: NotRequired[None]
    """Always None. `ask` puts it in every typed command, and programs may rely on that."""


BoardAction: TypeAlias = (
    PressAction
    | TypeAction
    | GoalAction
    | NoteAction
    | AimAction
    | OpeningAction
    | PlainAction
    | PreviewAction
)
"""What keys and typed words can send. A board that has no use for one refuses it."""


class KeysAction(TypedDict):
    kind: Literal["keys"]
    goal: None


class Outcome(TypedDict):
    """What came of an action, besides the new view."""

    say: NotRequired[str]
    notice: NotRequired[str]
    """The part of `say` that the view does not show, to be shown under the board."""
    refused: NotRequired[bool]
    motion: NotRequired[Motion | None]


class Answer(TypedDict):
    say: NotRequired[str]
    action: NotRequired[BoardAction | KeysAction]
    """Set when the typed text is a command or a move."""


class SizeChoice(TypedDict):
    size: int
    name: str
