"""Sentences that hints, reviews and walk-throughs share."""

from collections.abc import Iterable

from gridshift.games.coach import Idea, Reason
from gridshift.games.tap_grid.lights import ideas
from gridshift.games.tap_grid.lights.chasing import Chase, Direction
from gridshift.games.tap_grid.lights.position import Cells, Position
from gridshift.games.tap_grid.lights.reading import Step
from gridshift.games.text import counted
from gridshift.words import N_, _, joined, ngettext

CHASING: dict[Direction, str] = {
    "down": N_("Chasing the lights down wins in the fewest taps."),
    "up": N_("Chasing the lights up wins in the fewest taps."),
    "right": N_("Chasing the lights to the right wins in the fewest taps."),
    "left": N_("Chasing the lights to the left wins in the fewest taps."),
}
NEXT_LINE: dict[Direction, str] = {
    "down": N_("Tap just below a light that is on in row {row}."),
    "up": N_("Tap just above a light that is on in row {row}."),
    "right": N_("Tap just to the right of a light that is on in column {column}."),
    "left": N_("Tap just to the left of a light that is on in column {column}."),
}


def reason(idea: Idea, text: str, cells: Iterable[int]) -> Reason:
    return Reason(idea.id, text, tuple(sorted(cells)))


def chase_idea(plain: Chase) -> Idea:
    return ideas.CHASE if plain.direction == "down" else ideas.ANY_SIDE


def describe_step(position: Position, step: Step) -> tuple[Idea, str]:
    """Return the idea that makes a step stand out, and a sentence that names the step's taps."""
    cross, centres = position.cross(step[0]), position.names(step)
    if len(step) == 2 and step[1] in cross:
        return ideas.SIDE_BY_SIDE, _("Two crosses lie side by side, around {cells}.", cells=centres)
    if len(step) == 2:
        return ideas.OVERLAP, _("Two crosses overlap, around {cells}.", cells=centres)
    if cross <= position.lit:
        return ideas.WHOLE_CROSS, _("A whole cross is on around {cell}.", cell=centres)
    return ideas.OVERLAP, _(
        "Most of the cross around {cell} is on, and an overlap hides the rest.", cell=centres
    )


def tell_left_on(position: Position, left_on: Cells) -> str:
    if not left_on:
        return ""
    return _("Chasing down would leave {cells} on.", cells=position.names(left_on))


def tell_saving(table_win: Cells, shortest_win: Cells) -> str:
    return joined(
        ngettext(
            "Chasing would win in {count} tap.",
            "Chasing would win in {count} taps.",
            len(table_win),
        ),
        _("A quiet pattern cuts that to {number}.", number=len(shortest_win)),
    )


def tell_top_row(position: Position, top: Cells) -> str:
    return _("Tap {cells} in the top row, and a chase down will do the rest.", cells=position.names(top))


def taps(cells: Cells) -> str:
    """Return `3 taps`, in English only. Other programs may call this."""
    return counted(len(cells), "tap")
