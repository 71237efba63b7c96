"""Tap games in words. A tap's effect never varies, so in brief only the tapped cell is read."""

from gridshift.games.game import Narrator
from gridshift.games.grid import Grid, cell_name
from gridshift.games.tap_grid.rules import TapBoard, TapRules, crosses
from gridshift.games.text import counted


class TapNarrator(Narrator[TapBoard]):
    def __init__(self, rules: TapRules) -> None:
        self.rules = rules

    def value(self, value: str) -> str:
        return self.rules.names[int(value)]

    def move(self, move: str) -> str:
        return move

    def outcome(self, board: TapBoard, move: str, *, full: bool) -> str:
        (tapped,) = self.rules.cells_of(board, move)
        after = [self.rules.names[value] for value in self.rules.apply(board, move).values]
        neighbours = [cell for cell in crosses(board.size)[tapped] if full and cell != tapped]
        changes = [f"{cell_name(cell, board.size)} {after[cell]}" for cell in neighbours]
        return ", ".join([f"{move} now {after[tapped]}", *changes]) + "."

    def kinds(self, grid: Grid) -> tuple[str, ...]:
        return self.rules.names

    def kind_of(self, value: str) -> str | None:
        return self.value(value)

    def locate(self, grid: Grid, kind: str) -> str:
        cells = [cell for cell, value in enumerate(grid.values) if self.value(value) == kind]
        places = ", ".join(cell_name(cell, grid.columns) for cell in cells)
        return self.amount(len(cells), kind) + (f": {places}." if cells else ".")

    def amount(self, count: int, kind: str) -> str:
        """A phrase that opens a sentence: `3 circles`, `No circles`."""
        return counted(count, kind) if count else f"No {kind}s"


class LightNarrator(TapNarrator):
    """Adds how many lights are left, which the eye takes in at a glance."""

    def outcome(self, board: TapBoard, move: str, *, full: bool) -> str:
        changes = super().outcome(board, move, full=full)
        lit = sum(self.rules.apply(board, move).values)
        return f"{changes} {self.amount(lit, 'on')}." if lit else changes

    def victory(self, goal: str) -> str:
        return "All lights off"

    def amount(self, count: int, kind: str) -> str:
        return f"{super().amount(count, 'light')} {kind}"
