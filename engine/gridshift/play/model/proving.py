"""Proving the optima of restored dailies. A backup holds none, so that no optimum is taken on trust."""

from contextlib import suppress
from datetime import date
from itertools import groupby

from gridshift.errors import SearchGaveUp
from gridshift.games.game import Solutions
from gridshift.games.search import Search
from gridshift.play.model.context import Context
from gridshift.play.model.day import ledgers_of, sent_around
from gridshift.play.model.index import read_month_totals, read_results
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.totals import total
from gridshift.play.values.days import month_text


def prove_restored(context: Context, since: date = date.min) -> None:
    """Prove the latest day that lacks an optimum, unless it is before `since`. Raises SearchPending."""
    for month, counts in reversed(read_month_totals(context).items()):
        if month >= month_text(since) and total(counts, "unproven"):
            unproven = [result for result in reversed(read_results(context, month)) if result.unproven]
            for day, results in groupby(unproven, lambda result: result.day):
                if day < since or _prove_all(context, ledgers_of(context, list(results))):
                    return


def prove_sent(context: Context, day: date) -> None:
    """Prove the boards in a day's table of friends that lack an optimum. Raises SearchPending."""
    if unproven := [digest for digest in sent_around(context, day) if digest.unproven]:
        _prove_all(context, ledgers_of(context, unproven))


def _prove_all(context: Context, ledgers: list[Ledger]) -> bool:
    """Return whether any board was proven. One search serves them all, since each costs round trips."""

    def search() -> Search[dict[int, Solutions]]:
        found = {}
        for at, ledger in enumerate(ledgers):
            with suppress(SearchGaveUp):
                found[at] = ledger.solutions or (yield from ledger.game.solve(ledger.start.board))
        return found

    name = " ".join(["prove", *(f"{ledger.game.id} {ledger.board}" for ledger in ledgers)])
    proofs = context.searches.result(name, search)
    for at, solutions in proofs.items():
        ledgers[at].keep_proof(solutions)
    return bool(proofs)
