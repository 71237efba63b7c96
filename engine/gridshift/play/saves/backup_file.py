"""What a backup file holds, how it is read, and why a file is refused. docs/saved-data.md gives its forms."""

import json
from binascii import crc32
from collections import defaultdict
from math import inf
from typing import Any, NamedTuple

from gridshift.errors import InputError
from gridshift.games.search import Search
from gridshift.play.saves.board_records import BOARDS, Attempt, GivenUp, Help, Received
from gridshift.play.saves.coach_records import Workings
from gridshift.play.saves.fields import to_text
from gridshift.play.saves.friend_records import Friend, Signature
from gridshift.play.saves.opened_records import OpenedBoard
from gridshift.play.saves.record import FORMAT, Record, decode
from gridshift.play.saves.settings import SETTINGS_KEY, Introduced, Settings
from gridshift.play.saves.store import SET_ASIDE, aside_key
from gridshift.words import N_, _, joined

APP = "gridshift"
MAX_BACKUP_BYTES = 50 * 1024 * 1024
KINDS: dict[str, type[Record]] = {
    "attempt": Attempt,
    "received": Received,
    "help": Help,
    "given-up": GivenUp,
    "workings": Workings,
    SETTINGS_KEY: Settings,
    "introduced": Introduced,
    "opened": OpenedBoard,
    "friend": Friend,
    "signature": Signature,
}
"""The player's own records, which cannot be made again."""

OWN_PREFIXES = (SET_ASIDE, BOARDS, *KINDS)
"""The key of every record that belongs in a backup begins with one of these."""

UNREADABLE_LETTER = "\ufffd"
"""The browser puts this in place of bytes that are not text. Gridshift never writes it unescaped."""
OPENING_LENGTH = 200
SLICE_CHARACTERS = 10_000
"""About 30 attempts, which are replayed in a small part of the time that a move may wait."""

CHOOSE_ANOTHER = N_("Choose a file made by Back up. Its name begins with “gridshift”.")
CUT_SHORT = N_("The backup is cut short or damaged. Copy it again, or make a new one.")


class NotRestored(InputError):
    def __init__(self, *causes: str) -> None:
        super().__init__(joined(_("That file was not restored, and nothing was changed."), *causes))


class Entry(NamedTuple):
    """A record's key and its text, as in storage."""

    key: str
    text: str

    def set_aside(self) -> "Entry":
        if self.key.startswith(SET_ASIDE):
            return self
        return Entry(aside_key(self.key, self.text), self.text)

    @property
    def original_key(self) -> str:
        """The key that the record had before it was set aside."""
        if self.key.startswith(SET_ASIDE):
            return self.key.removeprefix(SET_ASIDE).rpartition("|")[0]
        return self.key

    def record(self) -> Record:
        """Decode the record, which replays its moves. Raises InputError."""
        key = self.original_key
        kind = kind_of(key)
        record = decode(kind, self.text, key) if kind else None
        if record is None or record.key != key:
            raise InputError(_("It does not match its key."))
        return record


class Backup(NamedTuple):
    slices: list[list[Entry]]
    """Each slice holds all that the file has of some boards."""
    unedited: bool
    """Whether the records are as they were in storage, so that any damage is older than the file."""


def kind_of(key: str) -> type[Record] | None:
    """Return the kind of record that a key holds, if it is the player's own."""
    parts = key.split("|")
    return KINDS.get(parts[3] if key.startswith(BOARDS) and len(parts) > 3 else parts[0])


def parse(text: str) -> Any:
    """Return the value of a JSON text, or None if the text is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def crc_of(key: str, text: str) -> int:
    """Return one record's share of a file's `crc`, which shows an edit but cannot stop a forger."""
    return crc32(f"{key}{text}".encode(errors="replace"))


def second_release_hash(key: str, text: str) -> int:
    """Return one record's share of the second release's `checksum`: FNV-1a over JavaScript's JSON."""

    def numbers_first(pairs: list[tuple[str, object]]) -> dict[str, object]:
        return dict(sorted(pairs, key=lambda pair: float(pair[0]) if pair[0].isdecimal() else inf))

    value = json.loads(text, object_pairs_hook=numbers_first)
    text = key + json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    total = 0x811C9DC5
    for unit in memoryview(text.encode("utf-16-le", "surrogatepass")).cast("H"):
        total = (total ^ unit) * 0x01000193 & 0xFFFFFFFF
    return total


