"""Questions about a board, from a key, a button or typed words. They need nothing but its picture."""

from typing import Any

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS, Grid
from gridshift.play.context import Context
from gridshift.play.saves.fields import Json
from gridshift.play.scores import sentence

ACTIONS = ("undo", "reset", "switch", "hint", "cancel", "keys")
SYNONYMS = {
    **{
        "r": "row",
        "c": "column",
        "col": "column",
        "b": "board",
        "n": "neighbours",
        "neighbors": "neighbours",
    },
    **{"w": "where", "find": "where", "l": "last", "s": "scores", "score": "scores", "t": "direction"},
    **{
        "u": "undo",
        "x": "switch",
        "h": "hint",
        "restart": "reset",
        "start": "reset",
        "?": "keys",
        "help": "keys",
    },
}
FILLERS = frozenset({"the", "this", "whole", "is", "are", "of", "move", "over", "turn"})
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))


class Reader:
    """Reads a picture aloud, from where the cursor is."""

    def __init__(self, picture: Json, cursor: int) -> None:
        self.game: Game[Any] = find_game(picture["game"])
        self.picture = picture
        self.grid = Grid(picture["columns"], tuple(cell["value"] for cell in picture["cells"]))
        self.cells = range(len(self.grid.values))
        self.cursor = cursor if cursor in self.cells else 0

    def name(self, cell: int) -> str:
        return self.game.narrator.cell_name(cell, self.grid.columns)

    def value(self, cell: int) -> str:
        # In a list of cells, a counter at zero is only noise.
        taps = self.picture["cells"][cell].get("taps")
        phrase = self.game.narrator.value(self.grid.values[cell])
        return f"{phrase} {self.game.count(taps)}" if taps else phrase

    def row(self, letter: str = "") -> str:
        letters = list(ROW_LETTERS[: len(self.cells) // self.grid.columns])
        row = self._choose("row", letter.upper(), letters, self.cursor // self.grid.columns)
        cells = self.cells[row * self.grid.columns : (row + 1) * self.grid.columns]
        return f"Row {letters[row]}: {', '.join(map(self.value, cells))}."

    def column(self, number: str = "") -> str:
        numbers = [str(column + 1) for column in range(self.grid.columns)]
        column = self._choose("column", number, numbers, self.cursor % self.grid.columns)
        cells = self.cells[column :: self.grid.columns]
        return f"Column {numbers[column]}: {', '.join(map(self.value, cells))}."

    def board(self) -> str:
        if self.game.has_axes:
            return " ".join(self.row(letter) for letter in self.picture["rows"])
        return " ".join(f"{self.name(cell)}: {self.value(cell)}." for cell in self.cells)

    def neighbours(self, name: str = "") -> str:
        centre = self._choose("cell", name.upper(), [self.name(cell) for cell in self.cells], self.cursor)
        row, column = divmod(centre, self.grid.columns)
        # By name, as "right white left" would leave a listener guessing which word is the arrow.
        around = [
            f"{self.name(cell)} {self.value(cell)}"
            for down, right in SIDES
            if 0 <= column + right < self.grid.columns
            and (cell := (row + down) * self.grid.columns + column + right) in self.cells
        ]
        return sentence(", ".join(around))

    def where(self, word: str = "") -> str:
        kinds = self.game.narrator.kinds(self.grid)
        here = self.game.narrator.kind_of(self.grid.values[self.cursor])
        kind = next((kind for kind in kinds if word in (kind, f"{kind}s")), None) if word else here
        if kind is None:
            raise InputError(f"Ask where for one of these: {', '.join(kinds)}.")
        return self.game.narrator.locate(self.grid, kind)

    def _choose(self, noun: str, name: str, names: list[str], usual: int) -> int:
        if not self.game.has_axes:
            raise InputError("This board has no rows or columns. Ask for the board.")
        if name and name not in names:
            raise InputError(f"There is no {noun} {name[:20]}. They run from {names[0]} to {names[-1]}.")
        return names.index(name) if name else usual


def ask(context: Context, picture: Json, cursor: int, text: str) -> Json:
    """Answer a question with `say`; anything else comes back as the `action` that it asks for."""
    reader = Reader(picture, cursor)
    # Dictation adds a full stop or a question mark.
    spoken = text.lower().strip().rstrip(".?") or text.strip()
    words = [word for word in spoken.split() if word not in FILLERS]
    word, rest = SYNONYMS.get(words[0], words[0]) if words else "", " ".join(words[1:])
    about_cells = {
        "row": reader.row,
        "column": reader.column,
        "neighbours": reader.neighbours,
        "where": reader.where,
    }
    # A single letter with more behind it is the start of a move, such as `r A1`.
    if words and (len(words[0]) > 1 or not rest):
        if word in about_cells:
            return {"say": about_cells[word](rest)}
        if word == "board":
            return {"say": reader.board()}
        if word in ("last", "scores", "direction"):
            return {"say": picture["answers"].get(word, "There is nothing to tell here.")}
        if word in ACTIONS:
            return {"action": {"kind": word, "goal": rest or None}}
        if word in picture["kinds"] or word.removesuffix("s") in picture["kinds"]:
            return {"say": reader.where(word)}
    return {"action": {"kind": "type", "text": text}}
