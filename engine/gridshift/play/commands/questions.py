"""Questions about a board, by id from a key or a button, and questions and commands in typed words."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from gridshift.errors import InputError, MalformedMove
from gridshift.games.text import quote
from gridshift.play.model.context import Context
from gridshift.play.model.vocabulary import COMMANDS, KEYS, ONE_STEP, SETTINGS, SEVERAL
from gridshift.play.values.phrases import Words, after_opening, as_text, before_ending, split, without
from gridshift.play.views.reader import Reader
from gridshift.play.views.speech import tell_preview
from gridshift.words import _, all_of, in_series

if TYPE_CHECKING:
    from gridshift.play.contract.board import Answer, BoardAction, Picture

LONGEST_REQUEST = 200
"""Longer text can only be a code."""
QUESTION_MARKS = ("?", "？", "؟")


def answer(context: Context, picture: Picture, cursor: int, question: str, subject: str = "") -> Answer:
    return {"say": Reader(picture, cursor).answer(question, subject)}


def ask(context: Context, picture: Picture, cursor: int, text: str) -> Answer:
    """Answer a typed question with `say`. A command comes back as its `action`, and other text as a move."""
    if len(text) > LONGEST_REQUEST:
        return _action("type", text=text)
    reader = Reader(picture, cursor)
    vocabulary = reader.vocabulary
    # `i` is both a question's key and an ignored word, so text with only ignored words is kept whole.
    words, is_question = vocabulary.read(text) or split(text), vocabulary.is_question(text)
    if text.strip() in QUESTION_MARKS or after_opening(words, vocabulary.phrases(KEYS)) is not None:
        return _action("keys", goal=None)
    # A question changes nothing: "what is the start" must not reset the board.
    if not is_question and (command := _command(reader, words)):
        # `move` is dropped as a small word, but "reset that move" and "a move back" must not clear many.
        kind = command["action"]["kind"] if "action" in command and vocabulary.names_a_move(text) else None
        if kind == "reset":
            return _action("type", text=text)
        return _action("undo", goal=None) if kind == "back" else command
    if words and (command := _command(reader, words, "check")):
        return command
    # `B2?` asks about B2. Commands were read first, since dictation may end one with a question mark.
    is_question = is_question or text.rstrip().endswith(QUESTION_MARKS)
    said = _question(reader, words) or (_cell_in_question(reader, words) if is_question else None)
    return {"say": said} if said else _action("type", text=text if is_question else vocabulary.as_code(text))


def _action(kind: str, **details: object) -> Answer:
    return {"action": cast("BoardAction", {"kind": kind, **details})}


def _command(reader: Reader, words: Words, only: str = "") -> Answer | None:
    """Return the command that the words ask for. Each word must belong to the command or its subject."""
    phrases = reader.vocabulary.phrases
    for command in (each for each in COMMANDS if only in ("", each.id)):
        rest = () if words == (command.key,) else without(words, phrases(command.words))
        if rest == words:
            continue
        read = SUBJECT_READERS.get(command.id, _alone)
        if found := read(reader, command.id, without(rest, phrases(command.padding))):
            return found
    return None


def _question(reader: Reader, words: Words) -> str | None:
    """Answer the question that the words begin with. Some languages put a question's subject before it."""
    vocabulary, subjects = reader.vocabulary, dict[str, Words]()
    for question, (key, phrases) in vocabulary.questions.items():
        subject = () if words == (key,) else after_opening(words, phrases)
        if subject is None and question in reader.about_subjects:
            subject = before_ending(words, phrases)
        if subject is not None:
            subjects[question] = subject
    if subjects:
        longest_match = min(subjects, key=lambda question: (len(subjects[question]), question == "cell"))
        return reader.answer(longest_match, as_text(subjects[longest_match]))
    # With a place after it, a kind begins a move: `red from 1 to 4`.
    if sum(map(str.isdigit, words)) < reader.game.rules.cells_per_move:
        for kind in reader.picture["kinds"]:
            if after_opening(words, vocabulary.own_phrases(kind)) is not None:
                return reader.game.narrator.locate(reader.grid, kind)
    return None


def _cell_in_question(reader: Reader, words: Words) -> str | None:
    """Describe the last cell that a question names, as in `what is on b2`."""
    width = 2 if reader.game.has_axes else 1
    for at in reversed(range(len(words))):
        if reader.vocabulary.cell(name := words[at : at + width]) is not None:
            return reader.cell(as_text(name))
    return None


def _alone(reader: Reader, kind: str, subject: Words) -> Answer | None:
    return None if subject else _action(kind, goal=None)


