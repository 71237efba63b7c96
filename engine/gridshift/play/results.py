"""Keeps the day results, the summary and the list of unfinished boards in step with the attempts."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.play.context import Context
from gridshift.play.days import keeps_streak, month_text
from gridshift.play.ledger import Ledger
from gridshift.play.saves.board_records import BOARDS
from gridshift.play.saves.index_records import (
    RESULTS,
    SUMMARY_KEY,
    UNFINISHED,
    DayResult,
    Summary,
    Unfinished,
)
from gridshift.play.saves.store import DAMAGED, R
from gridshift.play.streaks import with_days


def day_result(ledger: Ledger, day: date) -> DayResult | None:
    """None until a move has been made on that daily."""
    attempts = [attempt for attempt in ledger.attempts if attempt.day == day]
    # Starting over is part of playing a board, so the board was begun when any attempt at it was.
    begun = min((attempt.begun for attempt in attempts if attempt.begun), default=None)
    latest = ledger.latest(day)
    if begun is None or latest is None:
        return None
    counts = any(keeps_streak(day, begun, a.ended) for a in attempts if a.won and a.ended)
    scores = tuple(ledger.score(best) for best in ledger.bests())
    finishable = begun <= day and (latest.in_progress or not (latest.ended or scores))
    return DayResult(day, ledger.game, ledger.board, counts, finishable, scores)


def index_board(ledger: Ledger) -> list[DayResult]:
    """Write a board's index records. Returns its day results that changed."""
    store = ledger.context.store
    changed = []
    for day in {attempt.day for attempt in ledger.attempts if attempt.day}:
        result = day_result(ledger, day)
        if result and result != store.get(DayResult, result.key):
            store.put(result)
            changed.append(result)
    if latest := ledger.latest(None):
        pointer = Unfinished(ledger.game, ledger.board)
        if latest.in_progress:
            store.put(pointer)
        elif store.get(Unfinished, pointer.key):
            store.write(pointer.key, None)
    return changed


def summed_up(summary: Summary, results: list[DayResult]) -> Summary:
    return Summary(
        with_days(summary.runs, (result.day for result in results if result.keeps_streak)),
        summary.unproven | {month_text(result.day) for result in results if result.unproven},
    )


def record_progress(ledger: Ledger) -> None:
    """Call after any change to a board's attempts or proof."""
    changed = [result for result in index_board(ledger) if result.scores]
    if changed:
        ledger.context.store.put(summed_up(read_summary(ledger.context), changed))


def all_ledgers(context: Context) -> Iterator[Ledger]:
    boards = {tuple(key.split("|")[1:3]) for key in context.store.keys(BOARDS)}
    for names in sorted(boards):
        # A key that names no board of this version is not this version's to judge.
        with suppress(InputError):
            yield Ledger(context, find_game(names[0]), names[-1])


def rebuild(context: Context) -> Summary:
    """Make the index again from every attempt."""
    for prefix in (BOARDS, RESULTS, UNFINISHED, SUMMARY_KEY):
        context.store.load(prefix)
    for ledger in all_ledgers(context):
        index_board(ledger)
    summary = summed_up(Summary(), context.store.all(DayResult, RESULTS))
    context.store.put(summary)
    return summary


def read_summary(context: Context) -> Summary:
    return context.store.get(Summary, SUMMARY_KEY) or rebuild(context)


def read_index(context: Context, kind: type[R], prefix: str) -> list[R]:
    """Index records in key order, made again first if any is damaged."""
    read_summary(context)
    records = context.store.all(kind, prefix)
    if DAMAGED in context.store.warnings:
        rebuild(context)
        return context.store.all(kind, prefix)
    return records


def read_results(context: Context, dates: str = "") -> list[DayResult]:
    """The results whose date begins with `dates`, oldest first."""
    return read_index(context, DayResult, RESULTS + dates)
