"""The index: everything that is derived from the player's own records. Only this module writes it.

It holds each board's digests, each month's totals of those digests, and one summary of them all. `update`
follows every change to a board. An index that is missing, damaged or of another version is made again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game
from gridshift.games.search import Search
from gridshift.play.model.context import USUAL_PREFIXES, Context
from gridshift.play.model.digests import digests_of
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.totals import count_digests
from gridshift.play.model.unfinished import unlist_if_finished
from gridshift.play.saves.board_records import BOARDS
from gridshift.play.saves.index_records import (
    DIGESTS,
    INDEX,
    LEVELS_GROUP,
    MONTH_TOTALS,
    OLD_INDEX,
    OLD_RELEASE_SIGNS,
    SUMMARY_KEY,
    Digest,
    MonthTotals,
    Summary,
)
from gridshift.play.saves.record import R, decode, encode
from gridshift.play.values.days import month_text
from gridshift.play.values.origin import Daily, OnPath, Origin
from gridshift.play.values.streaks import with_days

T = TypeVar("T")

VERSION = 5
"""Raise it when a digest or a total would come out differently, and every device rebuilds its index."""
MOST_RECORDS_UNSLICED = 200


def index_prefixes(game: Game[Any], origin: Origin) -> list[str]:
    """Return the part of the index that a win from this origin reads."""
    if isinstance(origin, Daily):
        return [DIGESTS + origin.day.isoformat()]
    return [Digest.key_for(LEVELS_GROUP, game)] if isinstance(origin, OnPath) else []


def update(context: Context) -> None:
    """Digest the boards that have changed. It runs after each command, and before the index is read."""
    store, digests = context.store, []
    if any(kind in key for key in store.damaged for kind in ("|attempt|", "|received|", "|given-up")):
        discard(context)
    store.damaged.clear()
    while context.changed_boards:
        _key, ledger = context.changed_boards.popitem()
        unlist_if_finished(ledger)
        for group, digest in digests_of(ledger).items():
            store.write(Digest.key_for(group, ledger.game, ledger.board), encode(digest) if digest else None)
            _outdate_month(context, group)
            digests += [digest] if digest else []
    if digests and (summary := stored_summary(context)):
        store.write(SUMMARY_KEY, encode(_with_digests(summary, digests)))


def discard(context: Context) -> None:
    """Have the index made again. A deleted record needs this, since its groups cannot be found."""
    context.store.write(SUMMARY_KEY, None)


def _outdate_month(context: Context, group: str) -> None:
    if group[0].isdigit():
        totals = MonthTotals(group[:7], {}, outdated_by=context.seed)
        context.store.write(totals.key, encode(totals))


def _with_digests(summary: Summary, digests: list[Digest]) -> Summary:
    """Add the digests' streak days and level orders. Adding one twice, or out of order, does no harm."""
    runs = with_days(summary.runs, (digest.day for digest in digests if digest.keeps_streak))
    orders = [digest.last_level[0] for digest in digests if digest.last_level]
    tries = [(digest.game.id, digest.first_try) for digest in digests if digest.first_try]
    order = max([summary.level_order, *orders, *(first_try.order for _game, first_try in tries)])
    trained = {f"{game} {month_text(first_try.day)}" for game, first_try in tries}
    return Summary(VERSION, runs, order, summary.trained | trained)


def _decoded(context: Context, kind: type[R], keys: Iterable[str]) -> list[R] | None:
    """Decode index records, or return None if any is damaged. No warning is due: a rebuild mends them."""
    try:
        return [decode(kind, context.store.text(key) or "", key) for key in keys]
    except InputError:
        return None


def stored_summary(context: Context) -> Summary | None:
    """Return the summary without rebuilding, for a move, which must not wait."""
    found = _decoded(context, Summary, [SUMMARY_KEY])
    return found[0] if found and found[0].version == VERSION else None


