"""The end of an attempt: how it went, what it achieved, and what to play next."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Literal

from gridshift.games.path import path_of
from gridshift.play.model.day import day_standing
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.newcomer import FIRST_LEVELS, first_level_link, is_returning
from gridshift.play.model.place import (
    TODAY_LINK,
    chapter_example_link,
    daily_link,
    drilled_idea,
    ending_link,
    level_link,
    next_puzzle_link,
    path_link,
)
from gridshift.play.model.table import Table
from gridshift.play.saves.board_records import Attempt
from gridshift.play.values.days import DAY
from gridshift.play.values.names import sender_label
from gridshift.play.values.origin import Daily, OnPath, Practice, SecondChance, Training
from gridshift.play.values.scores import Score
from gridshift.play.views.milestones import milestones
from gridshift.play.views.ranks import tell_new_rank
from gridshift.play.views.scores import attempt_name, holder
from gridshift.play.views.speech import tell_count
from gridshift.words import _, all_of, in_series, joined, ngettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import Figure, NextStep, ResultView

Tier = Literal["perfect", "optimal", "one_over", "solved", "other_goal", "lost"]


def result_view(table: Table) -> ResultView | None:
    ledger, attempt, game = table.ledger, table.attempt, table.ledger.game
    if not attempt.ended:
        return None
    tier, title, text = _verdict(table)
    won = tier not in ("lost", "other_goal")
    settings, today = ledger.context.settings, ledger.context.today
    other_goal = next_goal(ledger, attempt.won) if attempt.won and not table.place.goal else None
    rank = tell_new_rank(ledger.context, table.place) if isinstance(table.place.origin, Training) else None
    number = None if game.aided else sentence(attempt_name(attempt))
    time = _tell_time(ledger.workings.seconds) if settings.timer and ledger.workings.seconds else None
    later_star = _tell_later_star(ledger, attempt) if won else None
    return {
        "tier": tier,
        "title": title,
        "text": joined(text, later_star, _tell_rivals(ledger, attempt) if won else None, rank, number, time),
        "figures": _figures(table, won=won),
        "remark": joined(later_star if won else text, rank, number if attempt.number > 1 else None, time),
        "won": won,
        "perfect": tier == "perfect",
        "code": attempt.line.code if attempt.won else None,
        "moves": list(attempt.line.moves),
        "milestones": milestones(table) if won else [],
        "ends_today": table.place.day == today and day_standing(ledger.context, today).complete,
        "next_goal": other_goal,
        "next_steps": _next_steps(table, tier, other_goal),
        "review": table.place.review_link(attempt=attempt.id),
    }


def _tell_time(total: int) -> str:
    """Tell a time in seconds. No-break spaces keep each number beside its unit."""
    minutes, seconds = divmod(total, 60)
    if minutes:
        return _("Time: {minutes}\u00a0min {seconds}\u00a0s.", minutes=minutes, seconds=seconds)
    return _("Time: {seconds}\u00a0s.", seconds=seconds)


def _verdict(table: Table) -> tuple[Tier, str, str]:
    ledger, attempt, game = table.ledger, table.attempt, table.ledger.game
    if not attempt.won:
        moves = len(attempt.line.moves)
        title = game.gettext("Out of <move>s") if moves == ledger.budget else _("Stopped")
        return (
            "lost",
            title,
            game.ngettext("Not solved in {count} <move>.", "Not solved in {count} <move>s.", moves),
        )
    score, count = ledger.score(attempt), tell_count(attempt.line)
    if table.place.goal not in (None, score.goal):
        wanted = _("This puzzle asks for {goal}.", goal=game.narrator.goal_name(table.goal))
        return "other_goal", _(game.terms.other_goal_won), joined(count, wanted)
    text = joined(count, _tell_distance(score), _tell_marks(score))
    if score.over == 0:
        return ("perfect", _("Perfect"), text) if score.perfect else ("optimal", _("Solved with help"), text)
    if score.over is None:
        return "solved", _("Solved"), text
    # Translators: {victory} is a heading such as "All blue"; {count} is the moves beyond the fewest.
    title = ngettext(
        "{victory}, {count} over",
        "{victory}, {count} over",
        score.over,
        victory=game.narrator.victory(score.goal),
    )
    return "one_over" if score.over == 1 else "solved", title, text


def _figures(table: Table, *, won: bool) -> list[Figure]:
    """Return this attempt's score, the top score and the optimum, for the goal that was played for."""
    ledger, attempt = table.ledger, table.attempt
    goal = attempt.won if won and attempt.won else table.goal
    top, optimal = ledger.top(goal), ledger.optimal(goal)
    own, best = ledger.score(attempt) if won else None, ledger.score(top) if top else None

    def figure(name: str, score: Score | None, *notes: str) -> Figure:
        note = in_series([*filter(None, notes)])
        return {
            "name": name,
            "moves": score and score.moves,
            "perfect": bool(score and score.perfect),
            "note": note,
        }

    how = [f"+{own.over}" if own.over else "", *(own.conditions or own.marks)] if own else [_("not solved")]
    whose = [holder(top), _("with help") * top.assisted] if top else [_("nobody yet")]
    proof = _("not known yet") if optimal is None else _("proven")
    return [
        figure(_("You"), own, *how),
        figure(_("Top"), best, *whose),
        {"name": _("Optimal"), "moves": optimal, "perfect": False, "note": proof},
    ]


