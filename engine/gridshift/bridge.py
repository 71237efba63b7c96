"""The only door that the browser uses: one JSON request in, one JSON reply out.

A request names a `command` and its `arguments`, with `today`, a `seed`, the `build`, whether help is `agreed`
to, the `records` loaded so far, and optionally a `language`. The reply is one of:

    {"result", "writes", …}            Done. Store the writes, then show the result.
    {"load": prefix, "also": prefixes} Send it again with the records under these prefixes.
    {"search": name}                   `advance` that search until it stops, then send it again.
    {"consent": question}              Ask the player, and send it again with `agreed`.
    {"language": tag}                  Send it again with that language's `catalogue`.
    {"refusal": message}               It cannot be done, and nothing has changed.

A command's function declares its arguments and its result, in the types of `play.contract`.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from gridshift import languages
from gridshift.errors import InputError, SearchGaveUp
from gridshift.play.model import index
from gridshift.play.model.context import USUAL_PREFIXES, Context
from gridshift.play.model.ledger import NeedsConsent
from gridshift.play.model.searches import Searches, SearchPending
from gridshift.play.saves.fields import to_text
from gridshift.play.saves.store import NotLoaded, Store
from gridshift.play.values.days import parse_day

if TYPE_CHECKING:
    from gridshift.play.contract.protocol import (
        AdvanceRequest,
        CancelRequest,
        CommandReply,
        CommandRequest,
        Nothing,
        ProgressReply,
    )

COMMANDS = {
    "today": "today:today",
    "card": "today:card",
    "ending": "ending:ending",
    "practice": "practice:practice",
    "practice.remove": "practice:remove_unfinished",
    "practice.put_back": "practice:put_back_unfinished",
    "path": "path:path",
    "path.chapters": "path:chapter_links",
    "second_chances": "train:second_chances",
    "train": "train:train",
    "train.next": "train:next_puzzle",
    "new_board": "practice:new_board",
    "table.open": "table:open_board",
    "table.act": "table:act",
    "table.prove": "table:prove",
    "table.grade": "table:grade",
    "lesson.open": "lesson:open_lesson",
    "lesson.act": "lesson:act",
    "review.open": "review:open_review",
    "review.act": "review:act",
    "review.link": "review:link_to_code",
    "editor.open": "editor:open_editor",
    "editor.act": "editor:act",
    "ask": "questions:ask",
    "answer": "questions:answer",
    "share": "sharing:share",
    "share.day": "sharing:share_day",
    "receive": "receiving:receive",
    "friends": "friends:friends",
    "friends.rename": "friends:rename",
    "friends.remove": "friends:remove",
    "reminder": "reminder:reminder",
    "archive": "history:archive",
    "statistics": "statistics:statistics",
    "settings.read": "settings:read",
    "settings.change": "settings:change",
    "introduce": "settings:introduce",
    "backup.start": "backup:start",
    "backup.pack": "backup:pack",
    "backup.seal": "backup:seal",
    "backup.export": "backup:export",
    "backup.admit": "restore:admit",
    "backup.restore": "restore:restore",
    "restore.open": "restore:open_file",
    "restore.step": "restore:step",
    "restore.inspect": "restore:inspect",
    "restore.merge": "restore:merge",
    "restore.begin": "restore:begin",
    "restore.finish": "restore:finish",
    "chore": "chores:do_chore",
}
"""Where in `play.commands` each is. Every import delays the launch, so a module waits for its first use."""

_searches = Searches()


def find_command(name: str) -> Callable[..., object]:
    module, _, function = COMMANDS[name].partition(":")
    command: Callable[..., object] = getattr(import_module(f"gridshift.play.commands.{module}"), function)
    return command


# "Ready" means ready for a move.
find_command("table.act")


def handle(request: str) -> str:
    return to_text(respond(json.loads(request), _searches))


def respond(
    request: CommandRequest | AdvanceRequest | CancelRequest, searches: Searches
) -> CommandReply | ProgressReply | Nothing:
    if "advance" in request:
        return {"positions": searches.advance(request["advance"])}
    if "cancel" in request:
        searches.cancel(request["cancel"])
        return {}
    language = request.get("language", languages.ENGLISH)
    if "catalogue" in request:
        languages.add_language(language, request["catalogue"])
    if not languages.switch_to(language):
        return {"language": language}
    searches.keep_only(language)
    store = Store(request["records"])
    try:
        today = parse_day(request["today"])
        context = Context(
            store, searches, today, request["seed"], request["build"], request["agreed"], language
        )
        result = find_command(request["command"])(context, **request["arguments"])
        index.update(context)
    except NotLoaded as missing:
        first, *others = dict.fromkeys([*missing.prefixes, *store.missing(*USUAL_PREFIXES)])
        return {"load": first, "also": others}
    except SearchPending as search:
        return {"search": search.name}
    except NeedsConsent as question:
        return {"consent": str(question)}
    except (InputError, SearchGaveUp) as error:
        return {"refusal": str(error)}
    warnings = sorted(store.warnings)
    return {"result": result, "writes": store.writes(), "warnings": warnings, "unread": store.unread()}
