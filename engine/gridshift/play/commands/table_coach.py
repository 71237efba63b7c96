"""The game screen's hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.games.analysis import Outlook
from gridshift.play.commands.table_moves import rewind, set_mode
from gridshift.play.model import attempts, hints
from gridshift.play.model.controls import mode_for
from gridshift.play.model.openings import last_opening
from gridshift.play.model.table import Table, choose_goal
from gridshift.play.views.table_parts import guided_cells, lesson
from gridshift.words import _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import TableOutcome


def current_hint(table: Table) -> hints.Hint | None:
    if not (table.hint_step and table.has_hints) or table.attempt.ended:
        return None
    hint = hints.hint(table.ledger, table.attempt.line, table.goal, table.plan, table.hint_step)
    # Another tab may have changed the goal to one for which the player has not accepted help.
    return hint if table.goal in table.ledger.helped or not _is_help(table, hint) else None


def _require_hints(table: Table) -> None:
    if not table.has_hints:
        game = table.ledger.game
        rule = _("Hard mode") if game.aided or table.place.path_level else _(game.name)
        # Translators: {rule} is "Hard mode" or the name of a game.
        raise InputError(_("{rule} has no hints.", rule=rule))


def _is_help(table: Table, hint: hints.Hint) -> bool:
    return hint.is_news and not (table.hint_step == hints.CHECK and table.place.path_level)


def _goal_in_reach(table: Table, asked: str | None) -> str:
    """Return the goal to give a hint for. A refusal tells only what the screen shows, so it is not help."""
    ledger, line = table.ledger, table.attempt.line
    if line.won:
        raise InputError(_("The board is already won."))
    if table.attempt.ended:
        raise InputError(_("This attempt is over. Start over, or take a new board."))
    goal = table.place.goal or choose_goal(ledger.game, asked or table.goal)
    if ledger.unreachable(goal):
        raise InputError(hints.tell_outlook(line, goal, Outlook(None)))
    return goal


def _show(table: Table, goal: str, step: int) -> hints.Hint:
    table.hint_step, table.held, table.noting = step, None, False
    hint = hints.hint(table.ledger, table.attempt.line, goal, table.plan, step)
    if _is_help(table, hint):
        table.ledger.accept_help((goal,))
    table.keep_goal(goal)
    return hint


def check_track(table: Table) -> TableOutcome:
    """Answer “Am I on track?”"""
    _require_hints(table)
    if not (game := table.ledger.game).aided:
        raise InputError(_("{game} has no “Am I on track?”, but you can ask for a hint.", game=_(game.name)))
    table.ledger.prove()
    hint = _show(table, _goal_in_reach(table, None), hints.CHECK)
    offer = None if hint.back_to is None else _("To undo to there, press Backspace or type back.")
    return {"say": joined(sentence(hint.title), hint.text, offer)}


def give_hint(table: Table, asked: str | None) -> TableOutcome:
    """Give the next step of the hint for this position."""
    ledger, line = table.ledger, table.attempt.line
    _require_hints(table)
    goal = _goal_in_reach(table, asked)
    if plain := ledger.game.narrator.ruled_out(line.board).get(goal):
        raise InputError(joined(plain, _("Undo, and try another move.") if line.moves else None))
    if guided_cells(table) and (guidance := lesson(table)):
        marked = _("Your next move is marked on the board.")
        return {"say": joined(marked, guidance["text"]), "notice": marked}
    goes_on = goal == table.goal and table.hint_step >= hints.IDEA
    table.plan = hints.plan_for(ledger, line, goal, table.plan)
    hint = _show(table, goal, min(table.hint_step + 1, hints.MOVE) if goes_on else hints.IDEA)
    if hint.move:
        set_mode(table, mode_for(line, hint.move))
    return {"say": joined(sentence(hint.title) if hint.idea and not goes_on else None, hint.text)}


def go_back(table: Table) -> TableOutcome:
    """Undo as far as the hint offers to, or else to the last opening."""
    attempts.require_aid(table.ledger, "undo")
    hint = current_hint(table)
    kept = hint.back_to if hint and hint.back_to is not None else last_opening(table)
    if kept is None:
        raise InputError(_("There is nowhere to go back to. Undo takes back one move."))
    return rewind(table, kept)