def _tell_distance(score: Score) -> str | None:
    if score.optimal is None:
        return None
    return (
        _("No shorter way exists.")
        if score.over == 0
        else _("It can be done in {moves}.", moves=score.optimal)
    )


def _tell_marks(score: Score) -> str:
    return joined(
        _("You had help, so no star.") if score.assisted else None, _("In hard mode.") if score.hard else None
    )


def _help_cost_the_star(ledger: Ledger, attempt: Attempt) -> bool:
    """Whether this is a win with help, on a level that has no star yet."""
    has_star = any(best.won == attempt.won and ledger.score(best).perfect for best in ledger.bests())
    return attempt.assisted and ledger.help_lapses and not has_star


def _tell_later_star(ledger: Ledger, attempt: Attempt) -> str | None:
    if not _help_cost_the_star(ledger, attempt):
        return None
    if attempt.won in ledger.helped:
        return _("You can earn the star tomorrow.")
    return _("Start again to earn the star.")


def _tell_rivals(ledger: Ledger, attempt: Attempt) -> str:
    """Compare the win with each friend's best for its goal."""
    wins = [win for win in ledger.received if win.line.won == attempt.won]
    names = {win.sender: sender_label(win.sender, within_sentence=True) for win in wins}
    bests = {sender: min(ledger.score(win).merit for win in wins if win.sender == sender) for sender in names}
    own = ledger.score(attempt).merit
    beaten = [names[sender] for sender, best in bests.items() if best > own]
    tied = [names[sender] for sender, best in bests.items() if best == own]
    ahead = [names[sender] for sender, best in bests.items() if best < own]
    return joined(
        _("You beat {friends}.", friends=all_of(beaten)) if beaten else None,
        _("You tied with {friends}.", friends=all_of(tied)) if tied else None,
        _("You are behind {friends}.", friends=all_of(ahead)) if ahead else None,
    )


def next_goal(ledger: Ledger, won: str) -> str | None:
    """Choose another goal to suggest: a goal not won yet, or else a goal whose score can be bettered."""
    others = [goal for goal in ledger.suggested_goals if goal != won and not ledger.unreachable(goal)]
    # A goal that has had help can earn no star, so it comes last.
    bests = {goal: ledger.best(goal) for goal in sorted(others, key=ledger.helped.__contains__)}
    unwon = [goal for goal, best in bests.items() if best is None]
    beatable = [goal for goal, best in bests.items() if best and len(best.line.moves) != ledger.optimal(goal)]
    return next(iter(unwon + beatable), None)


def _link(label: str, link: str) -> NextStep:
    return {"label": label, "link": link, "goal": None}


