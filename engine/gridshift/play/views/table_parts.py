"""The words and choices around a board in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.games.coach import BAND_NAMES, overall_band
from gridshift.games.path import Waypoint, path_of
from gridshift.play.model.attempts import is_aided
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import drilled_idea
from gridshift.play.model.table import Table
from gridshift.play.values.days import day_name, parse_day
from gridshift.play.values.origin import SecondChance, Training
from gridshift.play.values.scores import goal_label
from gridshift.play.views.picture import grid_picture
from gridshift.play.views.scores import tell_of_goal
from gridshift.play.views.speech import tell_count
from gridshift.play.views.table_tools import shown_overlay
from gridshift.words import _, all_of, captioned, in_groups, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import AimChoice, Budget, Confirmation, GoalChoice, GradeView, Lesson


def tell_standing(table: Table) -> str:
    """Tell the number of moves so far, or how many the budget has left."""
    line, budget = table.attempt.line, table.ledger.budget
    if budget is None or table.attempt.won:
        return tell_count(line)
    return line.game.ngettext("{count} <move> left.", "{count} <move>s left.", budget - len(line.moves))


def warnings(table: Table) -> dict[str, str]:
    """Return the warnings about this position. Each key is the goal or the fact that is warned of."""
    ledger, line = table.ledger, table.attempt.line
    if table.attempt.ended:
        return {}
    if line.won:
        return {"already won": _("This board is already solved.")}
    if ledger.is_unsolvable:
        return {"unsolvable": _("This board is unsolvable.")}
    gone = line.game.narrator.ruled_out(line.board).get(table.goal)
    return {table.goal: gone} if gone else {}


def subtitle(table: Table) -> str:
    place, attempt, context = table.place, table.attempt, table.ledger.context
    parts = [place.name(context.today)]
    if level := place.path_level:
        parts.append(_daily_name(table) or _(path_of(place.game.id).chapter(level.chapter).title))
    spell = context.settings.hard_spell
    # The subtitle names hard mode only if this attempt has earned its mark, or still can.
    if (
        attempt.hard_spell
        if attempt.ended
        else spell and (attempt.hard_spell == spell or not attempt.line.moves)
    ):
        parts.append(_("hard mode"))
    return " · ".join(parts)


def _daily_name(table: Table) -> str | None:
    """Name the past daily whose board this level is."""
    level = table.place.path_level
    if not (level and level.date):
        return None
    return _("Daily of {day}", day=day_name(parse_day(level.date), table.ledger.context.today))


def optimal_text(table: Table) -> str | None:
    game, optimal = table.ledger.game, table.ledger.optimal(table.goal)
    if optimal is None:
        return None
    name = game.narrator.goal_name(table.goal) if len(game.rules.goals) > 1 else None
    return captioned(name, _("optimal {moves}", moves=optimal))


def greeting(table: Table) -> str:
    """Greet the player on a level or a second chance. Only a chapter's first level tells its idea."""
    level, shown = table.place.path_level, lesson(table)
    if shown is None:
        return ""
    optimal = table.ledger.optimal(table.goal)
    goal = (
        None
        if optimal is None
        else tell_of_goal(table.ledger.game, table.goal, [_("optimal {moves}", moves=optimal)])
    )
    if level is None:
        return joined(shown["text"], goal)
    levels = path_of(table.ledger.game.id).levels
    opens_chapter = level == next(each for each in levels if each.chapter == level.chapter)
    is_new = opens_chapter or shown["title"] is None
    names = filter(None, [table.place.name(table.ledger.context.today), _daily_name(table)])
    waypoint = shown["waypoint"]["spoken"] if "waypoint" in shown else None
    return joined(*map(sentence, names), goal, shown["text"] if is_new else None, waypoint)


