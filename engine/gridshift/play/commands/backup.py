"""Making a backup, a page of stored texts at a time, so that a move never waits long.

The shell calls `start`, then `pack` on each page under the prefixes that `start` named, then `seal`. The file
is the three commands' texts in a row. No record is replayed: damage is copied, and Restore sets it aside.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridshift.play.model.context import Context
from gridshift.play.saves.backup_file import APP, OWN_PREFIXES, Entry, crc_of, is_own, parse
from gridshift.play.saves.fields import to_text
from gridshift.play.saves.record import FORMAT
from gridshift.play.saves.store import SET_ASIDE

if TYPE_CHECKING:
    from gridshift.play.contract.backup import BackupEnd, BackupFile, BackupPiece, BackupStart, Packed


def start(context: Context) -> BackupStart:
    packed: Packed = {"records": 0, "format": 1, "crc": 0, "set_aside": {}}
    return {"text": f'{{"app":"{APP}","records":{{', "packed": packed, "prefixes": list(OWN_PREFIXES)}


def pack(context: Context, texts: dict[str, str], packed: Packed) -> BackupPiece:
    pieces = []
    for key in filter(is_own, texts):
        record = None if key.startswith(SET_ASIDE) else parse(texts[key])
        if not isinstance(record, dict) or type(record.get("v")) is not int:
            packed["set_aside"].update([Entry(key, texts[key]).set_aside()])
            continue
        text = to_text(record)
        pieces.append(f"{',' if packed['records'] else ''}{to_text(key)}:{text}")
        packed["records"] += 1
        packed["crc"] += crc_of(key, text)
        # A record from a newer version must not make this version refuse the whole file.
        packed["format"] = max(packed["format"], min(record["v"], FORMAT))
    return {"text": "".join(pieces), "packed": packed}


def seal(context: Context, packed: Packed) -> BackupEnd:
    set_aside = packed["set_aside"]
    crc = packed["crc"] + sum(crc_of(key, to_text(text)) for key, text in set_aside.items())
    return {"text": f'}},"set_aside":{to_text(set_aside)},"v":{packed["format"]},"crc":{crc}}}'}


def export(context: Context) -> BackupFile:
    """Make the whole file in one command."""
    store, head = context.store, start(context)
    body = pack(context, {key: store.text(key) or "" for key in store.keys("")}, head["packed"])
    text = head["text"] + body["text"] + seal(context, body["packed"])["text"]
    return {"name": f"gridshift-{context.today.isoformat()}.json", "text": text}
