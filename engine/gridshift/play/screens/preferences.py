"""Reading and changing the settings."""

from dataclasses import replace

from gridshift.games import find_game
from gridshift.play.context import Context
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.saves.settings import Introduced, Settings
from gridshift.play.saves.view_cache import drop_views


def read(context: Context) -> Json:
    return context.settings.to_json()


def change(context: Context, changes: Json) -> Json:
    before = context.settings
    after = Settings.from_json(Fields({**before.to_json(), **changes}))
    after = replace(after, hard_spells=before.hard_spells + (after.hard and not before.hard))
    context.store.put(after)
    if after.hard != before.hard:
        drop_views(context)
    return after.to_json()


def introduce(context: Context, game: str) -> Json:
    """Stop offering a game's how-to."""
    context.store.put(Introduced(find_game(game)))
    return {}
