"""The game screen's view: everything that the shell draws for a board in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.play.model.attempts import is_aided
from gridshift.play.model.digests import is_first_try_unfinished
from gridshift.play.model.hints import IDEA, Hint
from gridshift.play.model.newcomer import FIRST_LEVELS, is_introduced, needs_first_levels
from gridshift.play.model.place import daily_link, level_link, with_query
from gridshift.play.model.table import Table
from gridshift.play.model.vocabulary import ABOUT_TOOLS
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.values.days import day_name
from gridshift.play.values.origin import Training
from gridshift.play.views import scores, table_parts, table_tools
from gridshift.play.views.cache import keep
from gridshift.play.views.picture import add_previews, add_to_label, add_workings, line_picture
from gridshift.play.views.question_buttons import question_button
from gridshift.play.views.result import result_view
from gridshift.play.views.symbols import add_symbols
from gridshift.words import _, captioned, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import Picture
    from gridshift.play.contract.table import HintView, TableView, TextLink


def table_picture(table: Table, hint: Hint | None, tool_answers: dict[str, str | None]) -> Picture:
    line = table.attempt.line
    picture = line_picture(line, table.controls, hint.cells if hint else table_parts.guided_cells(table))
    if hint:
        picture["marks_are_clues"] = (
            table.hint_step == IDEA or len(hint.cells) > line.game.rules.cells_per_move
        )
    picture["answers"]["scores"] = joined(
        table_parts.tell_standing(table), scores.tell_scores(table.ledger, table.place.goal)
    )
    aided = is_aided(table.ledger)
    offered = {"undo": aided, "redo": aided, "preview": table.can_preview, "hint": table.has_hints}
    offered |= {"note": table.has_tools, "aim": table.has_tools, "check": aided, "back": aided}
    kinds = dict.fromkeys([*picture["actions"], "hint", "check", "back"])
    picture["actions"] = [kind for kind in kinds if offered.get(kind, True)]
    if not table.has_tools:
        about_aim = {question.id for question in line.game.narrator.aim_questions}
        picture["questions"] = [each for each in picture["questions"] if each["id"] not in about_aim]
    for question in ABOUT_TOOLS:
        if answer := tool_answers[question.id]:
            picture["answers"][question.id] = answer
            picture["questions"].append(question_button(question))
    if table.has_tools and not table.attempt.ended:
        add_workings(picture, line, table.ledger.workings)
    for cell in overlay.cells if (overlay := table_tools.shown_overlay(table)) else ():
        picture["cells"][cell]["overlaid"] = True
        add_to_label(picture["cells"][cell], _("in the pattern"))
    if table.previewing and not line.won:
        add_previews(picture, line, table.controls)
    if hint:
        picture["answers"]["repeat"] = joined(sentence(hint.title), hint.text)
    elif lesson := table_parts.lesson(table):
        picture["answers"]["repeat"] = joined(lesson["title"] and sentence(lesson["title"]), lesson["text"])
    return add_symbols(picture)


def table_view(table: Table, hint: Hint | None = None) -> TableView:
    ledger, place, attempt = table.ledger, table.place, table.attempt
    context, game, line = ledger.context, ledger.game, attempt.line
    aided, moves = is_aided(ledger), len(line.moves)
    guide_link = with_query(f"#/{game.id}/guide", idea=(hint and hint.idea) or table_parts.taught_idea(table))
    openings, lookup = table_tools.openings_view(table), table_tools.lookup_view(table)
    gives_up = isinstance(place.origin, Training) and is_first_try_unfinished(ledger)
    lesson, seconds = table_parts.lesson(table), ledger.workings.seconds
    tool_answers = {
        "openings": openings["spoken"] if openings else None,
        "lookup": lookup["text"] if lookup else None,
        "waypoint": lesson["waypoint"]["spoken"] if lesson and "waypoint" in lesson else None,
    }
    return {
        "place": place.to_json(),
        "name": place.name(context.today),
        "subtitle": table_parts.subtitle(table),
        "day_name": day_name(place.day, place.day) if place.day else None,
        "link": place.link,
        "back_link": place.back_link,
        "new_board_link": place.give_up_link if gives_up else place.new_board_link,
        "gives_up": gives_up,
        "edit_link": place.edit_link,
        "review_link": place.review_link(),
        "learn_link": level_link(game, 1),
        "guide_link": guide_link,
        "introduction": joined(
            _("On the board, question mark lists the keys."), _(game.narrator.reading_order)
        ),
        "greeting": table_parts.greeting(table),
        "picture": table_picture(table, hint, tool_answers),
        "moves": moves,
        "unit": _unit(table),
        "optimal_text": table_parts.optimal_text(table),
        "goal": table.goal,
        "goal_is_known": table.known_goal is not None,
        "goals": table_parts.goal_choices(table),
        "goal_question": _(game.terms.goal_question),
        "last_move": line.moves[-1] if moves else None,
        "budget": table_parts.budget_view(table),
        "final_moves": not game.aided,
        "hard": context.settings.hard,
        "aided": aided,
        "can_undo": aided and bool(moves or attempt.cleared),
        "can_redo": aided and table.redo_move is not None,
        "can_hint": table.has_hints,
        "can_overlay": bool(table_tools.overlays(table)),
        "overlaid": table_tools.shown_overlay(table) is not None,
        "openings": openings,
        "lookup": lookup,
        "can_preview": table.can_preview,
        "previewing": table.previewing,
        "can_note": table.has_tools and bool(game.rules.notes),
        "noting": table.noting and table.has_tools,
        "aims": table_parts.aim_choices(table),
        "tool_help": table_parts.tool_help(table),
        "reset_warning": table_parts.reset_warning(table),
        "hint": _hint_view(table, hint, guide_link) if hint else None,
        "lesson": lesson,
        "notes": list(table_parts.warnings(table).values()),
        "seconds": seconds if context.settings.timer and (seconds or not attempt.ended) else None,
        "proven": ledger.solutions is not None,
        "grade": table_parts.grade_view(ledger, place.goal),
        "shows_controls": not table_parts.is_first_lesson(table),
        "shows_scores": not place.path_level or bool(ledger.received),
        "scores": scores.score_rows(ledger),
        "received": scores.received_rows(ledger, place),
        "senders": scores.sender_rows(ledger),
        "attempts": scores.attempt_rows(ledger, place),
        "attempt_so_far": scores.attempt_so_far(ledger, place, attempt),
        "other_games": [
            {
                "id": other.id,
                "text": captioned(_("Continue your other game"), scores.tell_progress(ledger, other)),
            }
            for other in ledger.attempts_from(place.origin)
            if other.in_progress and other.id != attempt.id
        ],
        "result": result_view(table),
        "in_play": table.in_play,
        "card_line": scores.card_line(ledger, attempt),
        "card_note": scores.card_note(ledger),
        "offer_how_to": not (place.path_level or is_introduced(context, game)),
        "skip": _skip(table),
    }


def _hint_view(table: Table, hint: Hint, guide_link: str) -> HintView:
    game = table.ledger.game
    undos = 0 if hint.back_to is None else len(table.attempt.line.moves) - hint.back_to
    return {
        "title": hint.title,
        "text": hint.text,
        "goal": table.goal,
        "last": hint.next_label is None,
        "next_label": hint.next_label,
        "guide_link": hint.idea and guide_link,
        "back_to": hint.back_to,
        "back_label": game.ngettext("Undo {count} <move>", "Undo {count} <move>s", undos) if undos else None,
    }


def _unit(table: Table) -> str:
    game, budget = table.ledger.game, table.ledger.budget
    if budget:
        # Translators: written under the number of moves made, in a game that allows only {count}.
        return game.ngettext("of {count} <move>", "of {count} <move>s", budget)
    # Translators: written under the number of moves made.
    return game.ngettext("<move>", "<move>s", len(table.attempt.line.moves))


def _skip(table: Table) -> TextLink | None:
    """Return the way from a newcomer's first levels straight to today's board."""
    game, level = table.ledger.game, table.place.path_level
    if level and level.number <= FIRST_LEVELS and needs_first_levels(table.ledger.context, game):
        text = _("Lesson {number} of {total}", number=level.number, total=FIRST_LEVELS)
        return {"text": text, "link": daily_link(game)}
    return None


def keep_table_view(table: Table) -> TableView:
    """Return the board as a new tab would find it, and keep that to paint at a launch."""
    ledger, place = table.ledger, table.place
    visit = Table(ledger, place, ledger.latest(place.origin) or table.attempt)
    return keep(
        ledger.context, place.link, lambda: table_view(visit), board_prefix(ledger.game, ledger.board)
    )


def shown_table_view(table: Table, hint: Hint | None) -> TableView:
    """Return the board as this tab has it. That is nearly always the kept view, which is then drawn once."""
    kept, latest = keep_table_view(table), table.ledger.latest(table.place.origin)
    is_plain = table == Table(table.ledger, table.place, latest or table.attempt)
    return kept if is_plain else table_view(table, hint)
