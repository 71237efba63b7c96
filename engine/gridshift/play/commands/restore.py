"""Restoring a backup, in steps that are each short enough for a move to wait for.

The shell calls `admit` and `open_file`, then `step` until that gives the outcome. A search reads and checks
the whole file before the first step stores anything. Each step merges one slice, with what is derived from
it, so a restore can stop after any step.
"""

from __future__ import annotations

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from gridshift.errors import InputError, SearchGaveUp
from gridshift.games import search
from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.merging import merge_attempts, merge_other
from gridshift.play.model.searches import SearchPending
from gridshift.play.model.unfinished import finished_since
from gridshift.play.saves.backup_file import (
    CHOOSE_ANOTHER,
    MAX_BACKUP_BYTES,
    UNREADABLE_LETTER,
    Backup,
    Entry,
    NotRestored,
    check_file,
    entries_of,
    not_a_backup,
    prefix_of,
    read_file,
)
from gridshift.play.saves.board_records import Attempt, GivenUp, Received
from gridshift.play.saves.index_records import SUMMARY_KEY
from gridshift.play.saves.opened_records import OpenedBoard
from gridshift.play.saves.store import SET_ASIDE, Store
from gridshift.words import _, joined, ngettext

if TYPE_CHECKING:
    from gridshift.play.contract.backup import RestoredCounts, RestoreStep, Restoring
    from gridshift.play.contract.protocol import Nothing, Said

Played: TypeAlias = tuple[Entry, Attempt | Received]


def admit(context: Context, size: int, opening: str = "{") -> Nothing:
    """Refuse a file by its size or its first characters, before the shell reads it all."""
    if size > MAX_BACKUP_BYTES:
        raise NotRestored(_("A backup is at most 50 MB, and this file is larger."), _(CHOOSE_ANOTHER))
    if opening.lstrip("\ufeff \t\r\n")[:1] not in ("{", ""):
        # The last character may have been cut in two.
        raise not_a_backup(opening, all_text=UNREADABLE_LETTER not in opening[:-1])
    return {}


def open_file(context: Context, text: str) -> RestoreStep:
    """Start the search that reads a file. The first step waits for it, so the text is sent only once."""
    name = f"backup {context.seed}"
    with suppress(SearchPending):
        context.searches.result(name, lambda: checked(context, text))
    state: Restoring = {"file": name, "slices_done": 0, "counts": no_counts()}
    return {"state": state, "reads": [], "percent": 0, "say": None}


def checked(context: Context, text: str) -> search.Search[Backup]:
    """Read a file. If it was edited, try each slice on an empty device, where a bad record refuses it."""
    try:
        backup = yield from read_file(text)
        for entries in () if backup.unedited else backup.slices:
            empty_device = replace(context, store=Store({"": {}}), changed_boards={})
            Merge(empty_device, False, no_counts()).run(entries)
            yield len(entries)
    except NotRestored as refusal:
        raise SearchGaveUp(str(refusal)) from None
    return backup


