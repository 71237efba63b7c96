"""A board as the shell draws and speaks it, on any screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS, Grid
from gridshift.games.line import Line
from gridshift.play.model.controls import Controls, cell_names
from gridshift.play.saves.coach_records import Workings
from gridshift.play.views.question_buttons import question_buttons
from gridshift.words import _, in_series, joined, ngettext, pgettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import Cell, Motion, Picture, Preview, Trail


def grid_picture(game: Game[Any], grid: Grid) -> Picture:
    """Picture a grid without any moves, such as a draft in the editor."""
    narrator = game.narrator
    cells: list[Cell] = [
        {
            "value": value,
            "kind": narrator.kind_of(value),
            "label": in_series([narrator.cell_name(cell, grid.columns), narrator.value(value)]),
        }
        for cell, value in enumerate(grid.values)
    ]
    rows = -(-len(cells) // grid.columns)
    kinds = list(narrator.kinds(grid))
    return {
        "game": game.id,
        "name": _("{game} board", game=_(game.name)),
        "role": _(game.terms.board_role) or None,
        "columns": grid.columns,
        "rows": list(ROW_LETTERS[:rows]) if game.has_axes else None,
        "cells": cells,
        "kinds": kinds,
        "mode": None,
        "trail": None,
        "line": None,
        "actions": ["undo", "redo"],
        "key_names": {action: _(name) for action, name in game.terms.key_names.items()},
        "questions": question_buttons(game, kinds, in_play=False),
        "answers": {},
    }


def add_to_label(cell: Cell, phrase: str) -> None:
    cell["label"] = in_series([cell["label"], phrase])


def line_picture(line: Line, controls: Controls, hinted: tuple[int, ...] = ()) -> Picture:
    """Picture the board at the end of a line, with the last move marked."""
    game, rules = line.game, line.game.rules
    picture = grid_picture(game, rules.grid(line.board))
    picture["line"] = {"board": line.start_text, "code": line.code}
    picture["actions"] = _actions(game)
    picture["questions"] = question_buttons(game, picture["kinds"], in_play=True)
    cells, answers = picture["cells"], picture["answers"]
    for cell, taps in zip(cells, rules.tap_counts(line.boards[0], line.moves) or (), strict=False):
        cell["taps"] = taps
        add_to_label(cell, game.count(taps))
    answers["last"] = _("No moves yet.")
    if line.moves:
        before, move = line.boards[-2], line.moves[-1]
        answers["last"] = game.narrator.outcome(before, move, full=True)
        picture["trail"] = trail = _trail(game, before, move)
        for reached in trail["cells"] if trail else ():
            cells[reached]["mark"] = "reached"
        cells[rules.cells_of(before, move)[-1]]["mark"] = "played"
    if controls.held is not None:
        cells[controls.held]["held"] = True
        add_to_label(cells[controls.held], pgettext("a cell", "chosen"))
        answers["held"] = game.narrator.pick(line.board, controls.held)
    for index in hinted:
        cells[index]["hinted"] = True
        add_to_label(cells[index], pgettext("a cell that a hint points to", "marked"))
    if rules.modes:
        mode = rules.modes[controls.mode]
        picture["mode"] = {"index": controls.mode, "name": _(mode), "label": game.terms.label(mode)}
        picture["name"] = in_series([picture["name"], _(mode)])
        answers["direction"] = sentence(game.terms.label(mode))
    return picture


def _actions(game: Game[Any]) -> list[str]:
    rules = game.rules
    applies = {
        ("reset",): True,
        ("undo", "redo", "hint"): game.aided,
        ("switch", "preview"): rules.modes,
        ("note",): rules.notes,
        ("aim",): rules.aims,
        ("cancel",): rules.cells_per_move > 1,
    }
    return [kind for kinds, in_game in applies.items() if in_game for kind in kinds]


def _trail(game: Game[Any], board: Any, move: str) -> Trail | None:
    cells = [cell for cell, _ in game.rules.chain(board, move)]
    if not cells:
        return None
    way_out = game.rules.chain_exit(board, move)
    return {"cells": cells, "exit": list(way_out) if way_out else None}


def preview_of(line: Line, move: str) -> Preview:
    rules, kind_of = line.game.rules, line.game.narrator.kind_of
    before, after = (rules.grid(board).values for board in (line.board, rules.apply(line.board, move)))
    trail = _trail(line.game, line.board, move) or {"cells": [], "exit": None}
    return {
        "preview": trail["cells"],
        "preview_exit": trail["exit"],
        "preview_values": list(after),
        "preview_gains": sorted(
            at for at in set(trail["cells"]) if kind_of(after[at]) != kind_of(before[at])
        ),
    }


def add_previews(picture: Picture, line: Line, controls: Controls) -> None:
    """Give each cell what a press would do."""
    names = cell_names(line)
    for index, cell in enumerate(picture["cells"]):
        preview = preview_of(line, line.game.rules.move_from(line.board, (index,), controls.mode))
        others = [names[other] for other in dict.fromkeys(preview["preview"]) if other != index]
        picture["cells"][index] = cell = {**cell, **preview}
        add_to_label(cell, _("gains {gain}", gain=len(preview["preview_gains"])))
        add_to_label(cell, _("reaches {cells}", cells=in_series(others)) if others else _("reaches nothing"))


def add_odd_marks(picture: Picture, line: Line) -> None:
    for index in line.game.rules.odd_cells(line.boards[0], line.moves) or ():
        picture["cells"][index]["odd"] = True
        add_to_label(picture["cells"][index], pgettext("a cell", "tapped"))


def tell_needs(steps: int) -> str:
    # Translators: said of a cell, which is this many steps from the player's aim.
    return _("needs {steps}", steps=steps)


def add_aim(picture: Picture, line: Line, aim: str) -> None:
    picture["aim"] = aim
    for cell, steps in zip(picture["cells"], line.game.rules.steps_to(line.board, aim), strict=True):
        cell["steps"] = steps
        add_to_label(cell, tell_needs(steps))


def add_workings(picture: Picture, line: Line, workings: Workings) -> None:
    """Add the player's aim and notes, and mark the cells that have been pressed."""
    game, names, said = line.game, cell_names(line), []
    add_odd_marks(picture, line)
    if workings.aim is not None:
        add_aim(picture, line, workings.aim)
        total = sum(cell["steps"] for cell in picture["cells"])
        said.append(
            ngettext(
                "Your aim is {aim}, {count} step away in all.",
                "Your aim is {aim}, {count} steps away in all.",
                total,
                aim=game.narrator.value(workings.aim),
            )
        )
    elif game.rules.aims:
        said.append(_("No aim is chosen."))
    for note in game.rules.notes:
        noted = sorted(cell for cell, note_id in workings.notes.items() if note_id == note.id)
        for index in noted:
            picture["cells"][index]["note"] = note.symbol
            add_to_label(picture["cells"][index], _("noted {note}", note=_(note.name)))
        if noted:
            cells = in_series([names[cell] for cell in noted])
            said.append(_("Noted {note}: {cells}.", note=_(note.name), cells=cells))
    if game.rules.notes and not workings.notes:
        said.append(_("No notes."))
    if odd := [name for name, cell in zip(names, picture["cells"], strict=True) if cell.get("odd")]:
        said.append(_("Tapped an odd number of times: {cells}.", cells=in_series(odd)))
    if said:
        picture["answers"]["notes"] = joined(*said)


def motion(line: Line) -> Motion:
    """Describe how the last move unfolds, for the animation and the sound."""
    rules, before, move = line.game.rules, line.boards[-2], line.moves[-1]
    return {
        "before": list(rules.grid(before).values),
        "cells": list(rules.cells_of(before, move)),
        "steps": rules.chain(before, move),
    }
