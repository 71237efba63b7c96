"""Restoring a backup, in steps that are each short enough for a move to wait for.

The shell calls `admit` and `inspect`, then `merge` on each slice of the records, holding its writes back.
Only when every slice has passed does it call `begin`, store the slices one by one, and call `finish`.
An unedited file cannot be refused, so its slices are stored as they pass.
A slice's writes include its index records, so a restore can stop after any slice.
"""

from __future__ import annotations

import json
from collections import defaultdict
from typing import TYPE_CHECKING, Any, TypeAlias

from gridshift.errors import InputError
from gridshift.games import search
from gridshift.games.text import counted, listed
from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.merging import merge_attempt, merge_other
from gridshift.play.model.unfinished import finished_since
from gridshift.play.saves.backup_file import (
    CUT_SHORT,
    MAX_BACKUP_BYTES,
    TOO_LARGE,
    Entry,
    NotRestored,
    check_file,
    kind_of,
)
from gridshift.play.saves.board_records import Attempt, Received
from gridshift.play.saves.opened_records import OpenedBoard
from gridshift.play.saves.store import SET_ASIDE

if TYPE_CHECKING:
    from gridshift.play.contract.protocol import Nothing, Said
    from gridshift.play.contract.settings import RestoredCounts

Played: TypeAlias = tuple[Entry, Attempt | Received]


def admit(context: Context, size: int) -> Nothing:
    """Refuse an oversized file before the shell reads it."""
    if size > MAX_BACKUP_BYTES:
        raise NotRestored(TOO_LARGE)
    return {}


def inspect(context: Context, outline: str, opening: str, all_text: bool) -> Nothing:
    """Refuse a file that is no backup. `outline` is its JSON with the records left out, or `null`."""
    check_file(json.loads(outline), opening, all_text=all_text)
    return {}


def merge(
    context: Context, records: dict[str, str], set_aside: dict[str, Any], unedited: bool
) -> RestoredCounts:
    """Merge some of a backup's records, which hold all that it has of their boards.

    A bad record refuses the file, unless the file is `unedited` since it was copied from storage. Then the
    damage was there before the backup, and must not cost the player the rest.
    """
    if not all(key.startswith(SET_ASIDE) and isinstance(text, str) for key, text in set_aside.items()):
        raise NotRestored(CUT_SHORT)
    if not unedited and any(key.startswith(SET_ASIDE) for key in records):
        raise NotRestored(CUT_SHORT)
    context.store.load(*records, *set_aside)
    news = [Entry(key, text) for key, text in records.items() if context.store.text(key) != text]
    own = [entry for entry in news if kind_of(entry.original_key) or not unedited]
    return Merge(context, unedited).run([*own, *map(Entry._make, set_aside.items())])


class Merge:
    def __init__(self, context: Context, unedited: bool) -> None:
        self.context = context
        self.unedited = unedited
        self.counts: RestoredCounts = {"attempts": 0, "scores": 0, "others": 0, "unreadable": 0}

    def run(self, entries: list[Entry]) -> RestoredCounts:
        store = self.context.store
        boards: dict[tuple[str, str], list[Played]] = defaultdict(list)
        others = []
        for entry in entries:
            try:
                record = entry.record()
            except InputError as error:
                self.reject(entry, error)
                continue
            if isinstance(record, Attempt | Received):
                game, board = record.line.game, record.line.start_text
                boards[game.id, board].append((entry, record))
            else:
                others.append(record)
        for games in boards.values():
            self.board(games)
        for record in others:
            if not (isinstance(record, OpenedBoard) and finished_since(self.context, record)):
                self.counts["others"] += merge_other(store, record)
        return self.counts

    def board(self, games: list[Played]) -> None:
        """Merge the games of one board."""
        start = games[0][1].line
        ledger = Ledger(self.context, start.game, start.start_text)
        if ledger.game.spare_moves is not None and ledger.solutions is None:
            # A budget is part of the rules. Its search is short, and slicing it would start the merge again.
            ledger.keep_proof(search.finish(ledger.game.solve(ledger.start.board)))
        local_ids, budget, attempts = {attempt.id for attempt in ledger.attempts}, ledger.budget, 0
        for entry, record in games:
            if budget is not None and len(record.line.moves) > budget:
                self.reject(entry, InputError("It goes over its board's budget."))
            elif isinstance(record, Attempt):
                attempts += merge_attempt(ledger, record, local_ids)
            else:
                self.counts["scores"] += ledger.receive(record)
        self.counts["attempts"] += attempts

    def reject(self, entry: Entry, cause: InputError) -> None:
        """Keep a record that cannot be read aside, or refuse the file."""
        if not (self.unedited or entry.key.startswith(SET_ASIDE)):
            raise NotRestored(f"Something saved in it has been damaged or edited. {cause}")
        key, text = entry.set_aside()
        if self.context.store.text(key) is None:
            self.context.store.write(key, text)
            self.counts["unreadable"] += 1


def begin(context: Context) -> Nothing:
    """Do nothing. Other programs may still send this command."""
    return {}


def finish(context: Context, counts: RestoredCounts) -> Said:
    """`counts` are those of every slice, added up."""
    if not any(counts.values()):
        return {"say": "Everything in that backup is already here."}
    nouns = {"attempt": counts["attempts"], "received score": counts["scores"]}
    restored = listed([counted(count, noun) for noun, count in nouns.items() if count])
    say = f"Restored {restored or 'the backup'}."
    if unreadable := counts["unreadable"]:
        say += f" Set aside, as damaged or from a newer version: {counted(unreadable, 'saved item')}."
    return {"say": say}
