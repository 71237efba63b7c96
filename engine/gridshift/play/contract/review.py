"""Stepping through a code."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from gridshift.play.contract.board import BoardAction, Outcome, Picture, PlaceFields


class ReviewSource(TypedDict):
    """One of these names the moves."""

    code: NotRequired[str]
    best: NotRequired[str]
    attempt: NotRequired[str]
    received: NotRequired[str]


class Step(TypedDict):
    move: str | None
    written: str | None
    spoken: str | None
    remaining: NotRequired[int | None]
    known: NotRequired[bool]
    slip: NotRequired[bool]


class Explanation(TypedDict):
    """Why the next move was a slip, or one step of the deduction."""

    title: str
    text: str


class AnalysisChoice(TypedDict):
    goal: str
    label: str


class ReviewView(TypedDict):
    title: str
    link: str
    picture: Picture
    steps: list[Step]
    """The start, then each move."""
    at: int
    variation: list[str]
    variation_text: str
    goals: list[str]
    analysis_choices: list[AnalysisChoice]
    analysed: bool
    looking: bool
    verdict: str | None
    outlook: str | None
    best: str | None
    explanation: Explanation | None
    next_slip_label: str | None
    deduction_label: str | None
    deducing: bool
    can_overlay: bool
    overlaid: bool


class ReviewState(TypedDict):
    place: PlaceFields
    title: str
    main: str
    shown: str
    mode: int
    held: int | None
    goal: str | None
    overlaid: NotRequired[bool]
    deduction_step: NotRequired[int | None]


class ReviewReply(Outcome):
    view: ReviewView
    state: ReviewState


class StepAction(TypedDict):
    kind: Literal["look", "best", "next_slip", "overlay", "deduce"]


class GoAction(TypedDict):
    kind: Literal["go"]
    to: NotRequired[int]


class AnalyseAction(TypedDict):
    kind: Literal["analyse"]
    goal: NotRequired[str | None]


ReviewAction: TypeAlias = BoardAction | StepAction | GoAction | AnalyseAction
