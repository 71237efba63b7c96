"""Views kept for the shell to paint before the engine has started. They are only ever a cache."""

from datetime import date
from typing import Any

from gridshift.games.game import Game
from gridshift.play.context import Context
from gridshift.play.days import DAY
from gridshift.play.saves.fields import Json, to_text

VIEWS = "view|"
DAYS_AHEAD = 7


def view_key(game: Game[Any], board: date | str) -> str:
    return f"{VIEWS}{game.id}|{board}"


def _opening(context: Context) -> str:
    return to_text({"build": context.build})[:-1] + ',"until":"'


def keep_view(context: Context, key: str, day: date | None, view: Json) -> None:
    until = max(context.today, day or context.today) + DAYS_AHEAD * DAY
    context.store.write(key, to_text({"build": context.build, "until": until.isoformat(), "view": view}))


def is_current(context: Context, key: str) -> bool:
    """Judged by the first few characters, to spare parsing every view."""
    text, opening = context.store.text(key) or "", _opening(context)
    return text.startswith(opening) and text[len(opening) : len(opening) + 10] >= context.today.isoformat()


def drop_views(context: Context, *, stale_only: bool = False) -> None:
    for key in context.store.keys(VIEWS):
        if not (stale_only and is_current(context, key)):
            context.store.write(key, None)
