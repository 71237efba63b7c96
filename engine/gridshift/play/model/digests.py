"""A board's digests: a pure function of its own records and its proof.

To derive a new fact, give `Digest` a field, fill it in here, and raise `index.VERSION`.
"""

from dataclasses import replace
from datetime import date

from gridshift.games.path import path_of
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import drilled_idea
from gridshift.play.model.unfinished import is_finished
from gridshift.play.saves.board_records import Attempt
from gridshift.play.saves.index_records import (
    LEVELS_GROUP,
    SENT_GROUPS,
    TRAIN_GROUP,
    UNFINISHED_GROUP,
    Digest,
    PastGame,
    Retry,
    SentScore,
)
from gridshift.play.values.days import keeps_streak, month_text
from gridshift.play.values.origin import CUSTOM, Daily, OnPath, Practice, SecondChance, Training, day_of
from gridshift.play.values.rating import Outcome, Try

MOST_GAMES_A_GOAL = 3


def digests_of(ledger: Ledger) -> dict[str, Digest | None]:
    """Return the board's digest for each group, and None for each group that it may have left."""
    return {**_own_digests(ledger), **_sent_digests(ledger)}


def _sent_digests(ledger: Ledger) -> dict[str, Digest | None]:
    """Names and removals are applied when these are read, so a change to a friend outdates none."""
    groups: dict[str, list[SentScore]] = {}
    for win in sorted(ledger.all_received, key=lambda win: win.id):
        group = f"{SENT_GROUPS}{win.day or 'undated'}"
        groups.setdefault(group, []).append(SentScore(win.sender, ledger.score(win)))
    digests: dict[str, Digest | None] = {f"{SENT_GROUPS}undated": None} if groups else {}
    for group, sent in groups.items():
        digests[group] = Digest(group, ledger.game, ledger.board, played=date.min, sent=tuple(sent))
    return digests


def _own_digests(ledger: Ledger) -> dict[str, Digest | None]:
    begun = [attempt for attempt in ledger.attempts if attempt.begun]
    if not begun:
        return {}
    dates = {day for attempt in begun for day in (attempt.begun, attempt.ended) if day}
    days = {day for attempt in begun if (day := day_of(attempt.origin))}
    practised = (each.origin.level for each in begun if each.won and isinstance(each.origin, Practice))
    doubtful = _doubtful_games(ledger, begun)
    ended = set(doubtful.values())
    digest = Digest(
        group=month_text(max(dates)),
        game=ledger.game,
        board=ledger.board,
        played=max(dates),
        scores=tuple(ledger.score(best) for best in ledger.bests()),
        practice_win=next(practised, None),
        doubtful=tuple(doubtful),
        doubtful_on=ended.pop() if len(ended) == 1 else None,
        last_daily=max(days, default=None),
        first_try=_first_try(ledger, begun),
        retries=_retries(begun),
    )
    groups: dict[str, Digest | None] = {day.isoformat(): _as_daily(ledger, digest, day) for day in days}
    # Reading a month also reads its dates, so a board played only as a daily needs no copy under its month.
    only_daily = all(isinstance(attempt.origin, Daily) for attempt in begun)
    for month in set(map(month_text, dates)) - set(map(month_text, days if only_daily else ())):
        groups[month] = digest if month == digest.group else None
    if ledger.level:
        levels = [(each.order, each.origin.number) for each in begun if isinstance(each.origin, OnPath)]
        groups[LEVELS_GROUP] = replace(digest, group=LEVELS_GROUP, last_level=max(levels, default=()))
    if any(attempt.begun for attempt in ledger.attempts_from(CUSTOM)):
        unfinished = replace(digest, group=UNFINISHED_GROUP)
        groups[UNFINISHED_GROUP] = None if is_finished(ledger, CUSTOM) else unfinished
    if first_try := digest.first_try:
        group = TRAIN_GROUP + month_text(first_try.day)
        # Ranks read many of these copies, so they hold no more than a rank needs.
        groups[group] = Digest(group, ledger.game, ledger.board, first_try.day, first_try=first_try)
    return groups


def _first_try(ledger: Ledger, attempts: list[Attempt]) -> Try | None:
    """Judge the first attempt from Train that ended, or else the first that was begun."""
    for attempt in sorted(attempts, key=lambda each: (not each.ended, each.begun or date.max, each.order)):
        origin = attempt.origin
        if isinstance(origin, Training) and attempt.begun and not drilled_idea(ledger.game, origin):
            outcome: Outcome = "missed" if attempt.ended else "unfinished"
            if ledger.is_given_up:
                outcome = "missed"
            elif (
                attempt.won == origin.goal and len(attempt.line.moves) <= origin.par and not attempt.assisted
            ):
                outcome = "corrected" if attempt.took_back else "perfect"
            return Try(attempt.begun, attempt.order, origin.rank, outcome)
    return None


def is_first_try_unfinished(ledger: Ledger) -> bool:
    first_try = _first_try(ledger, ledger.attempts)
    return first_try is not None and first_try.outcome == "unfinished"


def _retries(attempts: list[Attempt]) -> tuple[Retry, ...]:
    retries: list[Retry] = []
    for attempt in attempts:
        if isinstance(attempt.origin, SecondChance) and (day := attempt.ended or attempt.begun):
            # A hint marks all later wins here as helped. Such a win passes unless it is on the first day.
            counts = not attempt.assisted or any(retry.day < day for retry in retries)
            won = attempt.won if counts else None
            retries.append(Retry(day, attempt.origin.source, won, len(attempt.line.moves) if won else 0))
    return tuple(dict.fromkeys(retries))


def _as_daily(ledger: Ledger, digest: Digest, day: date) -> Digest:
    counts = any(keeps_streak(day, each.ended) for each in ledger.attempts if each.won and each.ended)
    return replace(digest, group=day.isoformat(), keeps_streak=counts)


def _doubtful_games(ledger: Ledger, attempts: list[Attempt]) -> dict[PastGame, date]:
    """Return the first few games for each goal, each with its date. Leave out the proven optimal wins."""
    by_goal: dict[str, dict[PastGame, date | None]] = {}
    for attempt in attempts:
        if attempt.ended:
            for past, optimal in _games_in(ledger, attempt):
                by_goal.setdefault(past.goal, {}).setdefault(past, None if optimal else attempt.ended)
    firsts = (each for games in by_goal.values() for each in list(games.items())[:MOST_GAMES_A_GOAL])
    return {past: day for past, day in firsts if day}


def _games_in(ledger: Ledger, attempt: Attempt) -> list[tuple[PastGame, bool]]:
    """Return the moves that Reset took back and the attempt's own, each with whether they are optimal."""
    goals, origin, level = ledger.game.rules.goals, attempt.origin, None
    if isinstance(origin, OnPath):
        level = next((each for each in path_of(ledger.game.id).levels if each.number == origin.number), None)
    # The guided levels are for trying things out.
    if isinstance(origin, SecondChance) or (isinstance(origin, OnPath) and (not level or level.guidance)):
        return []
    set_goal = level.goal if level else goals[0] if len(goals) == 1 else None
    set_goal = origin.goal if isinstance(origin, Training) else set_goal
    # Where there was a choice of goal, there is no telling which one the moves before a Reset were for.
    games = [(PastGame(set_goal, attempt.cleared), False)] if set_goal and attempt.cleared else []
    if goal := set_goal or attempt.won:
        optimum = level.optimal if level else ledger.optimal(goal)
        optimal = attempt.won == goal and len(attempt.line.moves) == optimum
        games.append((PastGame(goal, attempt.line.code), optimal))
    return games
