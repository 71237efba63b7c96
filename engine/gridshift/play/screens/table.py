"""The game screen's commands.

The engine remembers nothing between commands. Each reply carries a `state`, which the tab sends back with
its next action; so a restarted worker carries on, and a tab acts on the board that it is showing.
"""

from dataclasses import replace
from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game, Moves
from gridshift.games.text import listed
from gridshift.play import attempts, coach
from gridshift.play.context import Context
from gridshift.play.dealing import dated_if_todays, open_daily
from gridshift.play.hand import interpret
from gridshift.play.ledger import Ledger
from gridshift.play.picture import motion, tell_moves
from gridshift.play.place import Place
from gridshift.play.results import record_progress
from gridshift.play.saves.board_records import Attempt
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.settings import Introduced
from gridshift.play.saves.store import decode, encode
from gridshift.play.screens.score_views import tell_scores
from gridshift.play.screens.table_view import (
    Table,
    keep_table_view,
    notes,
    result_view,
    table_view,
    tell_standing,
)


def sit_down(ledger: Ledger, place: Place) -> Table:
    attempt = ledger.latest(place.day) or attempts.fresh(ledger, place)
    return Table(
        ledger, place if place.level else replace(place, level=attempt.level, size=attempt.size), attempt
    )


def daily_table(ledger: Ledger, day: date) -> Table:
    return sit_down(ledger, Place(ledger.game, ledger.board, day))


def resume(context: Context, state: Json) -> Table:
    place = Place.from_json(Fields(state["place"]))
    return Table(
        Ledger(context, place.game, place.board),
        place,
        decode(Attempt, state["attempt"]),
        state["held"],
        state["previewing"],
        state["hint_goal"],
        state["hint_step"],
    )


def reply(table: Table, hint: coach.Hint | None = None, **extra: Any) -> Json:
    view = table_view(table, hint)
    keep_table_view(table, view)
    state = {
        "place": table.place.to_json(),
        "attempt": encode(table.attempt),
        "held": table.held,
        "previewing": table.previewing,
        "hint_goal": table.hint_goal,
        "hint_step": table.hint_step if hint else 0,
    }
    return {"view": view, "state": state, **extra}


def open_board(context: Context, place: Json) -> Json:
    """Open a date's board, or one given as text, where the player left it."""
    game = find_game(place["game"])
    if place.get("board") is None:
        day = Fields(place).day("date")
        return reply(daily_table(open_daily(context, game, day), day))
    chosen = Place.from_json(Fields({**place, "game": game.id, "date": None}))
    return reply(sit_down(Ledger(context, game, chosen.board), dated_if_todays(context, chosen)))


def prove(context: Context, place: Json) -> Json:
    """Find the optima of a board that was not dealt here. Apart from `act`, so that it holds up no move."""
    ledger = Ledger(context, find_game(place["game"]), place["board"])
    ledger.prove()
    record_progress(ledger)
    return {"say": tell_scores(ledger)}


def act(context: Context, state: Json, action: Json) -> Json:
    table = resume(context, state)
    match action["kind"]:
        case "refresh":
            return reply(table, current_hint(table))
        case "follow":
            return follow(table)
        case "continue":
            return take_up(table, action["id"])
        case "drop_received":
            table.ledger.drop_received(action["name"])
            return reply(table, current_hint(table), say="Removed.")
        case "undo":
            return undo(table)
        case "reset":
            return reset(table, action.get("goal"))
        case "hint":
            return give_hint(table, action.get("goal"))
        case "preview":
            return toggle_preview(table)
    gesture = interpret(table.attempt.line, table.hand, action)
    table.held = gesture.hand.held
    if gesture.moves:
        return play(table, gesture.moves)
    if gesture.hand.mode != table.attempt.mode:
        turned = replace(table.attempt, mode=gesture.hand.mode)
        table.attempt = turned if turned.ended else attempts.save(table.ledger, table.attempt, turned)
    # The position is the same, so a hint still holds.
    return reply(table, current_hint(table), say=gesture.say, refused=gesture.refused)


