"""A day's results as a card for a chat. It gives counts of moves, and never a move."""

from datetime import date
from typing import Any, Literal, TypeAlias

from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.play.model.standing import DayStanding
from gridshift.play.values.days import day_name
from gridshift.play.values.scores import Score
from gridshift.play.views.day import day_title
from gridshift.words import _, captioned, in_groups, in_series, joined, ngettext, sentence

Style: TypeAlias = Literal["symbols", "words", "few words"]

APP_NAME = "Gridshift"
"""The same in every language, so that a pasted message is recognised by it."""
LONGEST_CARD = 239


def day_card(standing: DayStanding, day: date, streak: int, *, words: bool) -> str:
    card = _card(standing, day, streak, "words" if words else "symbols")
    # Chats count an emoji as two characters.
    fits = len(card.encode("utf-16-le")) // 2 <= LONGEST_CARD
    return card if fits else _card(standing, day, streak, "few words")


def _card(standing: DayStanding, day: date, streak: int, style: Style) -> str:
    scores = {result.game.id: result.scores for result in standing.results}
    lines = [in_series([APP_NAME, day_name(day, day)])]
    lines += [_game_line(game, scores.get(game.id, ()), style) for game in GAMES.values()]
    if style == "words":
        # A voice runs lines together unless they end in a full stop.
        lines = [sentence(line) for line in lines]
    return "\n".join(filter(None, [*lines, _ending(standing, streak, style)]))


def _game_line(game: Game[Any], scores: tuple[Score, ...], style: Style) -> str:
    several = len(game.rules.goals) > 1
    wins = [
        joined(game.narrator.goal_name(score.goal) if several else None, _win(score, style))
        for score in scores
    ]
    listed = in_series(wins) if style == "symbols" else in_groups(wins)
    return captioned(_(game.name), listed or _("not yet"))


def _win(score: Score, style: Style) -> str:
    moves, with_help = str(score.moves), _("with help") * score.assisted
    if style == "symbols":
        return joined(moves, f"(+{score.over})" if score.over else None, "★" * score.perfect, with_help)
    # Translators: moves more than the best possible, on a card that has little room.
    over = _("{moves} over", moves=score.over) if score.over else ""
    if style == "few words":
        # Translators: the number of moves in a win, on a card that has little room.
        count = over or _("in {moves}", moves=moves)
        return _("perfect") if score.perfect else joined(count, _("helped") * score.assisted)
    if score.perfect:
        return _("perfect in {moves}", moves=moves)
    return in_series([*filter(None, [moves, over, with_help])])


def _ending(standing: DayStanding, streak: int, style: Style) -> str:
    verdict = day_title(standing) if standing.complete else ""
    days = ngettext("{count}-day streak", "{count}-day streak", streak) if streak else ""
    labels = [*filter(None, [verdict, days])]
    if style == "words":
        return joined(*map(sentence, labels))
    if style == "few words":
        return days
    # An emoji only decorates the end of a line, since not every device can draw one.
    return " · ".join(labels) + (" 🏆" if standing.perfect else " 🔥" * bool(streak))
