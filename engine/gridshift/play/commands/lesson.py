"""The examples of the how-to pages, the guides and the Path: real boards, with nothing saved or scored."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.line import Line
from gridshift.play.model.context import Context
from gridshift.play.model.controls import Controls, Intent, interpret, mode_for
from gridshift.play.saves.coach_records import Workings
from gridshift.play.views.picture import add_workings, line_picture, motion
from gridshift.play.views.reader import Reader
from gridshift.play.views.speech import (
    only_new,
    tell_aim,
    tell_count,
    tell_intent,
    tell_moves,
    tell_ruled_out,
    tell_undone,
)
from gridshift.play.views.symbols import add_symbols
from gridshift.words import N_, _, joined, pgettext

if TYPE_CHECKING:
    from gridshift.play.contract.board import Outcome
    from gridshift.play.contract.lesson import LessonAction, LessonReply, LessonState, LessonView


@dataclass
class Lesson:
    line: Line
    example: Line
    controls: Controls = field(default_factory=Controls)
    aim: str | None = None
    undone: str = ""
    """The code of the moves that Redo would play."""
    cleared: str = ""
    """The code that Reset took off the board, kept for Undo."""


def open_lesson(context: Context, game: str, board: str, example: str) -> LessonReply:
    answer = Line.parse(find_game(game), board, example)
    return _reply(Lesson(answer.first(0), answer), {})


def act(context: Context, state: LessonState, action: LessonAction) -> LessonReply:
    game, board = find_game(state["game"]), state["board"]
    lesson = Lesson(
        Line.parse(game, board, state["code"]),
        Line.parse(game, board, state["example"]),
        Controls(state["mode"], state["held"]),
        state.get("aim"),
        state.get("undone", ""),
        state.get("cleared", ""),
    )
    match action["kind"]:
        case "reset":
            outcome = _reset(lesson)
        case "undo":
            outcome = _undo(lesson)
        case "redo":
            outcome = _play(context, lesson, _redo(lesson))
        case "aim" if game.rules.aims:
            turns = [None, *game.rules.aims, None]
            outcome = _take_aim(lesson, action.get("aim", turns[turns.index(lesson.aim) + 1]))
        case "example":
            outcome = _play(context, lesson, _next_of_example(lesson))
        case _:
            outcome = _play(context, lesson, interpret(lesson.line, lesson.controls, action))
    return _reply(lesson, outcome)


def _require_aid(lesson: Lesson, refusal: str) -> None:
    if not lesson.line.game.aided:
        raise InputError(_(refusal, rule=_(lesson.line.game.name)))


def _reset(lesson: Lesson) -> Outcome:
    lesson.cleared = lesson.line.code or lesson.cleared
    lesson.line, lesson.controls, lesson.undone = lesson.line.first(0), Controls(), ""
    return {"say": pgettext("the board has been", "Reset.")}


def _undo(lesson: Lesson) -> Outcome:
    _require_aid(lesson, N_("{rule} has no undo."))
    line, lesson.controls = lesson.line, replace(lesson.controls, held=None)
    if line.moves:
        lesson.line, lesson.undone = (
            line.first(len(line.moves) - 1),
            f"{line.moves[-1]} {lesson.undone}".strip(),
        )
    elif lesson.cleared:
        lesson.line = Line.parse(line.game, line.start_text, lesson.cleared)
        lesson.cleared = lesson.undone = ""
    else:
        raise InputError(_("There is nothing to undo."))
    return {"say": joined(tell_undone(line), tell_count(lesson.line))}


def _redo(lesson: Lesson) -> Intent:
    _require_aid(lesson, N_("{rule} has no redo."))
    if not lesson.undone:
        raise InputError(_("There is nothing to redo."))
    return Intent(Controls(lesson.controls.mode), (lesson.undone.split()[0],))


def _take_aim(lesson: Lesson, aim: str | None) -> Outcome:
    game = lesson.line.game
    if aim is not None and aim not in game.rules.aims:
        raise InputError(_("That is not something to aim for."))
    lesson.aim = aim
    return {"say": tell_aim(lesson.line, aim)}


def _example_played(lesson: Lesson) -> int:
    """Count the example's moves played so far. Return 0 if all are played, or any other move is."""
    moves, example = lesson.line.moves, lesson.example.moves
    return len(moves) if len(moves) < len(example) and example[: len(moves)] == moves else 0


def _next_of_example(lesson: Lesson) -> Intent:
    played = _example_played(lesson)
    if not lesson.example.moves:
        raise InputError(_("This example has no moves to play."))
    lesson.line, move = lesson.line.first(played), lesson.example.moves[played]
    return Intent(Controls(mode_for(lesson.line, move)), (move,))


def _play(context: Context, lesson: Lesson, intent: Intent) -> Outcome:
    lesson.controls, verbosity = intent.controls, context.settings.verbosity
    if not intent.moves:
        return {"say": tell_intent(intent, verbosity), "refused": intent.refused}
    warned, undone, count = tell_ruled_out(lesson.line), lesson.undone.split(), len(intent.moves)
    lesson.undone = " ".join(undone[count:]) if tuple(undone[:count]) == intent.moves else ""
    lesson.line = line = lesson.line.play(*intent.moves)
    warnings = only_new(tell_ruled_out(line), warned)
    return {
        "say": tell_moves(line, count, tell_count(line), warnings, verbosity=verbosity, aim=lesson.aim),
        "motion": motion(line),
    }


def _reply(lesson: Lesson, outcome: Outcome) -> LessonReply:
    line, game, controls = lesson.line, lesson.line.game, lesson.controls
    picture = line_picture(line, controls)
    picture["actions"] = [kind for kind in picture["actions"] if kind not in ("hint", "preview", "note")]
    picture["answers"]["scores"] = tell_count(line)
    add_workings(picture, line, Workings(game, line.start_text, aim=lesson.aim))
    view: LessonView = {
        "picture": add_symbols(picture),
        "board_in_words": Reader(picture, 0).answer("board"),
        "count": game.count(len(line.moves)),
        "standing": tell_count(line),
        "trace": game.narrator.trace(line.boards[-2], line.moves[-1]) if line.moves else None,
        "warnings": list(tell_ruled_out(line).values()),
        "aided": game.aided,
        "can_undo": game.aided and bool(line.moves or lesson.cleared),
        "can_redo": bool(lesson.undone),
        "aims": [
            {"aim": aim, "name": game.narrator.value(aim), "chosen": aim == lesson.aim}
            for aim in game.rules.aims
        ],
        "example_length": len(lesson.example.moves),
        "example_played": _example_played(lesson),
    }
    state: LessonState = {
        "game": game.id,
        "board": line.start_text,
        "example": lesson.example.code,
        "code": line.code,
        "mode": controls.mode,
        "held": controls.held,
        "aim": lesson.aim,
        "undone": lesson.undone,
        "cleared": lesson.cleared,
    }
    return {**outcome, "view": view, "state": state}
