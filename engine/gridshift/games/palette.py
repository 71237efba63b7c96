"""How a game's boards are drawn in the editor."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from gridshift.errors import InputError
from gridshift.games.grid import Grid
from gridshift.words import _


class Brush(NamedTuple):
    """An editor's tool. `sample` is a cell value that pictures it."""

    name: str
    sample: str


class Palette(ABC):
    """How the editor changes a draft, which need not be a valid board on the way."""

    text_key = ""
    """Sentences on how a board is written as text."""

    @abstractmethod
    def blank(self, size: int | None) -> Grid:
        """Return a draft to start from. `size` is one of the dealer's, or None for the usual one."""

    @abstractmethod
    def brushes(self, draft: Grid) -> tuple[Brush, ...]: ...

    def paint(self, value: str, brush: Brush) -> str:
        """Return a cell's value after the brush. Raises InputError where it cannot apply."""
        return brush.sample

    def brush_part(self, brush: Brush) -> str:
        """Return an id for the part of a cell that the brush paints, such as `arrow`."""
        return "cell"

    def size_name(self, draft: Grid) -> str | None:
        """Return a phrase for a draft's size; None where there is only one."""
        return None

    def resize(self, draft: Grid, step: int) -> Grid:
        """Make the draft one size larger (1) or smaller (-1), keeping what fits. Raises InputError."""
        raise InputError(_("This board has only one size."))

    def parse_draft(self, text: str) -> Grid:
        """Read back a draft that `Rules.format_grid` wrote but is not a valid board. Raises InputError."""
        raise InputError(_("That is not a draft of this game."))
