"""The only door that the browser uses: one JSON request in, one JSON reply out.

A request names a `command` and its `arguments`, with `today`, a `seed`, the `build`, whether help is `agreed`
to, and the `records` loaded so far. The reply is one of:

    {"result", "writes", "warnings"}   Done. Store the writes, then show the result.
    {"load": prefix}                   Send it again with the records under this prefix.
    {"search": name}                   `advance` that search until it stops, then send it again.
    {"consent": question}              Ask the player, and send it again with `agreed`.
    {"refusal": message}               It cannot be done, and nothing has changed.
"""

import json
from collections.abc import Callable

from gridshift.errors import InputError, SearchGaveUp
from gridshift.play import queries
from gridshift.play.context import Context
from gridshift.play.days import parse_day
from gridshift.play.ledger import NeedsConsent
from gridshift.play.saves import backup
from gridshift.play.saves.fields import Json, to_text
from gridshift.play.saves.store import NotLoaded, Store
from gridshift.play.screens import chores, editor, history, home, lesson, preferences, review, sharing, table
from gridshift.play.searches import Searches, Unfinished

COMMANDS: dict[str, Callable[..., Json]] = {
    "today": home.today,
    "card": home.card,
    "practice": home.practice,
    "new_board": home.new_board,
    "table.open": table.open_board,
    "table.act": table.act,
    "table.prove": table.prove,
    "lesson.open": lesson.open_lesson,
    "lesson.act": lesson.act,
    "review.open": review.open_review,
    "review.act": review.act,
    "editor.open": editor.open_editor,
    "editor.act": editor.act,
    "ask": queries.ask,
    "share": sharing.share,
    "receive": sharing.receive,
    "archive": history.archive,
    "statistics": history.statistics,
    "settings.read": preferences.read,
    "settings.change": preferences.change,
    "introduce": preferences.introduce,
    "backup.export": backup.export,
    "backup.admit": backup.admit,
    "backup.restore": backup.restore,
    "chore": chores.do_chore,
}

_searches = Searches()


def handle(request: str) -> str:
    return to_text(respond(json.loads(request), _searches))


def respond(request: Json, searches: Searches) -> Json:
    if "advance" in request:
        return {"positions": searches.advance(request["advance"])}
    if "cancel" in request:
        searches.cancel(request["cancel"])
        return {}
    store = Store(request["records"])
    try:
        today = parse_day(request["today"])
        context = Context(store, searches, today, request["seed"], request["build"], request["agreed"])
        result = COMMANDS[request["command"]](context, **request["arguments"])
    except NotLoaded as missing:
        return {"load": missing.prefix}
    except Unfinished as search:
        return {"search": search.name}
    except NeedsConsent as question:
        return {"consent": str(question)}
    except (InputError, SearchGaveUp) as error:
        return {"refusal": str(error)}
    return {"result": result, "writes": store.writes(), "warnings": sorted(store.warnings)}
