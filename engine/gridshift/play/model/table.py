"""A board in play in one tab."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games.game import Game, Moves
from gridshift.play.model import attempts
from gridshift.play.model.controls import Controls
from gridshift.play.model.hints import Plan
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place
from gridshift.play.saves.board_records import Attempt
from gridshift.play.saves.coach_records import Workings
from gridshift.play.values.origin import Custom, Daily
from gridshift.words import _, all_of


@dataclass
class Table:
    ledger: Ledger
    place: Place
    attempt: Attempt
    held: int | None = None
    noting: bool = False
    """Whether a press makes a note, and not a move."""
    hint_step: int = 0
    plan: Plan | None = field(default=None, compare=False)
    openings_page: int = 0
    """How often the player has asked for more openings in this position."""
    overlay: int = 0
    """The number of the pattern that is laid over the board, from 1; 0 for none."""
    _guesses: dict[Moves, str] = field(default_factory=dict, compare=False)

    @property
    def controls(self) -> Controls:
        return Controls(self.attempt.mode, self.held)

    @property
    def has_tools(self) -> bool:
        """Whether notes, the aim, the preview and the marks are on offer. Hard mode has none of them."""
        return not self.ledger.context.settings.hard

    @property
    def has_hints(self) -> bool:
        """Whether hints are on offer. A level is a lesson, so it has them in every game."""
        return self.has_tools and (self.ledger.game.aided or self.place.path_level is not None)

    @property
    def can_preview(self) -> bool:
        """Whether the preview is on offer. Where a level says what to press, the press must play."""
        level = self.place.path_level
        return self.has_tools and self.ledger.game.has_chains and not (level and level.guided_moves)

    @property
    def previewing(self) -> bool:
        return self.can_preview and self.ledger.context.settings.preview

    @property
    def in_play(self) -> bool:
        """Whether the player has begun this board and not finished it. A reset does not end that."""
        begun = any(attempt.begun for attempt in self.ledger.attempts_from(self.place.origin))
        return begun and not self.attempt.ended

    @property
    def known_goal(self) -> str | None:
        return self.place.goal or self.ledger.workings.goal

    @property
    def goal(self) -> str:
        """The goal that the player chose; or else the goal that has gained most cells, or is easiest."""
        if goal := self.place.goal or self.attempt.won or self.known_goal:
            return goal
        moves = self.attempt.line.moves
        if moves not in self._guesses:
            self._guesses[moves] = self._likeliest_goal()
        return self._guesses[moves]

    def _likeliest_goal(self) -> str:
        ledger, line = self.ledger, self.attempt.line

        def likelihood(goal: str) -> tuple[int, bool]:
            start, now = (
                ledger.game.rules.goal_cells(board, goal) or 0 for board in (line.boards[0], line.board)
            )
            return now - start, not (ledger.unreachable(goal) or ledger.best(goal))

        return max(ledger.suggested_goals, key=likelihood)

    @property
    def redo_move(self) -> str | None:
        """The move that the last undo took back, while no other has been played in its place."""
        longer, moves = tuple(self.ledger.workings.before_undo.split()), self.attempt.line.moves
        can_redo = len(longer) > len(moves) and longer[: len(moves)] == moves and not self.attempt.ended
        return longer[len(moves)] if can_redo else None

    def keep_goal(self, goal: str) -> None:
        """Save this goal as the player's choice, so that later moves do not change it."""
        if not self.place.goal:
            self.keep_workings(replace(self.ledger.workings, goal=goal))

    def keep_workings(self, workings: Workings) -> None:
        if workings != self.ledger.workings:
            self.ledger.context.store.put(workings)


def open_attempt(ledger: Ledger, place: Place) -> Table:
    """Open the board as the player left it. A practice board stays one, even if a link omits its level."""
    if not place.goal:
        ledger.suggest_goals()
    attempt = ledger.latest(place.origin) or attempts.fresh(ledger, place.origin)
    return Table(
        ledger, replace(place, origin=attempt.origin) if place.origin == Custom() else place, attempt
    )


def open_daily_attempt(ledger: Ledger, day: date) -> Table:
    return open_attempt(ledger, Place(ledger.game, ledger.board, Daily(day)))


def choose_goal(game: Game[Any], goal: str | None) -> str:
    """Return the game's only goal, or else `goal` if the game has it. Raises InputError."""
    goals = game.rules.goals
    if len(goals) == 1:
        return goals[0]
    if goal not in goals:
        names = all_of([game.narrator.goal_name(each) for each in goals])
        raise InputError(_("Say which goal you mean. The goals are {goals}.", goals=names))
    return goal
