"""The last-row table and the quiet patterns. Both depend on the size alone, so neither solves a board."""

from collections.abc import Collection
from functools import cache, reduce
from itertools import combinations
from operator import xor

from gridshift.games.rules import Lookup, LookupRow, Overlay
from gridshift.games.tap_grid.lights.chasing import chase
from gridshift.games.tap_grid.lights.position import Cells, Position
from gridshift.words import _, joined, ngettext


def lookup(position: Position, tapped_since: Collection[int] = ()) -> Lookup | None:
    """Return the table for a position whose lights are all in the last row, if the table can clear them.

    The table holds while the taps since that position are all in the top row.
    """
    table, lit = _top_rows(position.size), position.lit
    if not lit or lit not in table or any(tap >= position.size for tap in tapped_since):
        return None
    # If a chase can leave any last row, show only the entries for single lights: the others are their sums.
    adds_up = len(table) == 2**position.size
    shown = [left for left in table if left and (len(left) == 1 or not adds_up)]
    rows = tuple(
        LookupRow(
            tuple(sorted(left)),
            tuple(sorted(table[left])),
            left <= lit if adds_up else left == lit,
            _("{lights}: tap {cells}.", lights=position.names(left), cells=position.names(table[left])),
        )
        for left in sorted(shown, key=lambda left: (len(left), sorted(left)))
    )
    usage = (
        _("Use one line for each light that is left. Two taps on one light cancel. Then chase down again.")
        if adds_up
        else _("Make these taps in the top row. Then chase down again.")
    )
    title = _("Last-row table")
    if tapped_since:
        to_tap = reduce(xor, ({tap} for tap in tapped_since), set(table[lit]))
        rest = (
            _("Still to tap: {cells}. Then chase down again.", cells=position.names(to_tap))
            if to_tap
            else _("The top row is done. Now chase down again.")
        )
        return Lookup(title, rows, rest, rest)
    return Lookup(title, rows, usage, joined(*(row.text for row in rows if row.applies), usage))


def overlays(size: int, tapped: Collection[int]) -> tuple[Overlay, ...]:
    """Lay each quiet pattern over the cells that are tapped."""
    found = []
    for number, pattern in enumerate(_quiet_patterns(size), 1):
        count = len(pattern.symmetric_difference(tapped))
        result = ngettext(
            "With this pattern, the same lights take {count} tap.",
            "With this pattern, the same lights take {count} taps.",
            count,
        )
        where = _("The pattern is {cells}.", cells=Position(size, frozenset()).names(pattern))
        name = _("Quiet pattern {number}", number=number)
        found.append(Overlay(name, tuple(sorted(pattern)), count, result, joined(result, where)))
    return tuple(found)


@cache
def _left_by_top_row(size: int) -> dict[Cells, Cells]:
    """Map each set of top-row taps, smallest first, to the lights left after a chase on a dark board."""
    dark = Position(size, frozenset())
    left: dict[Cells, Cells] = {frozenset(): frozenset()}
    singles = [chase(dark.after([tap])).left_on for tap in range(size)]
    for count in range(1, size + 1):
        for first, *others in combinations(range(size), count):
            left[frozenset([first, *others])] = singles[first] ^ left[frozenset(others)]
    return left


@cache
def _top_rows(size: int) -> dict[Cells, Cells]:
    """Map each last row that a chase can leave to the fewest top-row taps that clear it."""
    return {left: top for top, left in reversed(_left_by_top_row(size).items())}


@cache
def _quiet_patterns(size: int) -> list[Cells]:
    dark = Position(size, frozenset())
    tops = [top for top, left in _left_by_top_row(size).items() if top and not left]
    return [top | chase(dark.after(top)).taps for top in tops]
