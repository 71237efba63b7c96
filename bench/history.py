"""Years of saved play, made by really playing them."""

import json
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta

from gridshift.games import GAMES
from gridshift.play.commands import table
from gridshift.play.model.context import Context
from gridshift.play.model.dealing import daily
from gridshift.play.saves.record import FORMAT
from gridshift.play.saves.store import Store
from gridshift.play.views.cache import KEPT
from tools.site.first_views.newcomer import Unsliced
from tools.workspace import ROOT

LAST_DAY = date(2026, 12, 24)


def play_day(day: date) -> dict[str, str]:
    """Return the records of winning every goal of every game on that day."""
    store = Store({"": {}})
    for game in GAMES.values():
        context = Context(store, Unsliced(), day, f"{day} {game.id}", "bench", agreed=False)
        state = table.open_board(context, {"game": game.id, "date": day.isoformat()})["state"]
        for goal, moves in daily(context, game, day).prove().items():
            context = Context(store, Unsliced(), day, f"{day} {goal}", "bench", agreed=False)
            state = table.act(context, state, {"kind": "reset"})["state"]
            state = table.act(context, state, {"kind": "type", "text": " ".join(moves or ())})["state"]
    # One day's index is not the history's, so the app is left to build its own.
    return {key: store.text(key) or "" for key in store.keys("") if not key.startswith((KEPT, "index|"))}


def play_years(years: int) -> dict[str, str]:
    """Return the records of someone who did that on six days of each week."""
    days = [LAST_DAY - timedelta(ago) for ago in reversed(range(365 * years)) if ago % 7 != 6]
    with ProcessPoolExecutor() as pool:
        return {
            key: text for records in pool.map(play_day, days, chunksize=20) for key, text in records.items()
        }


def saved_years(years: int) -> dict[str, str]:
    """As `play_years`, which takes minutes, so it is kept."""
    kept = ROOT / ".tools" / "bench" / f"format-{FORMAT}-years-{years}.json"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(play_years(years)), encoding="utf-8")
    records: dict[str, str] = json.loads(kept.read_text(encoding="utf-8"))
    return records
