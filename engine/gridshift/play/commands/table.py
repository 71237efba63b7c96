"""The game screen's commands.

The engine remembers nothing between commands. Each reply carries a `state`, which the tab sends back with
its next action; so a restarted worker carries on, and a tab acts on the board that it is showing.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.play.commands import table_coach, table_moves, table_tools
from gridshift.play.model import index
from gridshift.play.model.attempts import after_merging
from gridshift.play.model.context import USUAL_PREFIXES, Context
from gridshift.play.model.dealing import dated_if_todays, open_daily
from gridshift.play.model.hints import Plan
from gridshift.play.model.index import index_prefixes
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.midnight import hand_over
from gridshift.play.model.place import Place
from gridshift.play.model.table import Table, open_attempt, open_daily_attempt
from gridshift.play.model.unfinished import list_as_opened
from gridshift.play.saves.board_records import Attempt, board_prefix
from gridshift.play.saves.fields import Fields
from gridshift.play.saves.record import decode, encode
from gridshift.play.values.days import parse_day
from gridshift.play.views.scores import tell_scores
from gridshift.play.views.table import shown_table_view
from gridshift.words import _, joined

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields
    from gridshift.play.contract.protocol import Nothing, Said
    from gridshift.play.contract.table import TableAction, TableOutcome, TableReply, TableState


def prefixes_for(place: Place) -> list[str]:
    """Return everything that a move on this board may read."""
    return [*USUAL_PREFIXES, board_prefix(place.game, place.board), *index_prefixes(place.game, place.origin)]


def ledger_at(context: Context, place: Place) -> Ledger:
    context.store.load(*prefixes_for(place))
    return Ledger(context, place.game, place.board)


def reply(table: Table, outcome: TableOutcome) -> TableReply:
    view = shown_table_view(table, table_coach.current_hint(table))
    state: TableState = {
        "place": table.place.to_json(),
        "attempt": encode(table.attempt),
        "held": table.held,
        "noting": table.noting,
        "hint_step": table.hint_step,
        "plan": table.plan,
        "openings_page": table.openings_page,
        "overlay": table.overlay,
    }
    return {**outcome, "view": view, "state": state, "reads": prefixes_for(table.place)}


def _take_up(table: Table, state: TableState) -> None:
    """Copy the tab's state, such as its hint and its switches, onto the table."""
    table.held, table.noting, table.hint_step = state["held"], state.get("noting", False), state["hint_step"]
    table.plan = Plan(*plan) if (plan := state.get("plan")) else None
    table.openings_page, table.overlay = state.get("openings_page", 0), state.get("overlay", 0)


def open_board(context: Context, place: PlaceFields, earlier: TableState | None = None) -> TableReply:
    """Open a date's board, a level, or a board given as text, where the player left it.

    `earlier` is the tab's state from before a reload. It counts only if the attempt has not changed since.
    """
    table = _opened(context, place)
    if earlier and earlier["place"] == table.place.to_json():
        seen = decode(Attempt, earlier["attempt"])
        if seen.line == table.attempt.line:
            _take_up(table, earlier)
    return reply(table, {})


def _opened(context: Context, place: PlaceFields) -> Table:
    if place.get("board") is None and place.get("path_level") is None:
        day = Fields(dict(place)).day("date")
        return open_daily_attempt(open_daily(context, find_game(place["game"]), day), day)
    chosen = dated_if_todays(context, Place.from_json({**place, "date": None}))
    ledger = ledger_at(context, chosen)
    if chosen.path_level:
        ledger.prove()
    table = open_attempt(ledger, chosen)
    list_as_opened(ledger, table.place.origin)
    return table


def prove(context: Context, place: PlaceFields) -> Said:
    """Find the optima of a board that was not dealt here. It is its own command, so no move waits for it."""
    ledger = ledger_at(context, Place.from_json(place))
    ledger.prove()
    ledger.suggest_goals()
    return {"say": tell_scores(ledger)}


def grade(context: Context, place: PlaceFields) -> Nothing:
    ledger_at(context, Place.from_json(place)).grade()
    return {}


def act(context: Context, state: TableState, action: TableAction, seconds: int = 0) -> TableReply:
    """Carry out an action. `seconds` is how long the board has been in view since the last action."""
    place = Place.from_json(state["place"])
    ledger = ledger_at(context, place)
    # The tab nearly always holds the latest attempt, and passing its key spares replaying it.
    latest = ledger.latest(place.origin)
    attempt = after_merging(ledger, decode(Attempt, state["attempt"], latest.key if latest else ""))
    table = Table(ledger, place, attempt)
    _take_up(table, state)
    if seconds > 0 and context.settings.timer and not attempt.ended:
        table.keep_workings(replace(ledger.workings, seconds=ledger.workings.seconds + seconds))
    stored = ledger.attempt(attempt.id)
    # Switching direction after a win changes this tab's attempt, but is not stored.
    played_elsewhere = stored is not None and not attempt.ended and stored.to_json() != attempt.to_json()
    outcome = _carry_out(table, action)
    if played_elsewhere and table.attempt.id != attempt.id and action["kind"] not in ("follow", "continue"):
        forked = _("This game was also played in another tab. Both games are kept.")
        outcome["say"] = joined(outcome.get("say"), forked)
        outcome["notice"] = joined(outcome.get("notice"), forked)
    if table.attempt.line.moves != attempt.line.moves:
        table.hint_step = table.openings_page = 0
    return reply(table, outcome)


def _carry_out(table: Table, action: TableAction) -> TableOutcome:
    noting = table.noting and table.has_tools
    match action["kind"]:
        case "refresh":
            return {}
        case "follow":
            return table_moves.follow(table)
        case "continue":
            return table_moves.continue_attempt(table, action["id"])
        case "undo":
            return table_moves.undo(table)
        case "redo":
            return table_moves.redo(table)
        case "reset":
            return table_moves.reset(table, action.get("goal"))
        case "new_day":
            handover = hand_over(table, parse_day(action["opened_on"]), reading=action["reading"])
            return {"handover": handover} if handover else {}
        case "drop_received":
            table.ledger.drop_received(action["name"])
            index.discard(table.ledger.context)
            return table_tools.shown(_("Their scores are removed from this board."))
        case "hint":
            return table_coach.give_hint(table, action.get("goal"))
        case "check":
            return table_coach.check_track(table)
        case "back":
            return table_coach.go_back(table)
        case "rewind":
            return table_moves.rewind(table, action["to"])
        case "opening":
            return table_moves.play_opening(table, action["number"])
        case "more_openings":
            return table_tools.more_openings(table)
        case "pattern":
            return table_tools.next_overlay(table)
        case "dismiss_hint":
            table.hint_step = 0
            return {}
        case "choose_goal":
            return table_tools.try_for(table, action.get("goal"))
        case "preview":
            return table_tools.set_preview(table, action.get("on"))
        case "toggle_notes":
            return table_tools.toggle_notes(table)
        case "clear_notes":
            return table_tools.clear_notes(table)
        case "note":
            return table_tools.change_note(table, action["cell"])
        case "press" if noting:
            return table_tools.change_note(table, action["cell"])
        case "type" if noting:
            return table_tools.note_typed(table, action["text"])
        case "aim":
            return table_tools.take_aim(table, action.get("aim", table_tools.next_aim(table)))
        case "press" | "type" | "switch" | "cancel":
            return table_moves.use_controls(table, action)
    raise InputError(_("That cannot be done on this board."))
