"""The settings and the chores."""

from typing import Any, TypeAlias, TypedDict

# The shell's types for these two are made from the fields of `saves.settings.Settings`.
SettingsView: TypeAlias = dict[str, Any]
SettingChanges: TypeAlias = dict[str, Any]


class NextChore(TypedDict):
    next: int | None


class CalendarFile(TypedDict):
    name: str
    text: str