def not_a_backup(opening: str, *, all_text: bool) -> NotRestored:
    if not all_text:
        cause = _("It is not a Gridshift backup, but another kind of file, such as a photo.")
    else:
        cause = _("It is not a Gridshift backup.") if opening.strip() else _("The file is empty.")
    return NotRestored(cause, _(CHOOSE_ANOTHER))


def check_file(parsed: object, opening: str, *, all_text: bool) -> None:
    """Check everything but the records themselves. Raises NotRestored.

    `parsed` is None if the file is not JSON, and `all_text` is whether every byte was read as text.
    """
    if not isinstance(parsed, dict) or parsed.get("app") != APP:
        if parsed is None and opening.lstrip().startswith("{") and f'"{APP}"' in opening:
            raise NotRestored(_(CUT_SHORT))
        raise not_a_backup(opening, all_text=all_text)
    if not all_text:
        raise NotRestored(
            _("Another program saved this backup in a way that spoils accented letters, as in a name."),
            _("Use the original file, or save this one again as UTF-8."),
        )
    version = parsed.get("v")
    if type(version) is int and version > FORMAT:
        raise NotRestored(_("It is from a newer version of Gridshift. Update, then try again."))
    parts = ("dump",) if "dump" in parsed else ("records", "set_aside")
    has_version = "dump" in parsed or (type(version) is int and version >= 0)
    if not has_version or not all(isinstance(parsed.get(part), dict) for part in parts):
        raise NotRestored(_(CUT_SHORT))


def entries_of(records: dict[str, Any], set_aside: dict[str, Any], *, unedited: bool) -> list[Entry]:
    """Return what is to be merged. Raises NotRestored.

    A text from storage that is not the player's own, such as a proof, is left out. In an edited file it is
    kept, so that it refuses the file.
    """
    misplaced = any(not key.startswith(SET_ASIDE) for key in set_aside) or (
        not unedited and any(key.startswith(SET_ASIDE) for key in records)
    )
    entries = [Entry(key, text) for key, text in (records | set_aside).items()]
    if misplaced or not all(isinstance(entry.text, str) for entry in entries):
        raise NotRestored(_(CUT_SHORT))
    return [entry for entry in entries if is_own(entry.key) or not unedited]


def is_own(key: str) -> bool:
    return key.startswith(SET_ASIDE) or kind_of(key) is not None


def prefix_of(entry: Entry) -> str:
    """Return the prefix of the board that an entry is about, or else the entry's key."""
    parts = entry.original_key.split("|")
    return f"{BOARDS}{parts[1]}|{parts[2]}|" if len(parts) > 3 else entry.key


def in_slices(entries: list[Entry]) -> Search[list[list[Entry]]]:
    """Cut the entries into slices of whole boards, latest daily first, so that each touches few months."""
    boards: dict[str, list[Entry]] = defaultdict(list)
    dates: dict[str, str] = defaultdict(str)
    for entry in entries:
        board = prefix_of(entry)
        boards[board].append(entry)
        dates[board] = max(dates[board], entry.text.partition('"date":"')[2][:10])
        yield 1
    slices: list[list[Entry]] = [[]]
    size = 0
    for board in sorted(boards, key=dates.__getitem__, reverse=True):
        if size > SLICE_CHARACTERS:
            slices.append([])
            size = 0
        slices[-1] += boards[board]
        size += sum(len(entry.text) for entry in boards[board])
        yield 1
    return slices


def read_file(text: str) -> Search[Backup]:
    """Take a file apart, without judging its records. Raises NotRestored."""
    text = text.removeprefix("\ufeff")
    file = parse(text)
    check_file(file, text[:OPENING_LENGTH], all_text=UNREADABLE_LETTER not in text)
    if "dump" in file:
        return Backup((yield from in_slices(entries_of(file["dump"], {}, unedited=True))), unedited=True)
    field, hash_of = ("checksum", second_release_hash) if "checksum" in file else ("crc", crc_of)
    texts, total = {}, 0
    try:
        for key, value in [*file["records"].items(), *file["set_aside"].items()]:
            texts[key] = to_text(value)
            total += hash_of(key, texts[key])
            yield 1
    except RecursionError:
        raise NotRestored(_(CUT_SHORT)) from None
    unedited = total == file.get(field)
    entries = entries_of({key: texts[key] for key in file["records"]}, file["set_aside"], unedited=unedited)
    return Backup((yield from in_slices(entries)), unedited)
