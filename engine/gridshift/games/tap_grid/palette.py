"""The editor's tools for tap games: one brush a value."""

from gridshift.errors import InputError
from gridshift.games.grid import Grid
from gridshift.games.palette import Brush, Palette
from gridshift.words import _


class TapPalette(Palette):
    def __init__(
        self, names: tuple[str, ...], usual_size: int, sizes: range | None = None, text_key: str = ""
    ) -> None:
        self.names = names
        self.usual_size = usual_size
        self.sizes = sizes or range(usual_size, usual_size + 1)
        self.text_key = text_key or ", ".join(f"{value} {name}" for value, name in enumerate(names))

    def blank(self, size: int | None) -> Grid:
        size = size or self.usual_size
        return Grid(size, ("0",) * size**2)

    def brushes(self, draft: Grid) -> tuple[Brush, ...]:
        return tuple(Brush(name, str(value)) for value, name in enumerate(self.names))

    def size_name(self, draft: Grid) -> str | None:
        return f"{draft.columns}×{draft.columns}" if len(self.sizes) > 1 else None

    def resize(self, draft: Grid, step: int) -> Grid:
        old, size = draft.columns, draft.columns + step
        if size not in self.sizes:
            raise InputError(
                _("A board has {least} to {most} rows.", least=self.sizes[0], most=self.sizes[-1])
            )
        places = ((row, column) for row in range(size) for column in range(size))
        return Grid(size, tuple(draft.values[r * old + c] if max(r, c) < old else "0" for r, c in places))
