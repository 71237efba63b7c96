"""Keeps the day results, the summary and the list of unfinished boards in step with the attempts."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game
from gridshift.games.path import path_of
from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.slips import index_slips
from gridshift.play.model.totals import put_results, recount
from gridshift.play.model.unfinished import index_unfinished
from gridshift.play.saves.board_records import BOARDS
from gridshift.play.saves.index_records import (
    LEVEL_RESULTS,
    RESULTS,
    SUMMARY_KEY,
    UNFINISHED,
    DayResult,
    LevelResult,
    Summary,
    UnfinishedPointer,
)
from gridshift.play.saves.month_records import MONTH_TOTALS, MonthTotals
from gridshift.play.saves.opened_records import OPENED, OPENINGS_KEY, OpenedBoard
from gridshift.play.saves.progress_records import (
    BOOKMARKS_KEY,
    INDEXED_KEY,
    PRACTICE_WINS,
    Bookmarks,
    Indexed,
    PracticeWin,
)
from gridshift.play.saves.record import R, encode
from gridshift.play.saves.slip_records import SLIPS, Slips
from gridshift.play.values.days import keeps_streak, month_text
from gridshift.play.values.origin import CUSTOM, Daily, OnPath, Origin, Practice
from gridshift.play.values.streaks import with_days


def day_result(ledger: Ledger, day: date, earlier: DayResult | None = None) -> DayResult | None:
    """None until a move has been made on that daily. An `earlier` result's optima outlast a damaged proof."""
    attempts = ledger.attempts_from(Daily(day))
    # Starting over is part of playing a board, so the board was begun when any attempt at it was.
    begun = min((attempt.begun for attempt in attempts if attempt.begun), default=None)
    if begun is None:
        return None
    counts = any(keeps_streak(day, begun, a.ended) for a in attempts if a.won and a.ended)
    scores = tuple(ledger.score(best) for best in ledger.bests())
    if earlier and earlier.board == ledger.board and ledger.solutions is None:
        optima = {score.goal: score.optimal for score in earlier.scores}
        scores = tuple(score._replace(optimal=optima.get(score.goal)) for score in scores)
    finishable = begun <= day and not counts
    return DayResult(day, ledger.game, ledger.board, counts, finishable, scores)


def level_result(ledger: Ledger, number: int) -> LevelResult | None:
    """None unless the board is that level's."""
    levels = path_of(ledger.game.id).levels
    if not 1 <= number <= len(levels) or levels[number - 1].board != ledger.board:
        return None
    level = levels[number - 1]
    best = ledger.best(level.goal)
    # The level's optimum is proven by the tests, so a restored star need not wait for a search.
    return LevelResult(
        ledger.game, number, ledger.score(best)._replace(optimal=level.optimal) if best else None
    )


def index_prefixes(game: Game[Any], board: str, origin: Origin) -> list[str]:
    """What `index_boards` reads after a move from this origin."""
    slips = Slips.key_for(game, board)
    match origin:
        case Daily(day):
            return [f"{RESULTS}{day.isoformat()}", MONTH_TOTALS + month_text(day), slips]
        case OnPath():
            return [LevelResult.prefix_for(game), BOOKMARKS_KEY, slips]
    return [UnfinishedPointer(game, board).key, OpenedBoard.key_for(game, board, CUSTOM), OPENINGS_KEY, slips]


def index_board(ledger: Ledger) -> list[DayResult]:
    return index_boards(ledger.context, [ledger])


def index_boards(context: Context, ledgers: Iterable[Ledger], *, restored: bool = False) -> list[DayResult]:
    """Write the boards' index records. Returns their day results that changed."""
    changed = [result for ledger in ledgers for result in _index_all_but_days(ledger, restored)]
    put_results(context.store, changed)
    return changed


def _index_all_but_days(ledger: Ledger, restored: bool) -> list[DayResult]:
    """Returns the day results that have changed, which are quicker to store many at a time."""
    store = ledger.context.store
    changed = []
    for origin in {attempt.origin for attempt in ledger.attempts if attempt.begun}:
        if isinstance(origin, Daily):
            stored = store.get(DayResult, DayResult.key_for(ledger.game, origin.day))
            result = day_result(ledger, origin.day, stored)
            if result and result != stored:
                changed.append(result)
        elif isinstance(origin, OnPath) and (level := level_result(ledger, origin.number)):
            store.put(level)
    _index_practice_win(ledger)
    index_unfinished(ledger)
    # A restored daily is indexed again once it is proven. Until then every win on it would pass for a slip.
    if not (restored and any(result.unproven for result in changed)):
        index_slips(ledger)
    return changed


