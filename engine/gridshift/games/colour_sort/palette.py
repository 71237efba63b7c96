"""The editor's tools for Colour Sort: put a tile on a stack, or take the top one off."""

from gridshift.errors import InputError
from gridshift.games.colour_sort.rules import (
    COLOURS,
    EMPTY,
    HEIGHT,
    MAX_STACKS,
    SPARE_STACKS,
    grid_of,
    stack_of,
)
from gridshift.games.grid import Grid
from gridshift.games.palette import Brush, Palette
from gridshift.words import N_, _, ngettext

USUAL_COLOURS = 5
FEWEST_STACKS = 2
LETTERS = ", ".join(f"{letter} {name}" for letter, name in COLOURS.items())
REMOVE = Brush(N_("remove top tile"), EMPTY)


class SortPalette(Palette):
    text_key = N_(
        "One letter a tile, from the bottom up: a red, b blue, c yellow, d green, e purple, f orange, "
        "g pink, h teal, i brown, j lime, k navy, l grey. "
        "Put a slash between stacks, and a dash for an empty one."
    )

    def blank(self, size: int | None) -> Grid:
        return grid_of(("",) * ((size or USUAL_COLOURS) + SPARE_STACKS))

    def brushes(self, draft: Grid) -> tuple[Brush, ...]:
        # Every colour at every size, so that a puzzle from elsewhere can keep its own.
        return (*(Brush(name, letter) for letter, name in COLOURS.items()), REMOVE)

    def paint(self, value: str, brush: Brush) -> str:
        stack = stack_of(value)
        if brush == REMOVE:
            if not stack:
                raise InputError(_("That stack is empty."))
            return stack[:-1] or EMPTY
        if len(stack) == HEIGHT:
            raise InputError(_("That stack is full."))
        return stack + brush.sample

    def size_name(self, draft: Grid) -> str:
        return ngettext("{count} stack", "{count} stacks", len(draft.values))

    def resize(self, draft: Grid, step: int) -> Grid:
        stacks = [stack_of(value) for value in draft.values]
        if len(stacks) >= MAX_STACKS if step > 0 else len(stacks) <= FEWEST_STACKS:
            raise InputError(
                _("A board has {fewest} to {most} stacks.", fewest=FEWEST_STACKS, most=MAX_STACKS)
            )
        if step > 0:
            return grid_of((*stacks, ""))
        empty = [at for at, stack in enumerate(stacks) if not stack]
        del stacks[empty[-1] if empty else -1]
        return grid_of(tuple(stacks))

    def parse_draft(self, text: str) -> Grid:
        stacks = tuple(stack_of(value) for value in text.split("/"))
        if len(stacks) > MAX_STACKS or any(
            len(stack) > HEIGHT or set(stack) - set(COLOURS) for stack in stacks
        ):
            return super().parse_draft(text)
        return grid_of(stacks)
