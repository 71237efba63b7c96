"""The game screen."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from gridshift.play.contract.board import BoardAction, Outcome, Picture, PlaceFields, Preview


class ScoreView(TypedDict):
    moves: int
    perfect: bool
    assisted: bool
    hard: bool


class TopScore(ScoreView):
    holder: str


class CardScore(TypedDict):
    """The player's best, as a card on Today has it."""

    count: str
    note: str | None
    """How far over the optimum, and whether with help."""
    spoken: str


class ScoreRow(TypedDict):
    goal: str
    name: str | None
    you: ScoreView | None
    card: CardScore | None
    top: TopScore | None
    optimal: int | None
    unreachable: bool


class ReceivedRow(TypedDict):
    holder: str
    name: str | None
    score: ScoreView
    link: str


class Sender(TypedDict):
    name: str
    holder: str


class TextLink(TypedDict):
    text: str
    link: str


class OtherGame(TypedDict):
    """Another unfinished attempt at this board, from another tab or a backup."""

    id: str
    text: str


class Budget(TypedDict):
    limit: int
    spare: int
    text: str


class HintView(TypedDict):
    title: str
    text: str
    goal: str | None
    last: bool
    next_label: str | None
    guide_link: str | None
    """The link to the guide's section on the hint's idea."""
    back_to: int | None
    back_label: str | None
    """The offer to undo all but the first `back_to` moves."""


class OpeningChoice(Preview):
    number: int
    written: str
    label: str
    tried: bool


class OpeningsView(TypedDict):
    title: str
    choices: list[OpeningChoice]
    has_more: bool
    back_to: int | None
    """How many moves came before the last opening."""
    note: str | None
    """Why there are no choices."""
    spoken: str


class LookupRowView(TypedDict):
    given: list[bool]
    pressed: list[bool]
    applies: bool
    text: str


class LookupView(TypedDict):
    title: str
    rows: list[LookupRowView]
    text: str


class Waypoint(TypedDict):
    picture: Picture
    spoken: str


class GoalChoice(TypedDict):
    goal: str
    label: str
    cells: int
    of: int
    chosen: bool


class AimChoice(TypedDict):
    aim: str
    name: str
    chosen: bool


class Confirmation(TypedDict):
    title: str
    text: str
    yes: str
    no: str


class GradeView(TypedDict):
    band: int
    name: str
    texts: list[str]
    """For each goal, its band and the ideas that it needs."""


class Lesson(TypedDict):
    """A line of guidance, or what a chapter teaches."""

    title: str | None
    text: str
    waypoint: NotRequired[Waypoint]


class NextStep(TypedDict):
    """A button of the result. It follows `link`, or else starts again for `goal`."""

    label: str
    link: str | None
    goal: str | None


class Milestone(TypedDict):
    title: str
    text: str
    size: int
    """How much to celebrate, from 1."""


class Figure(TypedDict):
    """You, Top or Optimal, in a result."""

    name: str
    moves: int | None
    perfect: bool
    note: str


class ResultView(TypedDict):
    tier: Literal["perfect", "optimal", "one_over", "solved", "other_goal", "lost"]
    title: str
    text: str
    """The whole result, as it is spoken."""
    figures: list[Figure]
    remark: str
    """What is shown of `text` beside the figures."""
    won: bool
    perfect: bool
    code: str | None
    moves: list[str]
    milestones: list[Milestone]
    ends_today: bool
    """Whether this is one of today's boards, and all of today's boards are solved."""
    next_goal: str | None
    next_steps: list[NextStep]
    """The first is the main one."""
    review: str


class TableView(TypedDict):
    place: PlaceFields
    name: str
    subtitle: str
    day_name: str | None
    link: str
    back_link: str
    new_board_link: str
    gives_up: bool
    """Whether taking a new board counts against the player's rank."""
    edit_link: str
    review_link: str
    learn_link: str
    guide_link: str
    """Opens the guide at the idea of the hint, the second chance or the level."""
    introduction: str
    """Spoken on the first visit to a game."""
    greeting: str
    """Spoken on opening. Empty but for a level or a second chance."""
    picture: Picture
    moves: int
    unit: str
    """The words under the number of moves."""
    optimal_text: str | None
    goal: str
    """The goal that the player is trying for."""
    goal_is_known: bool
    """False while the goal is only guessed from the moves."""
    goals: list[GoalChoice]
    goal_question: str
    last_move: str | None
    budget: Budget | None
    final_moves: bool
    hard: bool
    aided: bool
    can_undo: bool
    can_redo: bool
    can_hint: bool
    can_overlay: bool
    overlaid: bool
    openings: OpeningsView | None
    lookup: LookupView | None
    can_preview: bool
    previewing: bool
    can_note: bool
    noting: bool
    aims: list[AimChoice]
    tool_help: str | None
    reset_warning: Confirmation | None
    hint: HintView | None
    lesson: Lesson | None
    notes: list[str]
    """What the player should know of this position."""
    seconds: int | None
    """None while the timer is off."""
    proven: bool
    grade: GradeView | None
    shows_controls: bool
    shows_scores: bool
    scores: list[ScoreRow]
    received: list[ReceivedRow]
    senders: list[Sender]
    attempts: list[TextLink]
    attempt_so_far: TextLink | None
    other_games: list[OtherGame]
    result: ResultView | None
    in_play: bool
    card_line: str | None
    card_note: str | None
    """What holds for every score on the card."""
    offer_how_to: bool
    skip: TextLink | None
    """On a newcomer's first levels: which of them this is, and the link to today's board."""


class TableState(TypedDict):
    """What the tab sends back with its next action."""

    place: PlaceFields
    attempt: str
    held: int | None
    noting: NotRequired[bool]
    hint_step: int
    plan: NotRequired[tuple[str, str, int, int] | None]
    openings_page: NotRequired[int]
    overlay: NotRequired[int]


class Handover(TypedDict):
    """What becomes of a daily board when the date changes under it."""

    link: str
    stays: bool
    todays: TextLink | None
    say: str


class TableOutcome(Outcome):
    outcome: NotRequired[str]
    """What the move did, for the result's dialog."""
    ended: NotRequired[bool]
    handover: NotRequired[Handover]


class TableReply(TableOutcome):
    view: TableView
    state: TableState
    reads: list[str]
    """The prefixes of all that the next action may read."""


class ViewAction(TypedDict):
    kind: Literal["refresh", "follow", "dismiss_hint", "toggle_notes", "clear_notes"]


class ContinueAction(TypedDict):
    kind: Literal["continue"]
    id: str


class RewindAction(TypedDict):
    kind: Literal["rewind"]
    to: int


class DropReceivedAction(TypedDict):
    kind: Literal["drop_received"]
    name: str


class NewDayAction(TypedDict):
    kind: Literal["new_day"]
    opened_on: str
    reading: bool
    """Whether the player is looking at a dialog."""


TableAction: TypeAlias = (
    BoardAction | ViewAction | ContinueAction | RewindAction | DropReceivedAction | NewDayAction
)
