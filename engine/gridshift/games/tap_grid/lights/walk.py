"""The whole method for a board, step by step. Each step that taps marks the lights to tap."""

from collections.abc import Iterator

from gridshift.games.coach import Reason
from gridshift.games.tap_grid.lights import ideas
from gridshift.games.tap_grid.lights.chasing import Chase, chase
from gridshift.games.tap_grid.lights.methods import ByEye, ByTopRow, Study
from gridshift.games.tap_grid.lights.position import Position
from gridshift.games.tap_grid.lights.wording import (
    CHASING,
    chase_idea,
    describe_step,
    reason,
    tell_left_on,
    tell_saving,
    tell_top_row,
)
from gridshift.words import _, joined


def walk(study: Study) -> Iterator[Reason]:
    position = study.position
    match study.method:
        case ByEye(steps):
            for step in steps:
                idea, seen = describe_step(position, step)
                yield reason(idea, joined(seen, _("Tap {cells}.", cells=position.names(step))), step)
                position = position.after(step)
        case Chase() as plain:
            yield reason(chase_idea(plain), _(CHASING[plain.direction]), [])
            yield from _chase_steps(position, plain)
        case ByTopRow() as method:
            yield from _find_top_row(position, method)
            top = position.top_row(method.win)
            yield reason(ideas.CHASE, tell_top_row(position, top), top)
            yield from _chase_steps(position, chase(position.after(top)))


def _find_top_row(position: Position, method: ByTopRow) -> Iterator[Reason]:
    if left_on := method.trial.left_on:
        top = position.names(position.top_row(method.table_win))
        text = joined(tell_left_on(position, left_on), _("For that, the table gives {cells}.", cells=top))
        yield reason(ideas.LAST_ROW, text, left_on)
    if pattern := method.quiet_pattern:
        which = _("The pattern ends at {cells}.", cells=position.names(position.last_row(pattern)))
        yield reason(ideas.QUIET_PATTERN, joined(tell_saving(method.table_win, method.win), which), pattern)


def _chase_steps(position: Position, plain: Chase) -> Iterator[Reason]:
    for line in filter(None, plain.lines):
        lights, taps = position.names(line), position.names(line.values())
        yield reason(
            ideas.CHASE, _("To put out {lights}, tap {cells}.", lights=lights, cells=taps), line.values()
        )
