"""The questions that a board can be asked, each with its name and its key."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridshift.games.game import Game
from gridshift.games.narrator import Question
from gridshift.play.model.vocabulary import ABOUT_AXES, ABOUT_CELLS, ABOUT_PLAY, DIRECTION, HELD, NOTES
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.board import QuestionButton


def questions_for(game: Game[Any], *, in_play: bool) -> list[Question]:
    """List the questions that fit a game. A draft in the editor is not `in_play`, and has fewer."""
    rules = game.rules
    questions = [*(ABOUT_AXES if game.has_axes else ()), *ABOUT_CELLS]
    if in_play:
        applies = {DIRECTION: rules.modes, HELD: rules.cells_per_move > 1, NOTES: rules.notes or rules.aims}
        questions += [*ABOUT_PLAY, *filter(applies.get, applies), *game.narrator.questions]
        questions += game.narrator.aim_questions
    return questions


def question_button(question: Question) -> QuestionButton:
    return {"id": question.id, "subject": "", "name": _(question.name), "key": question.key or None}


def question_buttons(game: Game[Any], kinds: list[str], *, in_play: bool) -> list[QuestionButton]:
    buttons = [question_button(question) for question in questions_for(game, in_play=in_play)]
    for number, kind in enumerate(kinds, 1):
        key = str(number) if number < 10 else None
        name = _("Where is {kind}", kind=game.narrator.kind_name(kind))
        buttons.append({"id": "where", "subject": kind, "name": name, "key": key})
    return buttons
