"""Milestones: the streak, board, chapter or Path that a win completes."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from gridshift.games.path import path_of
from gridshift.play.model.day import day_standing
from gridshift.play.model.index import read_summary
from gridshift.play.model.path_progress import progress_in
from gridshift.play.model.table import Table
from gridshift.play.values.days import DAY
from gridshift.play.values.origin import Daily, OnPath
from gridshift.play.views.path_row import celebration
from gridshift.words import N_, _, captioned, ngettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import Milestone

STREAKS = {7: N_("A whole week"), 30: N_("A whole month"), 100: N_("One hundred days")}


def milestones(table: Table) -> list[Milestone]:
    """List what this win completes. A win that only equals an earlier one completes nothing."""
    ledger, attempt = table.ledger, table.attempt
    wins = (each for each in ledger.attempts if each.won == attempt.won)
    first_best = min(wins, key=lambda win: (len(win.line.moves), win.assisted), default=None)
    if first_best is None or first_best.id != attempt.id:
        return []
    found: list[Milestone] = []
    goals = ledger.game.rules.goals
    if len(goals) > 1 and sum(ledger.score(best).perfect for best in ledger.bests()) == len(goals):
        title = _(ledger.game.terms.all_goals_perfect)
        found.append(_milestone(title, ledger.game.gettext("Each in the fewest <move>s.")))
    match table.place.origin:
        case Daily(day):
            return _of_the_streak(table, day) + found
        case OnPath(number):
            return _of_the_path(table, number)
    return found


def _of_the_streak(table: Table, day: date) -> list[Milestone]:
    context = table.ledger.context
    standing, found = day_standing(context, day), []
    first_win_here = sum(bool(attempt.won) for attempt in table.ledger.attempts) == 1
    if first_win_here and len(standing.scores) == 1 and day <= context.today:
        runs = read_summary(context).runs
        # Yesterday's board, finished after today's, joins two streaks, and so adds more than one day.
        won_on = max(day, table.attempt.ended or day)
        before = max((run.length_on(day - DAY) for run in runs), default=0)
        length = next((run.length_on(won_on) for run in runs if run.first <= day <= run.last), 0)
        if length and table.attempt.ended == context.today == day + DAY:
            text = ngettext("Your streak is {count} day.", "Your streak is {count} days.", length)
            found.append(_milestone(_("Yesterday counts"), text))
        for days, title in STREAKS.items():
            if before < days <= length:
                text = ngettext("Your first {count}-day streak.", "Your first {count}-day streak.", days)
                found.append(_milestone(_(title), text, 2))
    return found


def _of_the_path(table: Table, number: int) -> list[Milestone]:
    game = table.ledger.game
    path, progress = path_of(game.id), progress_in(table.ledger.context, game)
    chapter = path.chapter(path.levels[number - 1].chapter)
    in_chapter = [progress.scores.get(level.number) for level in path.levels if level.chapter == chapter.id]
    is_first_win = sum(attempt.won == table.goal for attempt in table.ledger.attempts) == 1
    if (whole := celebration(progress)) and (is_first_win or progress.stars == len(path.levels)):
        return [_milestone(whole["title"], whole["text"], 3)]
    # Winning a level again is a milestone only if it earns a last star.
    if not is_first_win:
        is_flawless = all(score and score.perfect for score in in_chapter)
        text = _("{chapter}: a star on every level.", chapter=_(chapter.title))
        return [_milestone(_("A perfect chapter"), text)] * is_flawless
    if all(in_chapter):
        stars = sum(score.perfect for score in in_chapter if score)
        text = _("{stars} of {total} perfect", stars=stars, total=len(in_chapter))
        return [_milestone(_("Chapter complete"), sentence(captioned(_(chapter.title), text)))]
    return []


def _milestone(title: str, text: str, size: int = 1) -> Milestone:
    return {"title": title, "text": text, "size": size}
