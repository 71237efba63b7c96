"""Which second chance is due. The schedule is worked out from the attempts, and nothing of it is saved.

A chance has stages, from its last two moves to the whole position. A stage is passed by a shortest win, and
the next is due some days later. A stage that was tried and not passed is due again the next day.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from gridshift.play.model.context import Context
from gridshift.play.model.dealing import dailies
from gridshift.play.model.index import read_digests, read_month_totals
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place
from gridshift.play.model.slips import find_chances
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import CHANCES, DIGESTS, MONTH_TOTALS, Chance, Chances, Dealt, Digest
from gridshift.play.values.days import DAY, FRIENDS_LEAD, keeps_streak, month_text
from gridshift.play.values.origin import SecondChance

MONTHS_SEARCHED = 2
"""The latest months with any play. Older games give no chances, so the years add nothing to the work."""
BOARDS_SEARCHED = 12
"""The latest boards that may hold a slip. An older board is searched only if its chance has been begun."""
MOST_A_DAY = 2
DAYS_BETWEEN_STAGES = (1, 3, 7)


class Waiting(NamedTuple):
    source: Digest
    chance: Chance
    due: date
    begun: bool
    is_whole: bool
    """Whether this stage is the last."""

    @property
    def place(self) -> Place:
        chance = self.chance
        return Place(
            self.source.game, chance.board, SecondChance(chance.goal, chance.idea, self.source.board)
        )


class Survey(NamedTuple):
    due: list[Waiting]
    """What is left of today's share. Chances that were begun come first, and then the latest."""
    next_day: date | None
    """When the first of the other chances is due."""
    unsearched: list[Chances]
    """The boards that could add a chance, each as a record with nothing found yet."""
    searched: list[Chances]


def survey(context: Context) -> Survey:
    """Return what is known without searching."""
    today, digests = context.today, _latest_digests(context)
    spoilers = _spoilers(context) if any(digest.doubtful for digest in digests.values()) else set()
    searched, unsearched, waiting = [], [], []
    for source in _sources(digests, spoilers, today):
        blank = Chances(month_text(source.played), source.game, source.board, source.doubtful)
        record = context.store.get(Chances, blank.key)
        if record and record.games == blank.games:
            searched.append(record)
            waiting += [each for stages in record.found if (each := _next_stage(source, stages, digests))]
        else:
            unsearched.append(blank)
    waiting.sort(key=lambda each: not each.begun)
    context.store.load(*(board_prefix(each.source.game, each.chance.board) for each in waiting))
    by_board: dict[tuple[str, str], Waiting] = {}
    for each in waiting:
        if (key := (each.source.game.id, each.chance.board)) not in spoilers and _is_only_a_chance(
            context, each
        ):
            by_board.setdefault(key, each)
    played_today = sum(any(retry.day == today for retry in digest.retries) for digest in digests.values())
    due = [each for each in by_board.values() if each.due <= today][: max(MOST_A_DAY - played_today, 0)]
    later = (max(each.due, today + DAY) for each in by_board.values() if each not in due)
    return Survey(due, min(later, default=None), unsearched, searched)


def _sources(
    digests: dict[tuple[str, str], Digest], spoilers: set[tuple[str, str]], today: date
) -> list[Digest]:
    begun = {(digest.game.id, retry.source) for digest in digests.values() for retry in digest.retries}
    doubtful = [
        key
        for key, digest in digests.items()
        if digest.doubtful and key not in spoilers and not _is_open_daily(digest, today)
    ]
    return [digests[key] for at, key in enumerate(doubtful) if at < BOARDS_SEARCHED or key in begun]


def _is_open_daily(digest: Digest, today: date) -> bool:
    """Return whether the board is today's or a later daily, or yesterday's and still to be won."""
    day = digest.last_daily
    return day is not None and (day >= today or (not digest.scores and keeps_streak(day, today)))


def _next_stage(
    source: Digest, stages: tuple[Chance, ...], digests: dict[tuple[str, str], Digest]
) -> Waiting | None:
    """Return the first stage that is not passed, or None if all are."""
    # A chance from a puzzle of Train waits until the next day.
    due = source.played + DAY if source.first_try else date.min
    for at, chance in enumerate(stages):
        digest = digests.get((source.game.id, chance.board))
        retries = digest.retries if digest else ()
        passes = [retry.day for retry in retries if (retry.won, retry.moves) == (chance.goal, chance.optimal)]
        if not passes:
            due = max([due, *(retry.day + DAY for retry in retries)])
            return Waiting(source, chance, due, begun=bool(at or retries), is_whole=chance == stages[-1])
        due = min(passes) + DAYS_BETWEEN_STAGES[min(at, len(DAYS_BETWEEN_STAGES) - 1)] * DAY
    return None


def _is_only_a_chance(context: Context, waiting: Waiting) -> bool:
    """Return whether the board is known only as a second chance. Otherwise a hint here could cost a star."""
    ledger = Ledger(context, waiting.source.game, waiting.chance.board)
    return not ledger.received and all(isinstance(each.origin, SecondChance) for each in ledger.attempts)


def _spoilers(context: Context) -> set[tuple[str, str]]:
    """Return the positions played on the dailies that are open or that a friend can send, also rotated."""
    store, days = context.store, [context.today + ahead * DAY for ahead in range(FRIENDS_LEAD.days + 1)]
    prefixes = [Dealt.prefix_for(day.isoformat()) for day in days]
    store.load(MONTH_TOTALS, *prefixes)
    ahead = [dealt for prefix in prefixes[1:] for dealt in store.all(Dealt, prefix)]
    store.load(*(board_prefix(dealt.game, dealt.board) for dealt in ahead))
    ledgers = [*dailies(context, context.today), *(Ledger(context, each.game, each.board) for each in ahead)]
    return {
        (line.game.id, line.game.rules.format_board(form))
        for ledger in ledgers
        for line in (ledger.start, *(attempt.line for attempt in ledger.attempts))
        for board in line.boards
        for form in (board, line.game.rules.turned(board))
    }


def _latest_digests(context: Context) -> dict[tuple[str, str], Digest]:
    """Return the digests by game and board, the last played first."""
    months = list(read_month_totals(context))[-MONTHS_SEARCHED:]
    context.store.load(*(prefix + month for prefix in (DIGESTS, CHANCES) for month in months))
    digests = [digest for month in months for digest in read_digests(context, month)]
    digests.sort(key=lambda digest: digest.played, reverse=True)
    return {(digest.game.id, digest.board): digest for digest in digests}


def search(context: Context, record: Chances) -> None:
    """Find and keep the chances in one board's games. Raises SearchPending."""
    name = f"slips {record.key} {record.games}"
    context.store.put(replace(record, found=context.searches.result(name, lambda: find_chances(record))))
