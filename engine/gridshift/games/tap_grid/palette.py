"""The editor's tools for tap games: one brush a value."""

from gridshift.games.game import Brush, Palette
from gridshift.games.grid import Grid


class TapPalette(Palette):
    def __init__(self, names: tuple[str, ...], usual_size: int) -> None:
        self.names = names
        self.usual_size = usual_size

    def blank(self, size: int | None) -> Grid:
        size = size or self.usual_size
        return Grid(size, ("0",) * size**2)

    def brushes(self, draft: Grid) -> tuple[Brush, ...]:
        return tuple(Brush(name, str(value)) for value, name in enumerate(self.names))
