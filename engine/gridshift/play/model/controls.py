"""Turns a press, a key or typed text into moves, in the same way on every live board."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gridshift.errors import IllegalMove, InputError, MalformedMove
from gridshift.games.game import Moves
from gridshift.games.line import Line
from gridshift.games.text import clean, quote, with_digits
from gridshift.play.model.vocabulary import Vocabulary
from gridshift.words import N_, _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import BoardAction

# Translators: "board", "count", "moves" and "keys" must be among your typed words.
QUESTIONS_HELP = N_("You can also ask, as in: board, count or moves. Type keys for the whole list.")


@dataclass(frozen=True)
class Controls:
    """What decides the meaning of the next press."""

    mode: int = 0
    held: int | None = None
    """The first cell of a move that takes two."""


@dataclass(frozen=True)
class Intent:
    """The meaning of an action: legal moves to play, or else a sentence to say."""

    controls: Controls
    moves: Moves = ()
    say: str = ""
    refused: bool = False


def interpret(line: Line, controls: Controls, action: BoardAction) -> Intent:
    """Read a `press`, `type`, `switch` or `cancel` action. Raises InputError for any other."""
    rules = line.game.rules
    try:
        if action["kind"] == "press":
            intent = press(line, controls, action["cell"], other_way=action.get("other_way", False))
        elif action["kind"] == "type":
            intent = typed(line, controls, action["text"])
        elif action["kind"] == "switch" and rules.modes:
            mode = (controls.mode + 1) % len(rules.modes)
            intent = Intent(
                replace(controls, mode=mode), say=sentence(line.game.terms.label(rules.modes[mode]))
            )
        elif action["kind"] == "cancel":
            intent = Intent(Controls(controls.mode), say="" if controls.held is None else _("Put back."))
        else:
            raise InputError(_("That cannot be done on this board."))
        line.play(*intent.moves)
    except IllegalMove as error:
        held = None if controls.held is None else cell_names(line)[controls.held]
        return Intent(
            controls, say=joined(str(error), held and _("{cell} is still chosen.", cell=held)), refused=True
        )
    return intent


def cell_names(line: Line) -> list[str]:
    grid = line.game.rules.grid(line.board)
    return [line.game.narrator.cell_name(cell, grid.columns) for cell in range(len(grid.values))]


def mode_for(line: Line, move: str) -> int:
    """Return the mode in which a plain press makes this move."""
    rules = line.game.rules
    cells = rules.cells_of(line.board, move)
    modes = range(len(rules.modes))
    return next((mode for mode in modes if rules.move_from(line.board, cells, mode) == move), 0)


def press(line: Line, controls: Controls, cell: int, *, other_way: bool) -> Intent:
    game, released = line.game, Controls(controls.mode)
    if not 0 <= cell < len(game.rules.grid(line.board).values):
        raise IllegalMove(_("That is not on the board."))
    if line.won:
        raise IllegalMove(_("The board is already won."))
    if cell == controls.held:
        return Intent(released, say=_("Put back."))
    cells = (cell,) if controls.held is None else (controls.held, cell)
    if len(cells) < game.rules.cells_per_move:
        return Intent(replace(controls, held=cell), say=game.narrator.pick(line.board, cell))
    mode = (controls.mode + other_way) % (len(game.rules.modes) or 1)
    return Intent(released, (game.rules.move_from(line.board, cells, mode),))


def typed(line: Line, controls: Controls, text: str) -> Intent:
    """Read typed text as a cell to press, or else as a code. Raises MalformedMove."""
    if (cell := Vocabulary(line.game, line.game.rules.grid(line.board)).pressed_cell(text)) is not None:
        return press(line, controls, cell, other_way=False)
    if not clean(text):
        raise MalformedMove(_("Type a move or a question."))
    try:
        moves = line.game.rules.parse_moves(line.board, text)
    except MalformedMove as error:
        if any(character.isdigit() for character in with_digits(text)):
            raise MalformedMove(joined(str(error), _(QUESTIONS_HELP))) from None
        moves = ()
    if not moves:
        rules = line.game.rules
        example = rules.move_from(line.board, range(rules.cells_per_move), 0)
        refusal = _(
            "{text} is not a move or a question. A move looks like {move}.",
            text=quote(clean(text)),
            move=example,
        )
        raise MalformedMove(joined(refusal, _(QUESTIONS_HELP)))
    return Intent(Controls(controls.mode), moves)