def _index_practice_win(ledger: Ledger) -> None:
    """A board counts once, at the level of its first win."""
    for attempt in sorted(ledger.attempts, key=lambda attempt: (attempt.number, attempt.id)):
        if attempt.won and isinstance(attempt.origin, Practice):
            win = PracticeWin(ledger.game, ledger.board, attempt.origin.level)
            # Its key says all that it holds, so it is written without being read.
            ledger.context.store.write(win.key, encode(win))
            return


def _move_bookmark(ledger: Ledger) -> None:
    store = ledger.context.store
    latest = max(ledger.attempts, key=lambda attempt: attempt.order, default=None)
    if latest and latest.begun and isinstance(latest.origin, OnPath):
        bookmarks = store.get(Bookmarks, BOOKMARKS_KEY) or Bookmarks()
        store.put(bookmarks.moved_to(ledger.game, latest.origin.number))


def summed_up(summary: Summary, results: list[DayResult]) -> Summary:
    return Summary(
        with_days(summary.runs, (result.day for result in results if result.keeps_streak)),
        summary.unproven | {month_text(result.day) for result in results if result.unproven},
        summary.totalled,
    )


def record_progress(ledger: Ledger) -> None:
    """Call after any change to a board's attempts or proof."""
    _move_bookmark(ledger)
    context = ledger.context
    if changed := index_board(ledger):
        _sum_up(context, changed)


def record_restored(context: Context, ledgers: list[Ledger]) -> None:
    """As `record_progress`, for many boards at once. The player's place on the Path stays."""
    _sum_up(context, index_boards(context, ledgers, restored=True))


def _sum_up(context: Context, changed: list[DayResult]) -> None:
    if won := [result for result in changed if result.scores]:
        context.store.put(summed_up(read_summary(context), won))


def all_ledgers(context: Context) -> Iterator[Ledger]:
    boards = {tuple(key.split("|")[1:3]) for key in context.store.keys(BOARDS)}
    for names in sorted(boards):
        # A key that names no board of this version is not this version's to judge.
        with suppress(InputError):
            yield Ledger(context, find_game(names[0]), names[-1])


def rebuild(context: Context) -> Summary:
    """Make the index again from every attempt."""
    context.store.load(
        BOARDS,
        RESULTS,
        LEVEL_RESULTS,
        UNFINISHED,
        SUMMARY_KEY,
        INDEXED_KEY,
        PRACTICE_WINS,
        OPENED,
        OPENINGS_KEY,
        SLIPS,
        MONTH_TOTALS,
    )
    # Until the months are counted afresh below, nothing need keep their totals in step.
    context.store.put(Summary())
    index_boards(context, all_ledgers(context))
    results = context.store.all(DayResult, RESULTS)
    recount(context.store, results)
    summary = summed_up(Summary(totalled=True), results)
    context.store.put(summary)
    context.store.put(Indexed())
    return summary


def read_summary(context: Context) -> Summary:
    return context.store.get(Summary, SUMMARY_KEY) or rebuild(context)


def require_full_index(context: Context) -> None:
    """Index, once, the games that the first release saved."""
    if context.store.get(Indexed, INDEXED_KEY) is None:
        rebuild(context)


def read_index(context: Context, kind: type[R], prefix: str) -> list[R]:
    """Index records in key order, made again first if any is damaged."""
    read_summary(context)
    records = context.store.all(kind, prefix)
    if context.store.found_damage:
        rebuild(context)
        return context.store.all(kind, prefix)
    return records


def read_results(context: Context, dates: str = "") -> list[DayResult]:
    """The results whose date begins with `dates`, oldest first."""
    return read_index(context, DayResult, RESULTS + dates)


def read_month_totals(context: Context) -> list[MonthTotals]:
    """Oldest first. They are counted again if the first release has won a daily since they were kept."""
    if not read_summary(context).totalled:
        context.store.load(RESULTS, MONTH_TOTALS)
        recount(context.store, read_results(context))
        context.store.put(replace(read_summary(context), totalled=True))
    return read_index(context, MonthTotals, MONTH_TOTALS)


def read_level_results(context: Context, game: Game[Any]) -> dict[int, LevelResult]:
    """By level number."""
    results = read_index(context, LevelResult, LevelResult.prefix_for(game))
    return {result.number: result for result in results}
