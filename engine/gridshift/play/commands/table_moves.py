"""The game screen's actions that change the position."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.games.game import Moves
from gridshift.games.line import Line
from gridshift.play.commands.table_tools import tell_goal
from gridshift.play.model import attempts
from gridshift.play.model.controls import interpret
from gridshift.play.model.newcomer import note_finished
from gridshift.play.model.openings import opening_count, openings, remember_tried
from gridshift.play.model.table import Table
from gridshift.play.views.picture import motion
from gridshift.play.views.result import result_view
from gridshift.play.views.scores import attempt_name
from gridshift.play.views.speech import only_new, tell_intent, tell_moves, tell_preview, tell_undone
from gridshift.play.views.table_parts import lesson, tell_standing, warnings
from gridshift.play.views.table_tools import lookup_view, openings_view
from gridshift.words import _, joined, pgettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import BoardAction
    from gridshift.play.contract.table import TableOutcome


def use_controls(table: Table, action: BoardAction) -> TableOutcome:
    intent = interpret(table.attempt.line, table.controls, action)
    table.held = intent.controls.held
    if intent.moves:
        return play(table, intent.moves)
    set_mode(table, intent.controls.mode)
    shown = action.get("cell") if action["kind"] == "switch" and table.previewing else None
    preview = tell_preview(table.attempt.line, shown, table.attempt.mode) if isinstance(shown, int) else None
    told = tell_intent(intent, table.ledger.context.settings.verbosity)
    return {"say": joined(told, preview), "refused": intent.refused}


def play_opening(table: Table, number: int) -> TableOutcome:
    chosen = next((each for each in openings(table) if each.number == number), None)
    if chosen is None:
        raise InputError(_("There is no opening {number} here.", number=number))
    table.keep_goal(table.goal)
    return play(table, (chosen.move,))


def set_mode(table: Table, mode: int) -> None:
    if mode != table.attempt.mode:
        turned = replace(table.attempt, mode=mode)
        table.attempt = turned if turned.ended else attempts.save(table.ledger, table.attempt, turned)


def play(table: Table, moves: Moves, *, redone: bool = False) -> TableOutcome:
    context, warned, taught = table.ledger.context, warnings(table), lesson(table)
    had_lookup = lookup_view(table)
    table.attempt = attempts.play(table.ledger, table.attempt, moves, redone=redone)
    line, aim = table.attempt.line, table.ledger.workings.aim if table.has_tools else None
    outcome = line.game.narrator.report(line.boards[-2], line.moves[-1], full=False).news
    if result := result_view(table):
        note_finished(context, table.place)
        milestones = (sentence(milestone["title"]) for milestone in result["milestones"])
        say = joined(sentence(result["title"]), result["text"], *milestones, outcome)
        return {"say": say, "outcome": outcome, "motion": motion(line), "ended": True, "notice": ""}
    guidance, lookup = lesson(table), lookup_view(table)
    # The ending is announced once, after the last opening.
    ending = openings_view(table) if len(line.moves) == opening_count(table) else None
    standing, new_warnings = tell_standing(table), only_new(warnings(table), warned)
    verbosity = context.settings.verbosity
    if verbosity == "terse":
        # Terse speech leaves out the tools' news. The player can still ask for it.
        ending = lookup = None
    say = joined(
        tell_moves(line, len(moves), standing, new_warnings, verbosity=verbosity, aim=aim),
        guidance["text"] if guidance and guidance != taught and not guidance["title"] else None,
        ending["note"] if ending else None,
        sentence(lookup["title"]) if lookup and not had_lookup else None,
        lookup["text"] if lookup else None,
    )
    return {"say": say, "outcome": outcome, "motion": motion(line), "ended": False, "notice": ""}


def _arrived(table: Table, news: str) -> TableOutcome:
    """Tell of a position reached without a move, with the warning or guidance that the screen shows."""
    warned, guidance = warnings(table), lesson(table)
    guiding = guidance["text"] if guidance and not guidance["title"] and not warned else None
    return {"say": joined(news, *warned.values(), guiding), "notice": news}


def undo(table: Table) -> TableOutcome:
    line = _take_back(table, 1)
    return _arrived(table, joined(tell_undone(line), tell_standing(table)))


def rewind(table: Table, kept: int) -> TableOutcome:
    """Undo all but the first `kept` moves."""
    count = len(table.attempt.line.moves) - kept
    if kept < 0 or count < 1:
        raise InputError(_("There is nothing to undo."))
    game = _take_back(table, count).game
    undone = game.ngettext("Undid {count} <move>.", "Undid {count} <move>s.", count)
    outcome, offered = _arrived(table, undone), openings_view(table)
    return {**outcome, "say": joined(outcome["say"], offered["spoken"] if offered else tell_standing(table))}


def _take_back(table: Table, count: int) -> Line:
    """Undo moves so that Redo can replay them. Return the line as it was."""
    line, was_undone, table.held = table.attempt.line, table.redo_move is not None, None
    remember_tried(table, line)
    table.attempt = attempts.undo(table.ledger, table.attempt, count)
    if line.moves and not was_undone:
        table.keep_workings(replace(table.ledger.workings, before_undo=line.code))
    return line


def redo(table: Table) -> TableOutcome:
    attempts.require_aid(table.ledger, "redo")
    if (move := table.redo_move) is None:
        raise InputError(_("There is nothing to redo."))
    table.held = None
    return play(table, (move,), redone=True)


def reset(table: Table, goal: str | None) -> TableOutcome:
    """Go back to the start. `goal` is the goal that the player means to try next."""
    remember_tried(table, table.attempt.line)
    game, before, workings = table.ledger.game, table.attempt, table.ledger.workings
    table.attempt = attempts.reset(table.ledger, before, table.place.origin)
    table.held, table.hint_step = None, 0
    turns_back = bool(table.place.path_level and table.attempt.mode)
    if turns_back:
        # A level's guidance assumes the first mode.
        set_mode(table, 0)
    chosen = goal if goal in game.rules.goals and not table.place.goal else None
    seconds = workings.seconds if game.aided and not before.ended else 0
    table.keep_workings(replace(workings, before_undo="", goal=chosen or workings.goal, seconds=seconds))
    next_attempt = joined(sentence(attempt_name(table.attempt)), tell_standing(table))
    opening = pgettext("the board has been", "Reset.") if game.aided else next_attempt
    direction = sentence(game.terms.label(game.rules.modes[0])) if turns_back else None
    return _arrived(table, joined(opening, direction, tell_goal(table) if chosen else None))


def follow(table: Table) -> TableOutcome:
    """Catch up with moves made in another tab. An attempt in progress is never swapped for another."""
    ledger, seen = table.ledger, table.attempt
    stored = ledger.attempt(seen.id) or seen
    latest = stored if stored.in_progress else ledger.latest(table.place.origin) or stored
    if latest.to_json() != seen.to_json():
        table.attempt, table.held = latest, None
    if table.attempt.line.moves == seen.line.moves:
        return {}
    return _arrived(table, joined(_("This board was played in another tab."), tell_standing(table)))


def continue_attempt(table: Table, attempt_id: str) -> TableOutcome:
    chosen = table.ledger.attempt(attempt_id)
    if chosen is None or not chosen.in_progress:
        raise InputError(_("That game has ended since."))
    table.attempt, table.held = attempts.save(table.ledger, chosen, chosen), None
    return _arrived(table, joined(_("Your other game."), tell_standing(table)))
