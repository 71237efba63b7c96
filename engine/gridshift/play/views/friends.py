"""The table of the player and their friends: one day's marks, and the week's stars."""

from __future__ import annotations

from collections import defaultdict
from datetime import date
from typing import TYPE_CHECKING, TypeAlias

from gridshift.games import GAMES
from gridshift.play.model.context import Context
from gridshift.play.model.day import day_standing, sent_around
from gridshift.play.model.friends import Friends
from gridshift.play.saves.index_records import DIGESTS
from gridshift.play.values.days import week_to
from gridshift.play.values.names import sender_label
from gridshift.play.values.scores import Score, board_mark, count_stars, tell_mark
from gridshift.words import _, pgettext

if TYPE_CHECKING:
    from gridshift.play.contract.friends import FriendRow, FriendsTable

Wins: TypeAlias = dict[tuple[date, str], tuple[Score, ...]]
"""One player's scores, by the date and the game's id."""


def friends_table(context: Context, day: date) -> FriendsTable | None:
    """Return None unless a friend has sent scores for the week that ends with this day, or a day ahead."""
    digests, friends = sent_around(context, day), Friends(context)
    by_friend: dict[str, Wins] = defaultdict(lambda: defaultdict(tuple))
    for digest in digests:
        for sender, score in digest.sent:
            if (friend := friends.shown_as(sender)) is not None:
                by_friend[friend][digest.day, digest.game.id] += (score,)
    if not by_friend:
        return None
    week = week_to(day)
    context.store.load(*(f"{DIGESTS}{each}" for each in week))
    own = {(each, game): won for each in week for game, won in day_standing(context, each).wins.items()}
    rows = [_row(sender_label(friend), wins, day, you=False) for friend, wins in by_friend.items()]
    rows.sort(key=lambda row: (-row["week"], row["name"].casefold(), row["name"]))
    return {
        "columns": [{"game": game.id, "name": _(game.name)} for game in GAMES.values()],
        "rows": [_row(pgettext("the player, in a table of friends", "You"), own, day, you=True), *rows],
    }


def _row(name: str, wins: Wins, day: date, *, you: bool) -> FriendRow:
    boards = [wins.get((day, game), ()) for game in GAMES]
    return {
        "name": name,
        "you": you,
        "marks": [{"symbol": board_mark(scores), "spoken": tell_mark(scores)} for scores in boards],
        "week": count_stars(scores for (each, _game), scores in wins.items() if each <= day),
    }
