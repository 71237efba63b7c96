"""Keeps replies for the shell to paint before the engine has started. web/src/storage/views.js reads them.

A reply is kept under its day and its link. Its stamp names all else that it depends on: the build, the
language, and the records that were read to make it. The shell paints it only while that stamp holds, so no
command has to know which replies it makes stale.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar
from zlib import crc32

from gridshift.play.model.context import Context
from gridshift.play.saves.fields import to_text

if TYPE_CHECKING:
    from gridshift.play.contract.protocol import KeptReply, Stamp

T = TypeVar("T")

KEPT = "view|"


def kept_key(day: date, link: str) -> str:
    return f"{KEPT}{day}|{link}"


def keep(context: Context, link: str, make: Callable[[], T], *read_before: str) -> T:
    """Return `make()`, and keep it. `read_before` names records that `make` uses, but were read earlier."""
    store = context.store
    writes, first_read = store.writes(), len(store.reads)
    reply = make()
    if store.writes() != writes:
        # A repair may read the whole history. Run again, so that the stamp names only what is shown.
        first_read, reply = len(store.reads), make()
    reads = {*read_before, *store.reads[first_read:]}
    prefixes = sorted(read for read in reads if not read.startswith(tuple(reads - {read})))
    kept: KeptReply = {"link": link, "stamp": _stamp(context, prefixes), "reply": reply}
    store.write(kept_key(context.today, link), to_text(kept))
    return reply


def kept_reply(context: Context, link: str) -> Any:
    """Return the reply that the shell would paint for this link, or None."""
    kept = _read(context, kept_key(context.today, link))
    return kept["reply"] if kept and kept["stamp"] == _stamp(context, kept["stamp"]["reads"]) else None


def load_stamped(context: Context, keys: Iterable[str]) -> None:
    """Load, in one trip, the records that the stamps of these kept replies name."""
    replies = filter(None, (_read(context, key) for key in keys))
    context.store.load(*(prefix for kept in replies for prefix in kept["stamp"]["reads"]))


def drop_other_days(context: Context, last_day: date) -> None:
    """Delete every reply but those from today to `last_day`."""
    for key in context.store.keys(KEPT):
        if not context.today.isoformat() <= key.split("|")[1] <= last_day.isoformat():
            context.store.write(key, None)


def _stamp(context: Context, prefixes: list[str]) -> Stamp:
    store = context.store
    texts = "\n".join(store.text(key) or "" for prefix in prefixes for key in store.keys(prefix))
    checksum = crc32(texts.encode(errors="replace"))
    return {"build": context.build, "language": context.language, "reads": prefixes, "checksum": checksum}


def _read(context: Context, key: str) -> KeptReply | None:
    with suppress(ValueError, TypeError, LookupError):
        kept: KeptReply = json.loads(context.store.text(key) or "")
        has_reply = isinstance(kept["reply"], dict) and bool(kept["reply"])
        if has_reply and all(isinstance(prefix, str) for prefix in kept["stamp"]["reads"]):
            return kept
    return None
