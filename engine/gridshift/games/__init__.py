"""The registry: one line a game."""

from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games.colour_sort import COLOUR_SORT
from gridshift.games.game import Game
from gridshift.games.node_shift import NODE_SHIFT
from gridshift.games.tap_grid import LIGHT_GRID, SHAPE_SHIFT
from gridshift.words import _, in_series

GAMES: dict[str, Game[Any]] = {game.id: game for game in (NODE_SHIFT, SHAPE_SHIFT, LIGHT_GRID, COLOUR_SORT)}
DAILY_SINCE = {game.id: date.min for game in (NODE_SHIFT, SHAPE_SHIFT, LIGHT_GRID, COLOUR_SORT)}
"""From this date on, a day is complete only with the game's daily. A new game gets its release date."""


def find_game(game_id: str) -> Game[Any]:
    """Return the game with this id, in any letter case. Raises InputError."""
    try:
        return GAMES[game_id.strip().lower()]
    except KeyError:
        raise InputError(
            _(
                "There is no game {typed}. The games are {ids}.",
                typed=repr(game_id[:40]),
                ids=in_series(list(GAMES)),
            )
        ) from None
