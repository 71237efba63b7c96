"""Why a tap was a slip. A slip is always a tap that no shortest win uses."""

from gridshift.games.coach import Reason, Slip
from gridshift.games.tap_grid.lights.hints import hint
from gridshift.games.tap_grid.lights.methods import Study
from gridshift.words import _, joined


def why_not(study: Study, slip: Slip, cell: int) -> Reason:
    """Say what was wrong with the tap on `cell`, then give the hint for the position before it.

    The reason keeps the hint's idea, since a second chance later asks the player to solve that position.
    """
    clue = hint(study)
    return clue._replace(text=joined(_tell_fault(study, slip, cell), clue.text))


def better_tap(study: Study, cell: int) -> int:
    """Return the tap that `why_not` points to."""
    return study.first_tap


def _tell_fault(study: Study, slip: Slip, cell: int) -> str:
    move = slip.moves[-1]
    so_far, later = slip.moves.count(move), slip.later_moves.count(move)
    if so_far % 2 == 0 or later:
        return _("You tapped {cell} more than once, and two taps cancel.", cell=move)
    if cell in study.false_crosses:
        return _("{cell} looks like the centre of a cross, but no shortest win taps it.", cell=move)
    return _("No shortest win from here taps {cell}.", cell=move)