def goal_choices(table: Table) -> list[GoalChoice]:
    """List the goals with the cells that each holds, in a game where goals compete for cells."""
    game, board, aimed = table.ledger.game, table.attempt.line.board, table.goal
    total, choices = len(game.rules.grid(board).values), list["GoalChoice"]()
    for goal in [table.place.goal] if table.place.goal else game.rules.goals:
        if (cells := game.rules.goal_cells(board, goal)) is not None:
            label = _("{goal}, {cells} of {total}", goal=goal_label(game, goal), cells=cells, total=total)
            choices.append(
                {"goal": goal, "label": label, "cells": cells, "of": total, "chosen": goal == aimed}
            )
    return choices


def aim_choices(table: Table) -> list[AimChoice]:
    game, chosen = table.ledger.game, table.ledger.workings.aim
    aims = game.rules.aims if table.has_tools else ()
    return [{"aim": aim, "name": game.narrator.value(aim), "chosen": aim == chosen} for aim in aims]


def budget_view(table: Table) -> Budget | None:
    game, limit, spare = table.ledger.game, table.ledger.budget, table.ledger.game.spare_moves
    if limit is None or spare is None:
        return None
    opening = game.ngettext("You have {count} <move> to spare.", "You have {count} <move>s to spare.", spare)
    return {
        "limit": limit,
        "spare": spare,
        "text": tell_standing(table) if table.attempt.line.moves else opening,
    }


def tool_help(table: Table) -> str | None:
    """Explain the tool that is switched on, or why this attempt cannot earn the hard mode mark."""
    spell = table.ledger.context.settings.hard_spell
    if spell and table.attempt.in_progress and table.attempt.hard_spell != spell:
        return _("Hard mode is on, but was not for all of this attempt. A new attempt can earn its mark.")
    if overlay := shown_overlay(table):
        return joined(sentence(overlay.name), overlay.text)
    if table.attempt.ended or not table.has_tools:
        return None
    if table.noting:
        return _("Notes are on. A press changes a note, and makes no move.")
    if table.previewing:
        return _(table.ledger.game.terms.preview_help)
    if table.ledger.workings.aim is not None:
        return _(table.ledger.game.terms.aim_help)
    return None


def reset_warning(table: Table) -> Confirmation | None:
    """Return the question to ask before a reset that Undo could not take back."""
    if is_aided(table.ledger) or not table.attempt.in_progress:
        return None
    game, number = table.ledger.game, table.attempt.number
    lost = game.ngettext(
        "This takes back your {count} <move>, and cannot be undone.",
        "This takes back your {count} <move>s, and cannot be undone.",
        len(table.attempt.line.moves),
    )
    spent = None if game.aided else _("It spends attempt {number}, which ends unsolved.", number=number)
    return {
        "title": _("Start over?"),
        "text": joined(lost, spent),
        "yes": _("Start over"),
        "no": _("Keep playing"),
    }


def _band_name(band: int) -> str:
    return _("Difficulty {number} of {total}", number=band, total=len(BAND_NAMES))


def grade_view(ledger: Ledger, only_goal: str | None) -> GradeView | None:
    grades = {goal: grade for goal, grade in (ledger.grades or {}).items() if only_goal in (None, goal)}
    if not grades:
        return None
    game, texts = ledger.game, []
    names = {idea.id: idea.name for idea in game.coach.ideas}
    for goal, grade in grades.items():
        band = sentence(_band_name(grade.band))
        ideas = [_("“{name}”", name=_(names[idea])) for idea in grade.ideas if idea in names]
        needs = _("It needs {ideas}.", ideas=all_of(ideas)) if ideas else None
        texts.append(joined(captioned(goal_label(game, goal), band), needs))
    band_number = overall_band(grades.values())
    return {"band": band_number, "name": _band_name(band_number), "texts": texts}


def _guided_count(table: Table) -> int | None:
    """Count the moves made, or return None once one of them has left the level's guidance."""
    level, moves = table.place.path_level, table.attempt.line.moves
    following = level and level.guided_moves[: len(moves)] == moves and len(moves) < len(level.guidance)
    return len(moves) if following and not table.attempt.ended else None


