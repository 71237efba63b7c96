"""The names and sentences that hints, reviews and walk-throughs share."""

from collections.abc import Iterable, Sequence

from gridshift.games.grid import cell_name
from gridshift.games.tap_grid.shapes.deduction import SHAPE_COUNT, SIZE
from gridshift.games.text import counted
from gridshift.words import N_, _, all_of, joined, ngettext

# Translators: the {shapes} of other messages, as in "Aim for circles."
PLURALS = (N_("circles"), N_("triangles"), N_("squares"), N_("diamonds"))
TIMES = {1: N_("Tap {tile} once."), 2: N_("Tap {tile} twice."), 3: N_("Tap {tile} three times.")}


def name(tile: int) -> str:
    return cell_name(tile, SIZE)


def marks(*tiles: int) -> tuple[int, ...]:
    """Return a reason's cells: each tile once, in reading order."""
    return tuple(sorted(set(tiles)))


def names(tiles: Iterable[int]) -> str:
    """Return `A1, B2 and C3`, with each tile once and in reading order."""
    return all_of([name(tile) for tile in marks(*tiles)])


def plural(shape: int) -> str:
    return _(PLURALS[shape])


def tell_aim(shape: int) -> str:
    # Translators: {shapes} is "circles", "triangles", "squares" or "diamonds".
    return _("Aim for {shapes}.", shapes=plural(shape))


def tell_rounds(rounds: Sequence[int]) -> str:
    """Say how many more steps to count. `rounds` holds a tile once for each time that it goes round."""
    sentences = (
        ngettext(
            "Count {count} more step for {tiles}, to go all the way round.",
            "Count {count} more steps for {tiles}, to go all the way round.",
            SHAPE_COUNT * times,
            tiles=names(tile for tile in rounds if rounds.count(tile) == times),
        )
        for times in sorted(set(map(rounds.count, rounds)))
    )
    return joined(*sentences)


# Other programs may call these two, which speak English only.
def steps(count: int) -> str:
    return counted(count, "step")


def taps(count: int) -> str:
    return counted(count, "tap") if count else "no tap"
