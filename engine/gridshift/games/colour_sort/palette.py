"""The editor's tools for Colour Sort: put a tile on a stack, or take the top one off."""

from gridshift.errors import InputError
from gridshift.games.colour_sort.rules import COLOURS, EMPTY, HEIGHT, SPARE_STACKS, grid_of, stack_of
from gridshift.games.game import Brush, Palette
from gridshift.games.grid import Grid

USUAL_COLOURS = 5
REMOVE = Brush("remove top tile", EMPTY)


class SortPalette(Palette):
    def blank(self, size: int | None) -> Grid:
        return grid_of(("",) * ((size or USUAL_COLOURS) + SPARE_STACKS))

    def brushes(self, draft: Grid) -> tuple[Brush, ...]:
        # Every colour at every size, so that a puzzle from elsewhere can keep its own.
        return (*(Brush(name, letter) for letter, name in COLOURS.items()), REMOVE)

    def paint(self, value: str, brush: Brush) -> str:
        stack = stack_of(value)
        if brush == REMOVE:
            if not stack:
                raise InputError("That stack is empty.")
            return stack[:-1] or EMPTY
        if len(stack) == HEIGHT:
            raise InputError("That stack is full.")
        return stack + brush.sample
