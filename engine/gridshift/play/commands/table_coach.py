"""The game screen's hints."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.games.analysis import Outlook
from gridshift.play.commands.table_moves import set_mode
from gridshift.play.model import attempts, hints
from gridshift.play.model.controls import mode_for
from gridshift.play.model.table import Table, choose_goal
from gridshift.play.views.table_parts import guided_cells, lesson
from gridshift.words import _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import TableOutcome


def current_hint(table: Table) -> hints.Hint | None:
    if not (table.hint_step and attempts.is_aided(table.ledger)):
        return None
    line = table.attempt.line
    counsel = hints.consult(table.ledger.context, line, table.goal)
    hint = hints.hint(line, table.goal, counsel, table.hint_step)
    # Another tab may have changed the goal to one for which the player has not accepted help.
    return hint if table.goal in table.ledger.helped or not hint.is_news else None


def give_hint(table: Table, asked: str | None) -> TableOutcome:
    """Give the next step of the hint for this position."""
    ledger, line = table.ledger, table.attempt.line
    attempts.require_aid(ledger, "hints")
    if line.won:
        raise InputError(_("The board is already won."))
    goal = table.place.goal or choose_goal(ledger.game, asked or table.known_goal)
    # These refusals tell only what the screen shows, so they do not count as help.
    if ledger.unreachable(goal):
        raise InputError(hints.tell_outlook(line, goal, Outlook(None)))
    if plain := ledger.game.narrator.ruled_out(line.board).get(goal):
        raise InputError(joined(plain, _("Undo, and try another move.") if line.moves else None))
    if guided_cells(table) and (guidance := lesson(table)):
        marked = _("Your next move is marked on the board.")
        return {"say": joined(marked, guidance["text"]), "notice": marked}
    table.hint_step = min(table.hint_step + 1, hints.MOVE) if goal == table.known_goal else hints.IDEA
    counsel = hints.consult(ledger.context, line, goal)
    hint = hints.hint(line, goal, counsel, table.hint_step)
    if hint.is_news:
        ledger.accept_help((goal,))
    if not table.place.goal:
        table.keep_workings(replace(ledger.workings, goal=goal))
    table.held, table.noting = None, False
    if table.hint_step == hints.MOVE and counsel.advice:
        set_mode(table, mode_for(line, counsel.advice.move))
    names_idea = table.hint_step == hints.IDEA and counsel.advice and counsel.advice.reason
    return {"say": joined(sentence(hint.title) if names_idea else None, hint.text)}
