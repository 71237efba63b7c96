"""A line under review, and what the coach has found out about it."""

from dataclasses import dataclass
from typing import NamedTuple

from gridshift.games.analysis import ExplainedSlip, Outlook, analyse, explain_slips, look_ahead
from gridshift.games.coach import Reason
from gridshift.games.line import Line
from gridshift.games.search import Search
from gridshift.play.model.context import Context
from gridshift.play.model.controls import Controls
from gridshift.play.model.place import Place


class Analysis(NamedTuple):
    outlooks: list[Outlook]
    """At the start, and after each move."""
    slips: list[ExplainedSlip]
    deduction: tuple[Reason, ...]
    aims: tuple[str, ...] = ()


def _analyse(line: Line, goal: str) -> Search[Analysis]:
    outlooks = yield from analyse(line, goal)
    slips = yield from explain_slips(line, goal, outlooks)
    best = outlooks[0].best
    deduction = (yield from line.game.coach.walk_through(line.boards[0], goal, best)) if best else ()
    aims = (yield from line.game.coach.aims(line.boards[0])) if deduction else ()
    return Analysis(outlooks, slips, deduction, aims)


@dataclass
class Review:
    context: Context
    place: Place
    title: str
    main: Line
    shown: Line
    """The main line's first moves, or a variation that the player is trying."""
    controls: Controls
    goal: str | None = None
    """Set once the coach was asked for."""
    overlaid: bool = False
    """Whether a whole shortest solution is laid over the board."""
    deduction_step: int | None = None

    @property
    def shared_moves(self) -> int:
        """The number of first moves that the shown line shares with the main line."""
        pairs = enumerate(zip(self.shown.moves, self.main.moves, strict=False))
        return next((at for at, (a, b) in pairs if a != b), min(len(self.shown.moves), len(self.main.moves)))

    @property
    def off_main(self) -> bool:
        return self.shared_moves < len(self.shown.moves)

    def show(self, line: Line) -> None:
        self.shown, self.controls = line, Controls(self.controls.mode)

    def analysis(self) -> Analysis:
        """Analyse the main line. The result is empty until the coach is asked for. Raises SearchPending."""
        if not (goal := self.goal):
            return Analysis([], [], ())
        name = f"analyse {self.place.game.id} {self.place.board} {goal} {self.main.code}"
        return self.context.searches.result(name, lambda: _analyse(self.main, goal))

    def outlook(self) -> Outlook | None:
        """Find the shortest win from the shown position. Raises SearchPending."""
        if not (goal := self.goal):
            return None
        if not self.off_main:
            return self.analysis().outlooks[len(self.shown.moves)]
        name = f"outlook {self.place.game.id} {self.place.game.rules.format_board(self.shown.board)} {goal}"
        return self.context.searches.result(name, lambda: look_ahead(self.shown, goal))

    def coming_slip(self) -> ExplainedSlip | None:
        """Return the main line's next move if that move was a slip."""
        number = None if self.off_main else len(self.shown.moves) + 1
        return next((slip for slip in self.analysis().slips if slip.number == number), None)

    def best_move(self) -> str | None:
        """Return a best move from the shown position. Raises SearchPending."""
        if slip := self.coming_slip():
            return slip.best
        found = self.outlook()
        return found.best[0] if found and found.best else None