def guided_cells(table: Table) -> tuple[int, ...]:
    level, count = table.place.path_level, _guided_count(table)
    if level is None or count is None or count >= len(level.guided_moves):
        return ()
    cells = table.ledger.game.rules.cells_of(table.attempt.line.board, level.guided_moves[count])
    # Where a move takes two presses, only the next press is marked.
    return cells[1:] if table.held == cells[0] else cells[:1]


def is_first_lesson(table: Table) -> bool:
    """Whether a newcomer is following the very first level, where only the board and one line are shown."""
    level = table.place.path_level
    return bool(level and level.number == 1 and _guided_count(table) is not None)


def taught_idea(table: Table) -> str | None:
    """Return the idea that a second chance or a level is about."""
    level, origin = table.place.path_level, table.place.origin
    if isinstance(origin, SecondChance):
        return origin.idea
    return next(iter(path_of(table.ledger.game.id).chapter(level.chapter).ideas), None) if level else None


def _waypoint_lesson(table: Table, waypoint: Waypoint, tip: str) -> Lesson:
    """Show the position to reach, or say that it is reached."""
    line, game = table.attempt.line, table.ledger.game
    target = game.rules.parse_board(waypoint.board)
    if line.board == target:
        return {"title": None, "text": _("You have reached the waypoint.")}
    picture, now = grid_picture(game, game.rules.grid(target)), game.rules.grid(line.boards[0]).values
    changes = [
        cell["label"] for cell, value in zip(picture["cells"], now, strict=True) if cell["value"] != value
    ]
    title = game.ngettext("Get here in {count} <move>", "Get here in {count} <move>s", waypoint.moves)
    spoken = joined(
        game.ngettext(
            "Reach the waypoint in {count} <move>.", "Reach the waypoint in {count} <move>s.", waypoint.moves
        ),
        _("It differs from the start at: {cells}.", cells=in_groups(changes)),
    )
    shown: Lesson = {"title": title, "text": tip, "waypoint": {"picture": picture, "spoken": spoken}}
    if len(line.moves) < waypoint.moves:
        return shown
    return {**shown, "title": None, "text": _("This is not the waypoint. Play on, or go back to reach it.")}


def lesson(table: Table) -> Lesson | None:
    game, level, origin = table.ledger.game, table.place.path_level, table.place.origin
    if table.attempt.ended:
        return None
    if isinstance(origin, Training) and (drilled := drilled_idea(game, origin)):
        return {"title": _(game.coach.idea(drilled).name), "text": _(game.coach.idea(drilled).summary)}
    if isinstance(origin, SecondChance):
        idea = game.coach.idea(origin.idea) if origin.idea else None
        opening = _("You slipped on the way to this win. Find it in the fewest moves.")
        return {"title": idea and _(idea.name), "text": joined(opening, idea and _(idea.summary))}
    if level is None:
        return None
    chapter = path_of(game.id).chapter(level.chapter)
    if not (level.guided_moves or table.has_tools):
        # A tip may name undo or the aim, which hard mode does not have.
        return {"title": _(chapter.title), "text": _(chapter.text)}
    if level.waypoint and len(table.attempt.line.moves) <= level.waypoint.moves:
        return _waypoint_lesson(
            table, level.waypoint, _(level.guidance[0] if level.guidance else chapter.text)
        )
    if (count := _guided_count(table)) is not None:
        return {"title": None, "text": _(level.guidance[count])}
    if any(
        played != marked for played, marked in zip(table.attempt.line.moves, level.guided_moves, strict=False)
    ):
        button = _("Reset") if game.aided else _("Start over")
        text = _(
            "That was not the marked move. Press {button} to follow the guide, or play on.", button=button
        )
        return {"title": None, "text": text}
    if level.guidance and not level.guided_moves:
        # The title names the starting board, because the tip may be untrue after a move.
        return {"title": _("Tip for the starting board"), "text": _(level.guidance[0])}
    return {"title": _(chapter.title), "text": _(chapter.text)}
