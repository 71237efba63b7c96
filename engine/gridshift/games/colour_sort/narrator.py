"""Colour Sort in words. A stack is read from the top, since that is where play happens."""

from collections.abc import Sequence
from itertools import groupby

from gridshift.games.colour_sort.rules import (
    COLOURS,
    HEIGHT,
    SortRules,
    Stacks,
    is_complete,
    require_tiles,
    stack_of,
    tiles_moved,
    top_run,
)
from gridshift.games.colour_sort.solver import is_dead_end, pours
from gridshift.games.colour_sort.tiles import colour_label, colour_name
from gridshift.games.grid import Grid
from gridshift.games.narrator import Narrator, Report, explain_symbols
from gridshift.words import N_, _, all_of, in_groups, in_series, joined, ngettext, pgettext

# Translators: a tile's place in its stack, counted from the top.
DEPTHS = (N_("first"), N_("second"), N_("third"), N_("fourth"))
SYMBOLS = dict(zip(COLOURS, "rbygpoktwlne", strict=True))
"""A colour's initial. Pink, brown and grey take a later letter, since theirs is in use."""


class SortNarrator(Narrator[Stacks]):
    reading_order = N_("Each stack is read from the top down.")

    def __init__(self, rules: SortRules) -> None:
        self.rules = rules

    def cell_name(self, cell: int, columns: int) -> str:
        return _("Stack {number}", number=cell + 1)

    def value(self, value: str) -> str:
        stack = stack_of(value)
        if not stack:
            return pgettext("a stack", "empty")
        runs = [_tiles(letter, len(list(run))) for letter, run in groupby(reversed(stack))]
        if len(stack) < HEIGHT:
            return in_series([*runs, _("room for {number}", number=HEIGHT - len(stack))])
        return in_series(
            [*runs, pgettext("a stack", "complete") if is_complete(stack) else pgettext("a stack", "full")]
        )

    def move(self, move: str) -> str:
        source, destination = move.split("-")
        return _("stack {source} to {destination}", source=source, destination=destination)

    def outcome(self, board: Stacks, move: str, *, full: bool) -> str:
        return joined(*self.report(board, move, full=full))

    def report(self, board: Stacks, move: str, *, full: bool) -> Report:
        source, destination = self.rules.cells_of(board, move)
        after = self.rules.apply(board, move)
        letter, rest = board[source][-1], after[source]
        count = len(board[source]) - len(rest)
        moved = colour_label(letter) if count == 1 else _tiles(letter, count)
        # Translators: {tiles} is "Red" or "2 red". The numbers are stacks.
        played = _(
            "{tiles} from {source} to {destination}.",
            tiles=moved,
            source=source + 1,
            destination=destination + 1,
        )
        offered = _left_behind(source, rest, letter)
        stacks = joined(
            *(
                _("Stack {number}: {tiles}.", number=at + 1, tiles=self.value(after[at]))
                for at in (source, destination)
            )
        )
        if is_complete(after[destination]):
            complete = _("{colour} is complete.", colour=colour_label(letter))
            return Report(joined(complete, played), stacks if full else offered)
        return Report(joined(played, offered), stacks if full else "")

    def terse(self, board: Stacks, move: str) -> str:
        source, destination = self.rules.cells_of(board, move)
        after, letter = self.rules.apply(board, move), board[source][-1]
        complete = _("{colour} complete.", colour=colour_label(letter))
        return joined(
            complete if is_complete(after[destination]) else None, _left_behind(source, after[source], letter)
        )

    def symbols(self, values: Sequence[str]) -> str:
        return " ".join(SYMBOLS[letter] for letter in reversed(stack_of(values[0]))) or "-"

    def symbol_key(self, grid: Grid) -> str:
        names = {SYMBOLS[letter]: colour_name(letter) for letter in COLOURS if letter in "".join(grid.values)}
        return joined(_(self.reading_order), explain_symbols(names | {"-": pgettext("a stack", "empty")}))

    def totals(self, grid: Grid) -> str:
        """Count the complete colours and the empty stacks, since every colour always has four tiles."""
        stacks, colours = [stack_of(value) for value in grid.values], len(self.kinds(grid))
        complete = [colour_name(letter) for letter in COLOURS if letter * HEIGHT in stacks]
        if complete:
            progress = ngettext(
                "{done} of {count} colour complete: {names}.",
                "{done} of {count} colours complete: {names}.",
                colours,
                done=len(complete),
                names=all_of(complete),
            )
        else:
            progress = ngettext("0 of {count} colour complete.", "0 of {count} colours complete.", colours)
        return joined(progress, ngettext("{count} empty stack.", "{count} empty stacks.", stacks.count("")))

    def victory(self, goal: str) -> str:
        return pgettext("a puzzle is won", "Sorted")

    def pick(self, board: Stacks, cell: int) -> str:
        require_tiles(board, cell)
        stack = board[cell]
        fits = [str(at + 1) for at, under in enumerate(board) if at != cell and tiles_moved(stack, under)]
        return joined(
            # Translators: {tiles} is "red" or "2 red".
            _("Picked up {tiles} from stack {number}.", tiles=_top(stack), number=cell + 1),
            _("Fits on {numbers}.", numbers=all_of(fits)) if fits else _("Fits nowhere."),
        )

    def ruled_out(self, board: Stacks) -> dict[str, str]:
        if not is_dead_end(board):
            return {}
        if any(pours(board)):
            return {"solved": _("Dead end: tiles only go back and forth.")}
        return {"solved": _("Dead end: no move is left.")}

    def kinds(self, grid: Grid) -> tuple[str, ...]:
        tiles = "".join(grid.values)
        return tuple(name for letter, name in COLOURS.items() if letter in tiles)

    def kind_of(self, value: str) -> str | None:
        return COLOURS.get(value[-1:])

    def locate(self, grid: Grid, kind: str) -> str:
        letter, places = next((letter for letter, name in COLOURS.items() if name == kind), ""), []
        for number, value in enumerate(grid.values, 1):
            depths = [_(DEPTHS[depth]) for depth, tile in enumerate(reversed(value)) if tile == letter]
            if len(depths) == HEIGHT:
                places.append(_("stack {number}, all four", number=number))
            elif depths:
                places.append(_("stack {number}, {depths}", number=number, depths=all_of(depths)))
        if not places:
            return _("No {kind}.", kind=self.kind_name(kind))
        return _("{colour}, from the top: {places}.", colour=colour_label(letter), places=in_groups(places))


def _left_behind(source: int, rest: str, moved: str) -> str:
    """Say what a move leaves on top of its source. A listener can work out the rest of the move."""
    if not rest:
        return _("Empties stack {number}.", number=source + 1)
    if rest[-1] == moved:
        return ngettext("Leaves {count} behind.", "Leaves {count} behind.", top_run(rest))
    # Translators: {tiles} is "red" or "2 red".
    return _("Uncovers {tiles}.", tiles=_top(rest))


def _tiles(letter: str, count: int) -> str:
    """Return `red` or `2 red`."""
    name = colour_name(letter)
    # Translators: how many cells show a colour, as in "3 red".
    return name if count == 1 else ngettext("{count} {kind}", "{count} {kind}", count, kind=name)


def _top(stack: str) -> str:
    return _tiles(stack[-1], top_run(stack))
