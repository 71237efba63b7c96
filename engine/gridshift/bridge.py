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
from importlib import import_module

from gridshift.errors import InputError, SearchGaveUp
from gridshift.play.context import Context
from gridshift.play.days import parse_day
from gridshift.play.ledger import NeedsConsent
from gridshift.play.saves.fields import Json, to_text
from gridshift.play.saves.store import NotLoaded, Store
from gridshift.play.searches import Searches, Unfinished

COMMANDS = {
    "today": "screens.home:today",
    "card": "screens.home:card",
    "practice": "screens.home:practice",
    "new_board": "screens.home:new_board",
    "table.open": "screens.table:open_board",
    "table.act": "screens.table:act",
    "table.prove": "screens.table:prove",
    "lesson.open": "screens.lesson:open_lesson",
    "lesson.act": "screens.lesson:act",
    "review.open": "screens.review:open_review",
    "review.act": "screens.review:act",
    "editor.open": "screens.editor:open_editor",
    "editor.act": "screens.editor:act",
    "ask": "queries:ask",
    "share": "screens.sharing:share",
    "receive": "screens.sharing:receive",
    "archive": "screens.history:archive",
    "statistics": "screens.history:statistics",
    "settings.read": "screens.preferences:read",
    "settings.change": "screens.preferences:change",
    "introduce": "screens.preferences:introduce",
    "backup.export": "saves.backup:export",
    "backup.admit": "saves.backup:admit",
    "backup.restore": "saves.backup:restore",
    "chore": "screens.chores:do_chore",
}
"""Where in `play` each command is. Every import delays the launch, so a module waits for its first use."""

_searches = Searches()


def find_command(name: str) -> Callable[..., Json]:
    module, _, function = COMMANDS[name].partition(":")
    command: Callable[..., Json] = getattr(import_module(f"gridshift.play.{module}"), function)
    return command


# "Ready" means ready for a move.
find_command("table.act")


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
        result = find_command(request["command"])(context, **request["arguments"])
    except NotLoaded as missing:
        return {"load": missing.prefix}
    except Unfinished as search:
        return {"search": search.name}
    except NeedsConsent as question:
        return {"consent": str(question)}
    except (InputError, SearchGaveUp) as error:
        return {"refusal": str(error)}
    return {"result": result, "writes": store.writes(), "warnings": sorted(store.warnings)}
