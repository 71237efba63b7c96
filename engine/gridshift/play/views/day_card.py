"""A day's results as a card for a chat. It gives counts of moves, and never a move."""

from datetime import date
from typing import Any

from gridshift.games.game import Game
from gridshift.play.model.standing import DayStanding
from gridshift.play.values.days import day_name
from gridshift.play.values.scores import Score, all_hard, best_of, tell_mark
from gridshift.play.views.day import tell_stars, tell_streak
from gridshift.words import _, captioned, in_groups, in_series, joined, sentence

APP_NAME = "Gridshift"
"""The same in every language, so that a pasted message is recognised by it."""
LONGEST_CARD = 239


def day_card(standing: DayStanding, day: date, streak: int, *, words: bool) -> str:
    """Return a row of symbols, a heading, a line for each game, and the day's totals.

    With `words` there is no symbol. A card that would be too long gives only each board's mark.
    """
    heading = in_series([APP_NAME, day_name(day, day)])
    totals = [_("A perfect day") if standing.perfect else tell_stars(standing)[0]]
    totals += [_("Hard mode")] * standing.hard + [tell_streak(streak)] * bool(streak)
    row = "".join(_symbol(standing.wins.get(game.id, ())) for game in standing.games)
    for brief in (False, True):
        lines = [heading, *(_game_line(standing, game, words=words, brief=brief) for game in standing.games)]
        if words:
            # A voice runs lines together unless they end in a full stop.
            card = "\n".join([*map(sentence, lines), joined(*map(sentence, totals))])
        else:
            card = "\n".join([row, *lines, " · ".join(totals) + " 🏆" * standing.perfect])
        # Chats count an emoji as two characters.
        if len(card.encode("utf-16-le")) // 2 <= LONGEST_CARD:
            break
    return card


def _symbol(scores: tuple[Score, ...]) -> str:
    """Return one of three emoji that differ in shape, and are old enough for every device."""
    return "⭐" if any(score.perfect for score in scores) else "✅" if scores else "⬜"


def _game_line(standing: DayStanding, game: Game[Any], *, words: bool, brief: bool) -> str:
    scores, several = standing.wins.get(game.id, ()), len(game.rules.goals) > 1
    best = best_of(scores)
    if best is None:
        return captioned(_(game.name), _("not yet"))
    if brief:
        # Translators: a win with help, on a card that has little room.
        helped = [_("helped")] if best.assisted and best.over else []
        return captioned(_(game.name), in_series([tell_mark(scores), *helped]))
    wins = [
        joined(game.narrator.goal_name(score.goal) if several else None, _win(score, words=words))
        for score in scores
    ]
    wins += [_("hard mode")] if all_hard(scores) and not standing.hard else []
    return captioned(_(game.name), in_groups(wins) if words else in_series(wins))


def _win(score: Score, *, words: bool) -> str:
    moves, with_help = str(score.moves), _("with help") * score.assisted
    if not words:
        return joined(moves, f"(+{score.over})" if score.over else None, "★" * score.perfect, with_help)
    if score.perfect:
        return _("perfect in {moves}", moves=moves)
    return in_series([*filter(None, [moves, tell_mark([score]) if score.over else "", with_help])])