def play(table: Table, moves: Moves) -> Json:
    context, noted = table.ledger.context, notes(table)
    table.attempt = attempts.play(table.ledger, table.attempt, moves)
    line = table.attempt.line
    outcome = tell_moves(line, len(moves), full=context.settings.full_speech)
    if result := result_view(table):
        context.store.put(Introduced(line.game))
        say = [outcome, f"{result['title']}.", result["text"]]
    else:
        say = [outcome, tell_standing(table), *(note for note in notes(table) if note not in noted)]
    return reply(table, say=" ".join(say), outcome=outcome, motion=motion(line), ended=bool(result))


def follow(table: Table) -> Json:
    """Back from another tab, which may have played on. A game in progress here is never swapped."""
    ledger, seen = table.ledger, table.attempt
    stored = ledger.attempt(seen.id) or seen
    latest = stored if stored.in_progress else ledger.latest(table.place.day) or stored
    if latest.to_json() == seen.to_json():
        return reply(table, current_hint(table))
    table.attempt, table.held = latest, None
    return reply(table)


def take_up(table: Table, attempt_id: str) -> Json:
    chosen = table.ledger.attempt(attempt_id)
    if chosen is None or not chosen.in_progress:
        raise InputError("That game has ended since.")
    table.attempt, table.held = attempts.save(table.ledger, chosen, chosen), None
    return reply(table, say=tell_standing(table))


def undo(table: Table) -> Json:
    line, table.held = table.attempt.line, None
    table.attempt = attempts.undo(table.ledger, table.attempt)
    undone = line.game.narrator.move(line.moves[-1]) if line.moves else "the reset"
    return reply(table, say=f"Undid {undone}. {tell_standing(table)}")


def reset(table: Table, goal: str | None) -> Json:
    """Back to the start; `goal` is the one that the player now means to try."""
    game, table.held = table.ledger.game, None
    table.attempt = attempts.reset(table.ledger, table.attempt, table.place)
    say = "Reset." if game.aided else f"Attempt {table.attempt.number}. {tell_standing(table)}"
    if goal in game.rules.goals:
        table.hint_goal = goal
        optimal = table.ledger.optimal(goal)
        say += f" Try {goal}." if optimal is None else f" {goal.capitalize()} can be done in {optimal}."
    return reply(table, say=say)


def choose_goal(game: Game[Any], goal: str | None) -> str:
    goals = game.rules.goals
    if len(goals) == 1:
        return goals[0]
    if goal not in goals:
        raise InputError(f"Say which goal: {listed(list(goals)).replace(' and ', ' or ')}.")
    return goal


def current_hint(table: Table) -> coach.Hint | None:
    if not (table.hint_goal and table.hint_step) or attempts.why_unaided(table.ledger, "hints"):
        return None
    line = table.attempt.line
    found = coach.outlook(table.ledger.context, line, table.hint_goal)
    return coach.hint(line, table.hint_goal, found, table.hint_step)


def give_hint(table: Table, asked: str | None) -> Json:
    """The next step of the hint for this position."""
    ledger, line = table.ledger, table.attempt.line
    if reason := attempts.why_unaided(ledger, "hints"):
        raise InputError(reason)
    if line.won:
        raise InputError("The board is already won.")
    goal = choose_goal(ledger.game, asked or table.hint_goal)
    # What the board itself shows is no help, and costs nothing.
    if plain := ledger.game.narrator.ruled_out(line.board).get(goal):
        raise InputError(plain)
    ledger.accept_help((goal,))
    table.hint_step = min(table.hint_step + 1, coach.LAST_HINT) if goal == table.hint_goal else 1
    table.hint_goal = goal
    hint = current_hint(table)
    assert hint is not None
    return reply(table, hint, say=hint.text)


def toggle_preview(table: Table) -> Json:
    game = table.ledger.game
    if not table.previewing:
        if reason := attempts.why_unaided(table.ledger, "preview"):
            raise InputError(reason)
        if not game.has_chains:
            raise InputError(f"{game.name} has no preview.")
        table.ledger.accept_help(game.rules.goals)
    table.previewing = not table.previewing
    return reply(table, say=f"Preview {'on' if table.previewing else 'off'}.")
