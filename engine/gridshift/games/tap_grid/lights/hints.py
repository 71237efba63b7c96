"""The clues that lead a person to the next tap of a shortest win."""

from collections.abc import Iterator

from gridshift.games.coach import Advice, Reason
from gridshift.games.grid import ROW_LETTERS
from gridshift.games.tap_grid.advice import CellClue, advise_tap
from gridshift.games.tap_grid.lights import ideas
from gridshift.games.tap_grid.lights.chasing import Chase, chase, winning_chases
from gridshift.games.tap_grid.lights.methods import ByEye, ByTopRow, Study
from gridshift.games.tap_grid.lights.position import Position
from gridshift.games.tap_grid.lights.reading import steps_in
from gridshift.games.tap_grid.lights.wording import (
    CHASING,
    NEXT_LINE,
    chase_idea,
    reason,
    tell_left_on,
    tell_saving,
    tell_top_row,
)
from gridshift.words import _, joined


def advise(study: Study, tap: int) -> Advice:
    """Give the hint for one tap of `study.win`."""
    return advise_tap(study.position.size, tap, study.win, _clues(study, tap))


def hint(study: Study) -> Reason:
    """Give the reason for the tap that the study's method makes first."""
    found = advise(study, study.first_tap).reason
    assert found
    return found


def _clues(study: Study, tap: int) -> Iterator[CellClue]:
    """Yield the plainest clues first. Only `tap` passes the last, so there is always a clue."""
    position = study.position
    if isinstance(study.method, ByEye) and any(tap in step for step in steps_in(position, study.win)):
        yield _any_whole_cross(position)
        yield _one_cross(study, tap)
    for plain in winning_chases(position, [study.win]):
        yield _next_line(position, plain)
    yield _top_row(study)
    yield _one_cross(study, tap)


def _any_whole_cross(position: Position) -> CellClue:
    centres = position.whole_crosses()
    text = _("Tap the centre of a whole cross: a light that is on, with all its neighbours on.")
    lights = frozenset().union(*map(position.cross, centres))
    return reason(ideas.WHOLE_CROSS, text, lights), centres.__contains__


def _one_cross(study: Study, centre: int) -> CellClue:
    position = study.position
    cross = position.cross(centre)
    arms, gaps = cross - {centre}, cross - position.lit
    if centre in gaps:
        idea, seen = ideas.SIDE_BY_SIDE, _("A cross has its centre off, because another lies beside it.")
    elif gaps:
        idea = ideas.OVERLAP
        seen = _("A cross is off at {cells}, where it overlaps another.", cells=position.names(gaps))
    elif study.false_crosses:
        idea, false = ideas.FALSE_CROSS, position.name(min(study.false_crosses))
        seen = _("The cross around {cell} is false: other crosses make it up.", cell=false)
    else:
        idea, seen = ideas.WHOLE_CROSS, ""
    text = joined(seen, _("Tap the centre of the cross whose arms are {cells}.", cells=position.names(arms)))
    return reason(idea, text, arms), lambda tap: position.cross(tap) - {tap} == arms


def _next_line(position: Position, plain: Chase) -> CellClue:
    line = plain.lines[plain.dark_lines]
    row, column = divmod(min(line), position.size)
    where = _(NEXT_LINE[plain.direction], row=ROW_LETTERS[row], column=column + 1)
    text = joined(_(CHASING[plain.direction]), where)
    return reason(chase_idea(plain), text, line), lambda tap: tap in line.values()


def _top_row(study: Study) -> CellClue:
    position, method = study.position, study.method
    top, left_on = position.top_row(study.win), chase(position).left_on
    idea, why = ideas.LAST_ROW, tell_left_on(position, left_on)
    if isinstance(method, ByTopRow) and len(method.table_win) > len(study.win):
        idea, why = ideas.QUIET_PATTERN, tell_saving(method.table_win, study.win)
    return reason(idea, joined(why, tell_top_row(position, top)), top), top.__contains__
