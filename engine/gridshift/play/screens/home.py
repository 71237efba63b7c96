"""Today's screen, and the practice screen beside it."""

from gridshift.errors import InputError
from gridshift.games import GAMES, find_game
from gridshift.games.game import LEVELS
from gridshift.games.text import listed, quote
from gridshift.play.context import Context
from gridshift.play.days import DAY, day_name
from gridshift.play.dealing import daily, take_practice
from gridshift.play.ledger import Ledger
from gridshift.play.picture import grid_picture
from gridshift.play.place import Place
from gridshift.play.results import read_index, read_results, read_summary
from gridshift.play.saves.fields import Json
from gridshift.play.saves.index_records import UNFINISHED, Unfinished
from gridshift.play.screens.score_views import tell_progress
from gridshift.play.screens.table import daily_table
from gridshift.play.screens.table_view import keep_table_view
from gridshift.play.streaks import current_streak


def today(context: Context) -> Json:
    """The heading, and yesterday's games that a win today would still count for."""
    yesterday = context.today - DAY
    return {
        "day_name": day_name(context.today, context.today),
        "streak": current_streak(read_summary(context).runs, context.today),
        "unfinished": [
            {
                "text": f"Finish yesterday’s {result.game.name}",
                "link": Place(result.game, result.board, yesterday).link,
            }
            for result in read_results(context, yesterday.isoformat())
            if result.finishable
        ],
    }


def card(context: Context, game: str) -> Json:
    """One game at a time, so that each card appears as soon as its board is dealt."""
    return keep_table_view(daily_table(daily(context, find_game(game), context.today), context.today))


def practice(context: Context) -> Json:
    unfinished = []
    for pointer in read_index(context, Unfinished, UNFINISHED):
        ledger = Ledger(context, pointer.game, pointer.board)
        if attempt := ledger.latest(None):
            place = Place(pointer.game, pointer.board, level=attempt.level, size=attempt.size)
            unfinished.append(
                {
                    "link": place.link,
                    "text": f"{place.name(context.today)} · {tell_progress(ledger, attempt)}",
                    "picture": grid_picture(pointer.game, pointer.game.rules.grid(attempt.line.board)),
                }
            )
    sizes = {
        game.id: [{"size": size, "name": game.dealer.size_name(size)} for size in game.dealer.sizes]
        for game in GAMES.values()
    }
    pictures = {
        game.id: grid_picture(game, game.rules.grid(daily(context, game, context.today).start.board))
        for game in GAMES.values()
    }
    return {"levels": LEVELS, "sizes": sizes, "pictures": pictures, "unfinished": unfinished}


def new_board(context: Context, game: str, level: str, size: int | None) -> Json:
    if level not in LEVELS:
        raise InputError(f"There is no level {quote(level)}. The levels are {listed(list(LEVELS))}.")
    chosen, chosen_level = find_game(game), LEVELS[LEVELS.index(level)]
    ledger = take_practice(context, chosen, chosen_level, size)
    return {"link": Place(chosen, ledger.board, level=chosen_level, size=size).link}
