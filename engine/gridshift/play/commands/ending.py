"""The screen that ends a day: an emblem of its four marks, and what was special about it."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from gridshift.games.game import Game
from gridshift.play.model.context import Context
from gridshift.play.model.day import day_standing, ledgers_of, sent_prefixes
from gridshift.play.model.index import read_summary
from gridshift.play.model.place import daily_link, with_query
from gridshift.play.model.proving import prove_sent
from gridshift.play.model.standing import DayStanding
from gridshift.play.saves.index_records import DIGESTS
from gridshift.play.values.days import day_name, parse_day, week_to
from gridshift.play.values.scores import all_hard, best_of, board_mark, tell_mark
from gridshift.play.values.streaks import streak_on
from gridshift.play.views.day import day_kind, day_title, tell_streak
from gridshift.play.views.friends import friends_table
from gridshift.words import _, captioned, in_series, joined, ngettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import TextLink
    from gridshift.play.contract.today import BoardMark, EndingView


def ending(context: Context, day: str | None) -> EndingView:
    """Return how a day went. A future day gives today."""
    chosen = min(parse_day(day), context.today) if day else context.today
    context.store.load(*(f"{DIGESTS}{each}" for each in week_to(chosen)), *sent_prefixes(context, chosen))
    prove_sent(context, chosen)
    standing = day_standing(context, chosen)
    title = _title(standing, is_today=chosen == context.today)
    boards = [_board_mark(standing, game, chosen) for game in standing.games]
    remarks = _remarks(context, standing, chosen)
    return {
        "date": chosen.isoformat(),
        "day_name": day_name(chosen, context.today),
        "kind": day_kind(standing),
        "title": title,
        "boards": boards,
        "remarks": remarks,
        "spoken": joined(*map(sentence, [title, *(board["spoken"] for board in boards), *remarks])),
        "friends": friends_table(context, chosen),
        "can_share": bool(standing.solved),
        "again": _again(context, standing, chosen),
    }


def _title(standing: DayStanding, *, is_today: bool) -> str:
    if standing.perfect or not (standing.complete and standing.stars):
        return day_title(standing)
    if is_today:
        return ngettext("{count} star today", "{count} stars today", standing.stars)
    return ngettext("{count} star", "{count} stars", standing.stars)


def _board_mark(standing: DayStanding, game: Game[Any], day: date) -> BoardMark:
    scores = standing.wins.get(game.id, ())
    best, stars = best_of(scores), sum(score.perfect for score in scores)
    notes = [ngettext("{count} bonus star", "{count} bonus stars", stars - 1)] if stars > 1 else []
    notes += [_("with help")] if best and best.assisted else []
    notes += [_("hard mode")] if all_hard(scores) and not standing.hard else []
    told = _("solved") if best and best.assisted and not best.over else tell_mark(scores)
    return {
        "name": _(game.name),
        "link": daily_link(game, day),
        "mark": board_mark(scores),
        "stars": stars,
        "note": in_series(notes),
        "spoken": captioned(_(game.name), in_series([told, *notes])),
    }


def _remarks(context: Context, standing: DayStanding, day: date) -> list[str]:
    streak = streak_on(read_summary(context).runs, day)
    earlier = [day_standing(context, each) for each in week_to(day)[:-1]]
    to_beat = [(other.stars, other.bonus) for other in earlier if other.solved]
    is_best = bool(to_beat) and (standing.stars, standing.bonus) > max(to_beat)
    remarks = [(tell_streak(streak), streak), (_("Your best day in a week"), is_best)]
    return [text for text, applies in [*remarks, (_("Hard mode"), standing.hard)] if applies]


def _again(context: Context, standing: DayStanding, day: date) -> TextLink | None:
    """Choose what to play again: an unsolved board, a missing star, or a bonus. Skip helped goals."""
    if standing.unsolved:
        game = standing.unsolved[0]
        return {"text": _("Play {game}", game=_(game.name)), "link": daily_link(game, day)}
    chances = []
    for ledger in ledgers_of(context, standing.results):
        starred = {score.goal for score in standing.wins.get(ledger.game.id, ()) if score.perfect}
        goals = [goal for goal in ledger.game.rules.goals if goal not in starred | ledger.helped]
        goals.sort(key=lambda goal: ledger.best(goal) is None)
        chances += [(bool(starred), ledger.game, goal) for goal in goals[:1]]
    if not chances:
        return None
    is_bonus, game, goal = min(chances, key=lambda chance: chance[0])
    text = _("Try for a bonus star") if is_bonus else _("Try {game} again", game=_(game.name))
    return {"text": text, "link": with_query(daily_link(game, day), again=goal)}
