"""How a game is put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from gridshift.games.grid import Grid, cell_name
from gridshift.games.rules import Board, Moves
from gridshift.words import _, in_series, ngettext, pgettext, sentence


class Report(NamedTuple):
    """A move in words. The caller puts the count between the two parts."""

    news: str
    """Sentences of at most nine words in all, the most telling first."""
    details: str = ""


class Question(NamedTuple):
    """A question about one game's boards. A sighted player can see the answer, so asking is not help."""

    id: str
    name: str
    """The label on its button and in the list of keys."""
    key: str
    """One lower-case letter."""
    words: tuple[str, ...]
    """Typing any one of these asks it."""


class Narrator(ABC, Generic[Board]):
    """A game in words that read well aloud. Sentences end in a full stop; phrases do not."""

    questions: tuple[Question, ...] = ()
    aim_questions: tuple[Question, ...] = ()
    """Questions that can be answered once one of `Rules.aims` is chosen. The first reads the whole board."""
    reading_order = ""
    """A sentence on how a cell is read out, where a listener could not guess."""

    def cell_name(self, cell: int, columns: int) -> str:
        return cell_name(cell, columns)

    @abstractmethod
    def value(self, value: str) -> str:
        """Return a phrase for what a cell holds: `red up`."""

    @abstractmethod
    def move(self, move: str) -> str:
        """Return a phrase for a move: `A1 clockwise`."""

    def written(self, move: str) -> str:
        """Write a move for the eye: `A1 ↻`."""
        return move

    @abstractmethod
    def outcome(self, board: Board, move: str, *, full: bool) -> str:
        """Sentences on what a legal move plays and changes. The count and the win are left to the caller."""

    def report(self, board: Board, move: str, *, full: bool) -> Report:
        """Return `outcome` split into its news and its details."""
        return Report(self.outcome(board, move, full=full))

    def terse(self, board: Board, move: str) -> str:
        """Tell an expert what a legal move does. With the move count added, this is at most 8 words."""
        return self.report(board, move, full=False).news

    def symbols(self, values: Sequence[str]) -> str:
        """Write a row for a braille display, in at most 16 cells. A board without rows gives one value."""
        return " ".join(values)

    def symbol_key(self, grid: Grid) -> str:
        """Explain the `symbols` of this grid, in sentences."""
        return explain_symbols({self.symbols([value]): self.value(value) for value in sorted({*grid.values})})

    def preview(self, board: Board, move: str) -> str:
        """Say what a legal move would do, in a game with chains."""
        return ""

    def answer(self, question: str, boards: Sequence[Board], moves: Moves) -> str:
        """Return sentences for one of `questions`. `boards` are the start, then the board after each move."""
        return ""

    def answer_for_aim(
        self, question: str, board: Board, aim: str, cell: int, notes: Mapping[int, str]
    ) -> str:
        """Answer one of `aim_questions`, from the cursor at `cell`. `notes` holds each cell's `Note.id`."""
        return ""

    def new_needs(self, board: Board, move: str, aim: str) -> str:
        """Say how far from the aim a legal move leaves each cell that it changes."""
        return ""

    def cell_detail(self, board: Board, cell: int) -> str:
        """Say what a sighted player can tell of a cell beyond its value, if anything."""
        return ""

    def totals(self, grid: Grid) -> str:
        """Return a sentence on how much there is of each kind."""
        kinds = [self.kind_of(value) for value in grid.values]
        amounts = [self._amount(kinds.count(kind), kind) for kind in self.kinds(grid)]
        return sentence(in_series(amounts))

    def _amount(self, count: int, kind: str) -> str:
        # Translators: how many cells show a colour, as in "3 red".
        return ngettext("{count} {kind}", "{count} {kind}", count, kind=self.kind_name(kind))

    def goal_name(self, goal: str) -> str:
        """Return a word for one of several goals, as it is written within a sentence."""
        return goal

    def trace(self, board: Board, move: str) -> str:
        """Return a legal move written out for the eye, under a lesson's board."""
        return self.outcome(board, move, full=True)

    def victory(self, goal: str) -> str:
        """Return a phrase that `in 4 clicks` can follow: `All blue`."""
        return pgettext("a puzzle is won", "Solved")

    def pick(self, board: Board, cell: int) -> str:
        """Announce the first cell of a two-cell move. Raises IllegalMove if no move starts there."""
        return _("Chosen.")

    def ruled_out(self, board: Board) -> dict[str, str]:
        """Map each goal that is plainly out of reach to a sentence on why. No search is made."""
        return {}

    @abstractmethod
    def kinds(self, grid: Grid) -> tuple[str, ...]:
        """List the colours or shapes that a player can ask after. Each id is a lower-case English word."""

    @abstractmethod
    def kind_of(self, value: str) -> str | None:
        """Return the kind that a cell shows most plainly; None for an empty cell."""

    def kind_name(self, kind: str) -> str:
        """Translate one of `kinds`, for use within a sentence."""
        return _(kind)

    def locate(self, grid: Grid, kind: str) -> str:
        """Return a sentence on where a kind is."""
        places = [
            self.cell_name(cell, grid.columns)
            for cell, value in enumerate(grid.values)
            if self.kind_of(value) == kind
        ]
        name = self.kind_name(kind)
        if not places:
            return _("No {kind}.", kind=name)
        return ngettext(
            "{count} {kind}: {cells}.",
            "{count} {kind}: {cells}.",
            len(places),
            kind=name,
            cells=in_series(places),
        )


def explain_symbols(names: Mapping[str, str]) -> str:
    # Translators: a letter and what it stands for, as in "r red".
    items = [_("{symbol} {name}", symbol=symbol, name=name) for symbol, name in names.items()]
    return _("Key: {symbols}.", symbols=in_series(items))
