"""How a whole day's boards stand."""

from datetime import date

from gridshift.play.model.context import Context
from gridshift.play.model.index import read_results, read_summary
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.standing import DayStanding
from gridshift.play.saves.board_records import board_prefix
from gridshift.play.saves.index_records import Digest
from gridshift.play.values.days import DAY


def day_standing(context: Context, day: date) -> DayStanding:
    return DayStanding(read_results(context, day.isoformat()))


def ledgers_of(context: Context, results: list[Digest]) -> list[Ledger]:
    """Return the boards' ledgers, fetching their records in one trip."""
    context.store.load(*(board_prefix(result.game, result.board) for result in results))
    return [Ledger(context, result.game, result.board) for result in results]


def streak_savers(context: Context, today: date) -> list[Ledger]:
    """Return yesterday's boards that can still keep the streak if won today, unless yesterday counts."""
    yesterday = today - DAY
    if any(run.first <= yesterday <= run.last for run in read_summary(context).runs):
        return []
    results = read_results(context, yesterday.isoformat())
    return ledgers_of(context, [result for result in results if result.finishable])
