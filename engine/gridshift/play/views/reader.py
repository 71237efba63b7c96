"""Answers to questions about a board. They tell only what the eye could see, so they do not count as help."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS, Grid
from gridshift.games.line import Line
from gridshift.games.text import quote
from gridshift.play.model.vocabulary import Vocabulary
from gridshift.play.values.phrases import split
from gridshift.play.views.picture import tell_needs
from gridshift.words import N_, _, captioned, in_series, joined, pgettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import Picture

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
MOST_MOVES_READ = 40
NO_ANSWER = {
    "held": N_("Nothing is chosen."),
    "notes": N_("There are no notes here."),
    "repeat": N_("There is no hint to repeat."),
}


def marks_on(picture: Picture) -> dict[str, list[int]]:
    """Return the cells that have each kind of note, or that a hint or an overlay marks, by label."""
    cells = list(enumerate(picture["cells"]))
    marks = {
        _("Noted {note}", note=_(note.name)): [at for at, cell in cells if cell.get("note") == note.symbol]
        for note in find_game(picture["game"]).rules.notes
    }
    marks[pgettext("cells that a hint points to", "Marked")] = [at for at, cell in cells if "hinted" in cell]
    marks[_("In the pattern")] = [at for at, cell in cells if "overlaid" in cell]
    marks[_("In the solution")] = [at for at, cell in cells if "planned" in cell]
    return {label: marked for label, marked in marks.items() if marked}


class Reader:
    """Reads a picture aloud, from where the cursor is."""

    def __init__(self, picture: Picture, cursor: int) -> None:
        self.game: Game[Any] = find_game(picture["game"])
        self.picture = picture
        self.grid = Grid(picture["columns"], tuple(cell["value"] for cell in picture["cells"]))
        self.cells = range(len(self.grid.values))
        self.names = [self.game.narrator.cell_name(cell, self.grid.columns) for cell in self.cells]
        self.vocabulary = Vocabulary(self.game, self.grid)
        self.cursor = cursor if cursor in self.cells else 0
        by_symbol = {note.symbol: note for note in self.game.rules.notes}
        self.notes = {
            at: by_symbol[cell["note"]] for at, cell in enumerate(picture["cells"]) if "note" in cell
        }
        self.about_subjects: dict[str, Callable[[str], str]] = {
            "row": self.row,
            "column": self.column,
            "neighbours": self.neighbours,
            "where": self.where,
            "cell": self.cell,
        }

    def answer(self, question: str, subject: str = "") -> str:
        """Answer about a row, column, cell or kind: `subject`, or else the cursor's. Raises InputError."""
        if question in self.about_subjects:
            return self.about_subjects[question](subject)
        if question == "board":
            return self.board()
        if question == "count":
            return self.game.narrator.totals(self.grid)
        if question in self.picture["answers"]:
            return self.picture["answers"][question]
        line, narrator = self.line(), self.game.narrator
        if line and any(own.id == question for own in narrator.aim_questions):
            return self.for_aim(question, line, subject)
        if line and question == "moves":
            return self.moves(line)
        if line and any(own.id == question for own in narrator.questions):
            return narrator.answer(question, line.boards, line.moves)
        return _(NO_ANSWER[question]) if question in NO_ANSWER else _("There is nothing to tell here.")

    def line(self) -> Line | None:
        played = self.picture.get("line")
        return Line.parse(self.game, played["board"], played["code"]) if played else None

    def value(self, cell: int) -> str:
        shown = self.picture["cells"][cell]
        words = [self.game.narrator.value(self.grid.values[cell])]
        # In a list of cells, a counter at zero is only noise.
        if taps := shown.get("taps"):
            words.append(self.game.count(taps))
        if "steps" in shown:
            words.append(tell_needs(shown["steps"]))
        if cell in self.notes:
            words.append(_("noted {note}", note=_(self.notes[cell].name)))
        if "hinted" in shown:
            words.append(pgettext("a cell that a hint points to", "marked"))
        return joined(*words)

    def for_aim(self, question: str, line: Line, name: str = "") -> str:
        if "aim" not in self.picture:
            can_aim = "aim" in self.picture["actions"]
            return (
                _("Choose an aim first.") if can_aim else _("That needs an aim, and none can be chosen here.")
            )
        notes = {cell: note.id for cell, note in self.notes.items()}
        return self.game.narrator.answer_for_aim(
            question, line.board, self.picture["aim"], self._find_cell(name), notes
        )

    def cell(self, name: str) -> str:
        cell, line = self._find_cell(name), self.line()
        detail = self.game.narrator.cell_detail(line.board, cell) if line else None
        return joined(sentence(self.picture["cells"][cell]["label"]), detail)

    def row(self, letter: str) -> str:
        letters = list(ROW_LETTERS[: len(self.cells) // self.grid.columns])
        missing = N_("There is no row {name}. They run from {first} to {last}.")
        row = self._find_on_axis(letter.upper(), letters, self.cursor // self.grid.columns, missing)
        cells = self.cells[row * self.grid.columns : (row + 1) * self.grid.columns]
        return _("Row {row}: {cells}.", row=letters[row], cells=in_series([*map(self.value, cells)]))

    def column(self, number: str) -> str:
        numbers = [str(column + 1) for column in range(self.grid.columns)]
        missing = N_("There is no column {name}. They run from {first} to {last}.")
        column = self._find_on_axis(number, numbers, self.cursor % self.grid.columns, missing)
        cells = self.cells[column :: self.grid.columns]
        return _(
            "Column {column}: {cells}.", column=numbers[column], cells=in_series([*map(self.value, cells)])
        )

    def board(self) -> str:
        narrator = self.game.narrator
        if "aim" in self.picture and narrator.aim_questions and (line := self.line()):
            marks = [
                sentence(captioned(label, in_series([self.names[cell] for cell in cells])))
                for label, cells in marks_on(self.picture).items()
            ]
            needs = self.for_aim(narrator.aim_questions[0].id, line)
            return joined(_("Steps to {aim}.", aim=narrator.value(self.picture["aim"])), needs, *marks)
        if self.picture["rows"]:
            return joined(*map(self.row, self.picture["rows"]))
        cells = (sentence(captioned(self.names[cell], self.value(cell))) for cell in self.cells)
        return joined(_(narrator.reading_order), *cells)

    def neighbours(self, name: str) -> str:
        self._require_axes()
        row, column = divmod(self._find_cell(name), self.grid.columns)
        # Each neighbour is named, since a side such as "right" could be heard as part of a cell's value.
        around = [
            joined(self.names[cell], self.value(cell))
            for down, right in SIDES
            if 0 <= column + right < self.grid.columns
            and (cell := (row + down) * self.grid.columns + column + right) in self.cells
        ]
        return sentence(in_series(around))

    def where(self, word: str) -> str:
        kinds = self.picture["kinds"]
        if not word:
            kind = self.game.narrator.kind_of(self.grid.values[self.cursor])
        else:
            # A button sends the kind's id.
            kind = word if word in kinds else self.vocabulary.named(split(word), kinds)
        if kind is None:
            names = [self.game.narrator.kind_name(kind) for kind in kinds]
            raise InputError(_("Ask where for one of these: {kinds}.", kinds=in_series(names)))
        return self.game.narrator.locate(self.grid, kind)

    def moves(self, line: Line) -> str:
        if not line.moves:
            return _("No moves yet.")
        spoken = in_series([*map(self.game.narrator.move, line.moves[-MOST_MOVES_READ:])])
        count = self.game.count(len(line.moves))
        if len(line.moves) > MOST_MOVES_READ:
            return joined(
                sentence(count), _("The last {number}: {moves}.", number=MOST_MOVES_READ, moves=spoken)
            )
        return sentence(captioned(count, spoken))

    def _find_cell(self, name: str) -> int:
        cell = self.vocabulary.cell(split(name)) if name else self.cursor
        if cell is None:
            raise InputError(
                _(
                    "There is no {name}. This board runs from {first} to {last}.",
                    name=quote(name),
                    first=self.names[0],
                    last=self.names[-1],
                )
            )
        return cell

    def _require_axes(self) -> None:
        if not self.game.has_axes:
            raise InputError(_("This board has no rows or columns. Ask for the board."))

    def _find_on_axis(self, name: str, names: list[str], usual: int, missing: str) -> int:
        self._require_axes()
        if name and name not in names:
            raise InputError(_(missing, name=name[:20], first=names[0], last=names[-1]))
        return names.index(name) if name else usual
