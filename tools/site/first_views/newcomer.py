"""What the engine shows a player who has saved nothing, got by running its real commands.

Each function returns replies by the key that `fromSite` in web/src/storage/views.js looks up: `DAY|LINK`.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from gridshift.games.game import Game, Solutions
from gridshift.games.path import path_of
from gridshift.games.search import Search, finish
from gridshift.play.commands import lesson, settings, table, today
from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.newcomer import FIRST_LEVELS
from gridshift.play.model.place import TODAY_LINK
from gridshift.play.model.searches import Searches
from gridshift.play.saves.index_records import Dealt
from gridshift.play.saves.store import Store
from tools.site.first_views.dailies import FIRST_DAY

T = TypeVar("T")


class Unsliced(Searches):
    def result(self, name: str, start: Callable[[], Search[T]]) -> T:
        return finish(start())


def newcomer(day: date = FIRST_DAY) -> Context:
    return Context(Store({"": {}}), Unsliced(), day, seed="", build="", agreed=False)


def newcomer_on(day: date, boards: dict[Game[Any], tuple[str, Solutions]]) -> Context:
    """Return a newcomer for whom that day's boards are already dealt and proven."""
    context = newcomer(day)
    for game, (board, solutions) in boards.items():
        context.store.put(Dealt(game, day.isoformat(), board))
        Ledger(context, game, board).keep_proof(solutions)
    return context


def day_replies(context: Context) -> dict[str, Any]:
    """Return Today's panel, and each game's daily."""
    day = context.today
    cards = {f"{day}|{card['link']}": card for card in today.keep_cards(context)}
    return {f"{day}|{TODAY_LINK}": today.day_view(context), **cards}


def lesson_replies(game: Game[Any], examples: list[dict[str, str]]) -> dict[str, Any]:
    """Return a game's first levels, and each example as it opens and after each of its moves."""
    context, replies = newcomer(), dict[str, Any]()
    for level in path_of(game.id).levels[:FIRST_LEVELS]:
        view = table.open_board(context, {"game": game.id, "path_level": level.number})["view"]
        replies[f"|{view['link']}"] = view
    for example in examples:
        steps = [lesson.open_lesson(context, game.id, example["board"], example["code"])]
        for _ in range(steps[0]["view"]["example_length"]):
            steps.append(lesson.act(context, steps[-1]["state"], {"kind": "example"}))
        link = f"#/{game.id}/how-to?board={example['board']}&code={example['code']}"
        replies[f"|{link}"] = {"steps": steps, "speed": settings.read(context)["speed"]}
    return replies
