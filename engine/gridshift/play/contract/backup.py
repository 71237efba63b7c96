"""Making a backup, and restoring one."""

from typing import TypedDict


class Packed(TypedDict):
    """What the pages so far held. The shell only passes it on."""

    records: int
    format: int
    crc: int
    set_aside: dict[str, str]


class BackupEnd(TypedDict):
    text: str


class BackupPiece(BackupEnd):
    packed: Packed


class BackupStart(BackupPiece):
    prefixes: list[str]


class BackupFile(TypedDict):
    name: str
    text: str


class RestoredCounts(TypedDict):
    """What was news to this device."""

    attempts: int
    scores: int
    others: int
    unreadable: int


class Restoring(TypedDict):
    """How far a restore has come. The shell only passes it on."""

    file: str
    """Names the search that read the file."""
    slices_done: int
    counts: RestoredCounts


class RestoreStep(TypedDict):
    state: Restoring
    reads: list[str]
    """Prefixes that the next step is known to need."""
    percent: int
    say: str | None
    """The outcome, after the last step."""