def _in_slices(context: Context, keys: list[str], items: Sequence[Any], work: Callable[[Any], T]) -> list[T]:
    """Do `work` on each item. With many `keys` to read, it runs as a search, which lets moves go first."""
    if len(keys) <= MOST_RECORDS_UNSLICED:
        return [work(item) for item in items]

    def search() -> Search[list[T]]:
        results = []
        for item in items:
            results.append(work(item))
            yield 1
        return results

    return context.searches.result(f"index {hash(tuple(map(context.store.text, keys)))}", search)


def rebuild(context: Context) -> Summary:
    """Make the index again from every board. Raises SearchPending."""
    store = context.store
    store.load(BOARDS, INDEX, *OLD_INDEX)

    def digests_at(names: tuple[str, ...]) -> list[tuple[Digest, str]]:
        # A key may name a board that only a later release can read.
        with suppress(InputError):
            found = digests_of(Ledger(context, find_game(names[0]), names[-1])).values()
            return [(digest, encode(digest)) for digest in found if digest]
        return []

    keys = store.keys(BOARDS)
    boards = sorted({tuple(key.split("|")[1:3]) for key in keys})
    encoded = [each for found in _in_slices(context, keys, boards, digests_at) for each in found]
    digests = [digest for digest, _text in encoded]
    store.damaged.clear()
    # An older release's index is deleted too, so that a tab of that release rebuilds its own.
    for key in [key for prefix in (INDEX, *OLD_INDEX) for key in store.keys(prefix)]:
        store.write(key, None)
    for group in {digest.group[:7] for digest in digests}:
        _outdate_month(context, group)
    summary = _with_digests(Summary(VERSION), digests)
    for record, text in (*encoded, (summary, encode(summary))):
        store.write(record.key, text)
    return summary


def read_summary(context: Context) -> Summary:
    """Bring the index up to date, and return its summary. Raises SearchPending."""
    context.store.load(*USUAL_PREFIXES)
    update(context)
    summary = stored_summary(context)
    return summary if summary and not any(map(context.store.keys, OLD_RELEASE_SIGNS)) else rebuild(context)


def _read(context: Context, kind: type[R], prefix: str) -> list[R]:
    context.store.load(prefix)
    read_summary(context)
    records = _decoded(context, kind, context.store.keys(prefix))
    if records is None:
        rebuild(context)
    return records or _decoded(context, kind, context.store.keys(prefix)) or []


def read_digests(context: Context, group: str) -> list[Digest]:
    """Return the digests of a group. For a month, that includes the dailies of its dates."""
    return _read(context, Digest, DIGESTS + group)


def read_results(context: Context, dates: str) -> list[Digest]:
    """Return the digests of the dailies of a date or a month, oldest first."""
    return [digest for digest in read_digests(context, dates) if digest.is_daily]


def read_month_totals(context: Context) -> dict[str, Counter[str]]:
    """Return the counts of each month with any play, oldest first. Outdated months are counted again."""
    store = context.store
    outdated = [
        each.month for each in _read(context, MonthTotals, MONTH_TOTALS) if each.outdated_by is not None
    ]
    store.load(*(DIGESTS + month for month in outdated))

    def count(month: str) -> dict[str, int] | None:
        digests = _decoded(context, Digest, store.keys(DIGESTS + month))
        return None if digests is None else dict(sorted(count_digests(digests).items()))

    keys = [key for month in outdated for key in store.keys(DIGESTS + month)]
    marks = [MONTH_TOTALS + month for month in outdated]
    for month, counts in zip(outdated, _in_slices(context, keys + marks, outdated, count), strict=True):
        if counts is None:
            rebuild(context)
            return read_month_totals(context)
        store.write(MONTH_TOTALS + month, encode(MonthTotals(month, counts)) if counts else None)
    return {each.month: Counter(each.counts) for each in _read(context, MonthTotals, MONTH_TOTALS)}
