"""The tools beside a board: the biggest openings, a lookup table, and patterns to lay over the cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games.line import Line
from gridshift.games.rules import Lookup, Overlay
from gridshift.play.model.openings import PAGE, Opening, last_opening, opening_count, openings, shown_page
from gridshift.play.model.table import Table
from gridshift.play.views.picture import preview_of
from gridshift.words import _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import LookupView, OpeningChoice, OpeningsView

MOST_PRESSES_FROM_A_TABLE = 24


def openings_view(table: Table) -> OpeningsView | None:
    if table.attempt.ended or not opening_count(table):
        return None
    offered = openings(table)
    page = shown_page(table, offered)
    note = None if offered else _tell_no_openings(table)
    choices = [_choice(table, opening) for opening in page]
    return {
        "title": _("Next openings") if page and page[0].number > 1 else _("Biggest openings"),
        "choices": choices,
        "has_more": len(offered) > PAGE,
        "back_to": last_opening(table),
        "note": note,
        "spoken": note or joined(*(sentence(choice["label"]) for choice in choices)),
    }


def _tell_no_openings(table: Table) -> str:
    game, made = table.ledger.game, len(table.attempt.line.moves)
    left = (table.ledger.optimal(table.goal) or 0) - made
    if left > game.rules.ending_length:
        return game.gettext("No <move> gains anything here.")
    if left <= 0:
        return _("Play on, or go back to try for the optimal.")
    # Translators: {moves} is 1 or 2. Such a win may not exist, so do not promise one.
    return _("Can you finish in {moves} more?", moves=left)


def _choice(table: Table, opening: Opening) -> OpeningChoice:
    line, narrator = table.attempt.line, table.ledger.game.narrator
    values = {"number": opening.number, "move": narrator.move(opening.move), "gain": opening.gain}
    if opening.tried:
        label = _("Opening {number}: {move}, gains {gain}, tried", **values)
    else:
        label = _("Opening {number}: {move}, gains {gain}", **values)
    return {
        "number": opening.number,
        "written": narrator.written(opening.move),
        "label": label,
        "tried": opening.tried,
        **preview_of(line, opening.move),
    }


def _lookup_in_use(line: Line) -> Lookup | None:
    """Return the table for this position, or the earlier one whose presses the player is still making."""
    rules = line.game.rules
    for made in reversed(range(len(line.boards))[-MOST_PRESSES_FROM_A_TABLE - 1 :]):
        if rules.lookup(line.boards[made]):
            pressed = [cell for move in line.moves[made:] for cell in rules.cells_of(line.board, move)]
            return rules.lookup(line.boards[made], pressed)
    return None


def lookup_view(table: Table) -> LookupView | None:
    rules, board = table.ledger.game.rules, table.attempt.line.board
    if not (
        lookup := _lookup_in_use(table.attempt.line) if table.has_tools and not table.attempt.ended else None
    ):
        return None
    columns = rules.grid(board).columns

    def strip(cells: tuple[int, ...]) -> list[bool]:
        return [any(cell % columns == column for cell in cells) for column in range(columns)]

    return {
        "title": lookup.title,
        "rows": [
            {
                "given": strip(row.given),
                "pressed": strip(row.pressed),
                "applies": row.applies,
                "text": row.text,
            }
            for row in lookup.rows
        ],
        "text": lookup.spoken,
    }


def overlays(table: Table) -> tuple[Overlay, ...]:
    """List what can be laid over the pressed cells, or before any move, over the cells noted to press."""
    line, rules = table.attempt.line, table.ledger.game.rules
    noted = [cell for cell, note in table.ledger.workings.notes.items() if note == rules.notes[0].id]
    pressed = rules.odd_cells(line.boards[0], line.moves) or noted
    return rules.overlays(line.board, pressed) if pressed and table.has_tools else ()


def shown_overlay(table: Table) -> Overlay | None:
    return next(iter(overlays(table)[table.overlay - 1 :]), None) if table.overlay else None
