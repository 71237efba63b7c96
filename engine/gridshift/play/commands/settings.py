"""Reading and changing the settings."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.games import find_game
from gridshift.play.model.context import Context
from gridshift.play.saves.settings import Introduced, Settings

if TYPE_CHECKING:
    from gridshift.play.contract.protocol import Nothing
    from gridshift.play.contract.settings import SettingChanges, SettingsView


def read(context: Context) -> SettingsView:
    return context.settings.to_json()


def change(context: Context, changes: SettingChanges) -> SettingsView:
    before = context.settings
    after = Settings.from_json(before.to_json() | changes)
    after = replace(after, hard_spells=before.hard_spells + (after.hard and not before.hard))
    context.store.put(after)
    return read(context)


def introduce(context: Context, game: str) -> Nothing:
    """Stop offering a game's how-to."""
    context.store.put(Introduced(find_game(game)))
    return {}