def _one_move(reader: Reader, kind: str, subject: Words) -> Answer | None:
    """Undo and redo may name their move, but not a number of moves."""
    game, line = reader.game, reader.line()
    if subject in ((), ("1",)):
        return _action(kind, goal=None)
    if cells := _cells_of_one_move(reader, subject):
        if kind == "undo" and line and line.moves:
            last = line.moves[-1]
            if cells != game.rules.cells_of(line.boards[-2], last):
                raise InputError(_("Undo takes back the last move: {move}.", move=game.narrator.move(last)))
        return _action(kind, goal=None)
    if subject[0].isdigit() or without(subject, reader.vocabulary.phrases(SEVERAL)) != subject:
        raise InputError(_("Undo and redo go one move at a time. To clear the board, type: reset."))
    return None


def _cells_of_one_move(reader: Reader, words: Words) -> tuple[int, ...]:
    game, line = reader.game, reader.line()
    if game.has_axes and (cell := reader.vocabulary.cell(words)) is not None:
        return (cell,)
    # A move to undo is worded for the board before it, and a move to redo for the board as it stands.
    for board in line.boards[-2:] if line else ():
        with suppress(MalformedMove):
            moves = game.rules.parse_moves(board, as_text(words))
            return game.rules.cells_of(board, moves[0]) if len(moves) == 1 else ()
    return ()


def _back(reader: Reader, kind: str, subject: Words) -> Answer | None:
    """`back` alone may undo many moves, but `one step back` is an undo."""
    if not subject:
        return _action(kind, goal=None)
    return _one_move(reader, "undo", without(subject, reader.vocabulary.phrases(ONE_STEP)))


def _cancel(reader: Reader, kind: str, subject: Words) -> Answer | None:
    return _alone(reader, kind, subject if reader.vocabulary.cell(subject) is None else ())


def _with_goal(reader: Reader, kind: str, subject: Words) -> Answer | None:
    goal = reader.vocabulary.named(subject, reader.game.rules.goals)
    return _action(kind, goal=goal) if goal or not subject else None


def _choose_goal(reader: Reader, kind: str, subject: Words) -> Answer:
    game = reader.game
    if found := _with_goal(reader, kind, subject):
        return found
    if len(game.rules.goals) == 1:
        raise InputError(
            _("{game} has only one goal. To play a move, type the move alone.", game=_(game.name))
        )
    goals = all_of([game.narrator.goal_name(goal) for goal in game.rules.goals])
    raise InputError(
        _(
            "{text} is not a goal. The goals are {goals}. To play a move, type the move alone.",
            text=quote(as_text(subject)),
            goals=goals,
        )
    )


def _switch(reader: Reader, kind: str, subject: Words) -> Answer | None:
    """Switch to the goal or the mode that is named, or else to the other mode."""
    rules, current = reader.game.rules, reader.picture["mode"]
    if goal := reader.vocabulary.named(subject, rules.goals):
        return _action("choose_goal", goal=goal)
    mode = reader.vocabulary.named(subject, rules.modes)
    if current and mode == rules.modes[current["index"]]:
        return {"say": reader.answer("direction")}
    return _action(kind, goal=None) if mode or not subject else None


def _preview(reader: Reader, kind: str, subject: Words) -> Answer | None:
    if (cell := reader.vocabulary.cell(subject)) is not None:
        line, mode = reader.line(), reader.picture["mode"]
        if not (line and mode and "preview" in reader.picture["actions"]):
            raise InputError(_("There is no preview here."))
        return {"say": tell_preview(line, cell, mode["index"])}
    setting = reader.vocabulary.chosen(subject, SETTINGS)
    return _action(kind, goal=None, on=setting and setting == "on") if setting or not subject else None


def _opening(reader: Reader, kind: str, subject: Words) -> Answer | None:
    return _action(kind, number=int(subject[0])) if len(subject) == 1 and subject[0].isdecimal() else None


def _note(reader: Reader, kind: str, subject: Words) -> Answer:
    cell = reader.vocabulary.cell(subject) if subject else reader.cursor
    if cell is None:
        raise InputError(_("Say which cell to note, as in: note {cell}.", cell=reader.names[0]))
    return _action(kind, cell=cell)


def _aim(reader: Reader, kind: str, subject: Words) -> Answer | None:
    """Without a subject, `aim` is a question."""
    narrator = reader.game.narrator
    aims = {narrator.kind_of(aim) or aim: aim for aim in reader.game.rules.aims}
    if not (subject and aims):
        return None
    if named := reader.vocabulary.named(subject, aims):
        return _action(kind, aim=aims[named])
    if reader.vocabulary.chosen(subject, SETTINGS) == "off":
        return _action(kind, aim=None)
    names = in_series([*map(narrator.kind_name, aims)])
    raise InputError(_("Aim for one of these: {aims}. Or type: aim off.", aims=names))


SUBJECT_READERS: dict[str, Callable[[Reader, str, Words], Answer | None]] = {
    "undo": _one_move,
    "redo": _one_move,
    "back": _back,
    "reset": _with_goal,
    "hint": _with_goal,
    "choose_goal": _choose_goal,
    "switch": _switch,
    "preview": _preview,
    "opening": _opening,
    "note": _note,
    "aim": _aim,
    "cancel": _cancel,
}
"""A reader gives None if a command's other words make no sense. A command without a reader takes none."""