def _next_steps(table: Table, tier: Tier, other_goal: str | None) -> list[NextStep]:
    again: NextStep = {"label": _("Try again"), "link": None, "goal": table.goal}
    if tier in ("lost", "other_goal"):
        in_train = isinstance(table.place.origin, SecondChance | Training)
        return [_next_board(table), again] if in_train else [again, _next_board(table)]
    if tier in ("one_over", "solved") and (optimal := table.ledger.optimal(table.goal)):
        again["label"] = _("Try for {moves}", moves=optimal)
    steps = [*_after_first_levels(table), _next_board(table)]
    star_on_offer = _help_cost_the_star(table.ledger, table.attempt) and table.goal not in table.ledger.helped
    if star_on_offer or tier not in ("perfect", "optimal"):
        steps.append(again)
    elif other_goal:
        label = _("Try {goal}", goal=table.ledger.game.narrator.goal_name(other_goal))
        # The offer of another goal is the main button only if that button would otherwise go to Today.
        leads = steps[0]["link"] == TODAY_LINK
        steps.insert(0 if leads else 1, {"label": label, "link": None, "goal": other_goal})
    return [*steps, *(_course(table, tier) or _next_chapters_example(table))]


def _course(table: Table, tier: Tier) -> list[NextStep]:
    """Offer the course for the daily, after the chapters that it needs or a daily that missed the optimum."""
    game, path = table.ledger.game, path_of(table.ledger.game.id)
    if not (course := path.daily_course):
        return []
    last_needed = max(level.number for level in path.levels if level.chapter == course.offered_after)
    is_due = table.place.origin == OnPath(last_needed) or (table.place.day and tier in ("one_over", "solved"))
    return [_link(_("Learn the method"), path_link(game, course.first_chapter))] if is_due else []


def _after_first_levels(table: Table) -> list[NextStep]:
    """Lead a newcomer from the last of a game's first levels to today's board."""
    context, game = table.ledger.context, table.ledger.game
    if table.place.origin != OnPath(FIRST_LEVELS) or is_returning(context):
        return []
    is_untouched = game in day_standing(context, context.today).untouched
    return [_link(_("Play today’s board"), daily_link(game))] if is_untouched else []


def _next_chapters_example(table: Table) -> list[NextStep]:
    """Offer the next chapter's example after a chapter's last level, since Next level skips it."""
    level, game = table.place.path_level, table.ledger.game
    later = path_of(game.id).levels[level.number :] if level else ()
    if not level or not later or later[0].chapter == level.chapter:
        return []
    return [_link(_("Next chapter"), chapter_example_link(game, later[0].chapter))]


def _next_board(table: Table) -> NextStep:
    place, context = table.place, table.ledger.context
    match place.origin:
        case OnPath(number) if number < len(path_of(place.game.id).levels):
            return _link(_("Next level"), level_link(place.game, number + 1))
        case OnPath():
            return _link(_("See the Path"), place.back_link)
        case Training(focus=str()) as training:
            return _link(_("Next puzzle"), next_puzzle_link(place.game, drilled_idea(place.game, training)))
        case SecondChance() | Training():
            return _link(_("Next puzzle"), next_puzzle_link())
        case Practice():
            return _link(_("Next board"), place.new_board_link)
        case Daily(day) if day <= context.today:
            return _after_daily(table, day)
    return _link(_("Today’s boards"), TODAY_LINK)


def _after_daily(table: Table, day: date) -> NextStep:
    """Lead through the rest of a day's boards to its ending, even after midnight."""
    context = table.ledger.context
    standing = day_standing(context, day)
    if standing.complete:
        return _link(_("See your day"), ending_link(day))
    # A lone win on yesterday's boards was played for the streak, so today's boards come next.
    if context.today - day == DAY and standing.solved == 1 and table.attempt.won:
        day, standing = context.today, day_standing(context, context.today)
    for game in standing.unsolved:
        if (game, day) != (table.place.game, table.place.day):
            link = daily_link(game, day if day < context.today else None)
            if day == context.today and game in standing.untouched:
                link = first_level_link(context, game) or link
            return _link(_("Next: {game}", game=_(game.name)), link)
    return _link(_("Today’s boards"), TODAY_LINK)
