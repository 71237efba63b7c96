"""The game screen's goal and tools. None consults the solver, so none counts as help."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.play.model.controls import cell_names, typed
from gridshift.play.model.table import Table, choose_goal
from gridshift.play.views.speech import tell_aim
from gridshift.play.views.table_tools import openings_view, overlays, shown_overlay
from gridshift.words import N_, _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import TableOutcome


def shown(text: str) -> TableOutcome:
    """Return an outcome that is both spoken and shown."""
    return {"say": text, "notice": text}


def _require_tool(table: Table, exists: object, missing: str) -> None:
    """Refuse a tool that the game or hard mode lacks. The message `missing` names which, as `{rule}`."""
    if not exists:
        raise InputError(_(missing, rule=_(table.ledger.game.name)))
    if not table.has_tools:
        raise InputError(_(missing, rule=_("Hard mode")))


def tell_goal(table: Table) -> str:
    ledger, narrator = table.ledger, table.ledger.game.narrator
    name, optimal = narrator.goal_name(table.goal), ledger.optimal(table.goal)
    if ledger.unreachable(table.goal):
        return _("Trying for {goal}, which cannot win on this board.", goal=name)
    if gone := narrator.ruled_out(table.attempt.line.board).get(table.goal):
        return joined(gone, _("Reset to try for {goal}.", goal=name))
    if optimal is None:
        return _("Trying for {goal}.", goal=name)
    return _("Trying for {goal}, which can be done in {moves}.", goal=name, moves=optimal)


def try_for(table: Table, asked: str | None) -> TableOutcome:
    game = table.ledger.game
    if len(game.rules.goals) == 1:
        raise InputError(_("{game} has only one goal.", game=_(game.name)))
    if table.place.goal:
        return shown(_("This puzzle asks for {goal}.", goal=game.narrator.goal_name(table.place.goal)))
    goal = choose_goal(game, asked)
    table.keep_workings(replace(table.ledger.workings, goal=goal))
    table.hint_step = 0
    if table.attempt.ended:
        return shown(_("Reset to try for {goal}.", goal=game.narrator.goal_name(goal)))
    return shown(tell_goal(table))


def set_preview(table: Table, on: bool | None) -> TableOutcome:
    _require_tool(table, table.ledger.game.has_chains, N_("{rule} has no preview."))
    context = table.ledger.context
    if not table.can_preview:
        raise InputError(_("{rule} has no preview.", rule=table.place.name(context.today)))
    context.store.put(replace(context.settings, preview=not table.previewing if on is None else on))
    return {"say": _("Preview on.") if table.previewing else _("Preview off.")}


def more_openings(table: Table) -> TableOutcome:
    table.openings_page += 1
    if not (offered := openings_view(table)):
        raise InputError(_("There are no openings here."))
    return {"say": offered["spoken"]}


def next_overlay(table: Table) -> TableOutcome:
    """Lay the next pattern over the board. After the last pattern, lay none."""
    if not (choices := overlays(table)):
        raise InputError(_("There is no pattern to lay over this board."))
    table.overlay = (table.overlay + 1) % (len(choices) + 1)
    laid = shown_overlay(table)
    return {"say": joined(sentence(laid.name), laid.spoken) if laid else _("No pattern is shown.")}


def toggle_notes(table: Table) -> TableOutcome:
    _require_tool(table, table.ledger.game.rules.notes, N_("{rule} has no notes."))
    table.noting = not table.noting
    return {
        "say": _("Notes on. A press changes a note and makes no move.") if table.noting else _("Notes off.")
    }


def clear_notes(table: Table) -> TableOutcome:
    table.keep_workings(replace(table.ledger.workings, notes={}))
    return shown(_("Notes cleared."))


def change_note(table: Table, cell: int) -> TableOutcome:
    """Give a cell the next kind of note. After the last kind, remove its note."""
    kinds, workings, names = (
        table.ledger.game.rules.notes,
        table.ledger.workings,
        cell_names(table.attempt.line),
    )
    _require_tool(table, kinds, N_("{rule} has no notes."))
    if not 0 <= cell < len(names):
        raise InputError(_("That is not on the board."))
    if table.attempt.ended:
        raise InputError(_("This attempt is over. Start over to make notes."))
    following = dict(zip([None, *(kind.id for kind in kinds)], [*kinds, None], strict=True))
    note = following[workings.notes.get(cell)]
    others = {other: note_id for other, note_id in workings.notes.items() if other != cell}
    table.keep_workings(replace(workings, notes=others | {cell: note.id} if note else others))
    if note is None:
        return {"say": _("{cell} has no note.", cell=names[cell])}
    return {"say": _("{cell} noted {note}.", cell=names[cell], note=_(note.name))}


def note_typed(table: Table, text: str) -> TableOutcome:
    """Change the note of each cell that the text would press."""
    line = table.attempt.line
    moves = typed(line, table.controls, text).moves
    cells = [cell for move in moves for cell in line.game.rules.cells_of(line.board, move)]
    return {"say": joined(*(change_note(table, cell)["say"] for cell in cells))}


def next_aim(table: Table) -> str | None:
    aims = table.ledger.game.rules.aims
    return dict(zip([None, *aims], [*aims, None], strict=True))[table.ledger.workings.aim]


def take_aim(table: Table, aim: str | None) -> TableOutcome:
    game = table.ledger.game
    _require_tool(table, game.rules.aims, N_("{rule} has no aim to choose."))
    if aim is not None and aim not in game.rules.aims:
        raise InputError(_("That is not something to aim for."))
    table.keep_workings(replace(table.ledger.workings, aim=aim))
    return {"say": tell_aim(table.attempt.line, aim)}