def step(context: Context, state: Restoring) -> RestoreStep:
    def engine_was_restarted() -> NoReturn:
        raise InputError(_("The restore was interrupted. Restore the file again to bring back the rest."))

    backup: Backup = context.searches.result(state["file"], engine_was_restarted)
    done, counts = state["slices_done"], state["counts"]
    if done == len(backup.slices):
        say = finish(context, counts)["say"]
        # The search's result outlives the restore, and must not keep the file in memory.
        backup.slices[:] = [[]] * done
        return {"state": state, "reads": [], "percent": 100, "say": say}
    Merge(context, backup.unedited, counts).run(backup.slices[done])
    state["slices_done"] = done = done + 1
    reads = prefixes_of(backup.slices[done]) if done < len(backup.slices) else []
    return {"state": state, "reads": reads, "percent": 100 * done // len(backup.slices), "say": None}


def restore(context: Context, text: str) -> Said:
    """Restore a whole file in one command."""
    admit(context, len(text))
    context.store.load("")
    backup = search.finish(read_file(text))
    entries = [entry for entries in backup.slices for entry in entries]
    return finish(context, Merge(context, backup.unedited, no_counts()).run(entries))


def inspect(context: Context, outline: str, opening: str, all_text: bool) -> Nothing:
    """Refuse a file that is no backup. `outline` is its JSON with the records left out, or `null`."""
    check_file(json.loads(outline), opening, all_text=all_text)
    return {}


def merge(
    context: Context, records: dict[str, str], set_aside: dict[str, Any], unedited: bool
) -> RestoredCounts:
    """Merge texts that come from no file, such as the writes that had to wait for storage."""
    return Merge(context, unedited, no_counts()).run(entries_of(records, set_aside, unedited=unedited))


def no_counts() -> RestoredCounts:
    return {"attempts": 0, "scores": 0, "others": 0, "unreadable": 0}


def prefixes_of(entries: list[Entry]) -> list[str]:
    """Return all that merging these entries reads, so that a step need not be sent twice."""
    boards = tuple(dict.fromkeys(map(prefix_of, entries)))
    return [SUMMARY_KEY, *boards, *(entry.key for entry in entries if not entry.key.startswith(boards))]


class Merge:
    """Merges entries into the store, and adds to `counts` what this device lacked.

    A bad record refuses the file, unless the file is `unedited`. Then the damage was in storage before the
    backup was made, and must not cost the player the rest.
    """

    def __init__(self, context: Context, unedited: bool, counts: RestoredCounts) -> None:
        self.context = context
        self.unedited = unedited
        self.counts = counts

    def run(self, entries: list[Entry]) -> RestoredCounts:
        store = self.context.store
        store.load(*prefixes_of(entries))
        boards: dict[tuple[str, str], list[Played]] = defaultdict(list)
        others = []
        for entry in entries:
            if store.text(entry.key) == entry.text and not entry.key.startswith(SET_ASIDE):
                continue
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
            if isinstance(record, GivenUp):
                Ledger(self.context, record.game, record.board).give_up()
                self.counts["others"] += 1
            elif not (isinstance(record, OpenedBoard) and finished_since(self.context, record)):
                self.counts["others"] += merge_other(store, record)
        return self.counts

    def board(self, games: list[Played]) -> None:
        """Merge the games of one board."""
        start = games[0][1].line
        ledger = Ledger(self.context, start.game, start.start_text)
        if ledger.game.spare_moves is not None and ledger.solutions is None:
            # The budget needs the optimum. That search is short, and pausing it would restart the merge.
            ledger.keep_proof(search.finish(ledger.game.solve(ledger.start.board)))
        budget, attempts = ledger.budget, []
        for entry, record in games:
            if budget is not None and len(record.line.moves) > budget:
                self.reject(entry, InputError(_("It goes over its board's budget.")))
            elif isinstance(record, Attempt):
                attempts.append(record)
            else:
                self.counts["scores"] += ledger.receive(record)
        self.counts["attempts"] += merge_attempts(ledger, attempts)

    def reject(self, entry: Entry, cause: InputError) -> None:
        """Keep a record that cannot be read aside, or refuse the file."""
        if not (self.unedited or entry.key.startswith(SET_ASIDE)):
            raise NotRestored(_("Something saved in it has been damaged or edited."), str(cause))
        key, text = entry.set_aside()
        if self.context.store.text(key) is None:
            self.context.store.write(key, text)
            self.counts["unreadable"] += 1


def begin(context: Context) -> Nothing:
    """Do nothing. The command was released, so other programs may send it."""
    return {}


def finish(context: Context, counts: RestoredCounts) -> Said:
    """Say what was restored. `counts` are those of every slice, added up."""
    if not any(counts.values()):
        return {"say": _("Everything in that backup is already here.")}
    attempts, scores, unreadable = counts["attempts"], counts["scores"], counts["unreadable"]
    said = []
    if attempts:
        said.append(ngettext("Restored {count} attempt.", "Restored {count} attempts.", attempts))
    if scores:
        said.append(ngettext("Restored {count} received score.", "Restored {count} received scores.", scores))
    if not said:
        said.append(_("Restored the backup."))
    if unreadable:
        said.append(
            ngettext(
                "Set aside, as damaged or from a newer version: {count} saved item.",
                "Set aside, as damaged or from a newer version: {count} saved items.",
                unreadable,
            )
        )
    return {"say": joined(*said)}
