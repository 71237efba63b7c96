"""The settings, backups and chores."""

from typing import Any, TypeAlias, TypedDict

# The shell's types for these two are made from the fields of `saves.settings.Settings`.
SettingsView: TypeAlias = dict[str, Any]
SettingChanges: TypeAlias = dict[str, Any]


class BackupFile(TypedDict):
    name: str
    text: str


class RestoredCounts(TypedDict):
    """What was news to this device."""

    attempts: int
    scores: int
    others: int
    unreadable: int


class NextChore(TypedDict):
    next: int | None
