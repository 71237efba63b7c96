"""A board's scores as tables, as a line on a card, and as speech."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridshift.games.game import Game
from gridshift.play.model.attempts import is_aided
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place, with_query
from gridshift.play.saves.board_records import Attempt, Received
from gridshift.play.values.names import own_label, sender_label
from gridshift.play.values.scores import Score, goal_label
from gridshift.words import _, captioned, in_series, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.table import CardScore, ReceivedRow, ScoreRow, ScoreView, Sender, TextLink

MOST_ATTEMPTS_LISTED = 30


def score_json(score: Score) -> ScoreView:
    return {"moves": score.moves, "perfect": score.perfect, "assisted": score.assisted, "hard": score.hard}


def holder(win: Attempt | Received) -> str:
    return sender_label(win.sender) if isinstance(win, Received) else own_label()


def tell_score(game: Game[Any], score: Score) -> str:
    """Return a label: `Solved in 7 taps, 2 over optimal`."""
    over = [_("{moves} over optimal", moves=score.over)] if score.over else []
    return in_series([score.phrase(game), *over])


def card_note(ledger: Ledger) -> str | None:
    """Name hard mode once for a card that has several wins, if it holds for all of them."""
    bests = ledger.bests()
    return _("hard mode") if len(bests) > 1 and all(best.hard_spell for best in bests) else None


def card_score(ledger: Ledger, win: Attempt) -> CardScore:
    game, score = ledger.game, ledger.score(win)
    several, shown = len(game.rules.goals) > 1, score._replace(hard=False) if card_note(ledger) else score
    note = joined(f"+{score.over}" if score.over else None, in_series(shown.conditions))
    return {
        "count": str(score.moves) if several else game.count(score.moves),
        "note": note or None,
        "spoken": sentence(tell_score(game, shown)),
    }


def score_rows(ledger: Ledger) -> list[ScoreRow]:
    rows: list[ScoreRow] = []
    for goal in ledger.game.rules.goals:
        best, top = ledger.best(goal), ledger.top(goal)
        rows.append(
            {
                "goal": goal,
                "name": goal_label(ledger.game, goal),
                "you": score_json(ledger.score(best)) if best else None,
                "card": card_score(ledger, best) if best else None,
                "top": {**score_json(ledger.score(top)), "holder": holder(top)} if top else None,
                "optimal": ledger.optimal(goal),
                "unreachable": ledger.unreachable(goal),
            }
        )
    return rows


def received_rows(ledger: Ledger, place: Place) -> list[ReceivedRow]:
    """List each sender's best score for each goal, without the moves."""
    best: dict[tuple[str, str], Received] = {}
    for win in sorted(ledger.received, key=lambda win: ledger.score(win).sort_key):
        best.setdefault((win.sender, ledger.score(win).goal), win)
    return [
        {
            "holder": holder(win),
            "name": goal_label(ledger.game, goal),
            "score": score_json(ledger.score(win)),
            "link": place.review_link(received=win.id),
        }
        for (_sender, goal), win in best.items()
    ]


def sender_rows(ledger: Ledger) -> list[Sender]:
    holders = {win.sender: holder(win) for win in ledger.received}
    return [{"name": name, "holder": holders[name]} for name in sorted(holders)]


def attempt_name(attempt: Attempt) -> str:
    return _("Attempt {number}", number=attempt.number)


def tell_attempt(ledger: Ledger, attempt: Attempt) -> str:
    if attempt.won:
        return ledger.score(attempt).phrase(ledger.game)
    count = len(attempt.line.moves)
    if count == ledger.budget:
        return ledger.game.ngettext("Lost after {count} <move>", "Lost after {count} <move>s", count)
    return ledger.game.ngettext("Stopped after {count} <move>", "Stopped after {count} <move>s", count)


def attempt_rows(ledger: Ledger, place: Place) -> list[TextLink]:
    """List the finished attempts, latest first."""
    ended = [attempt for attempt in reversed(ledger.attempts) if attempt.ended]
    review = place.review_link()
    return [
        {
            "text": captioned(attempt_name(a), tell_attempt(ledger, a)),
            "link": with_query(review, attempt=a.id),
        }
        for a in ended[:MOST_ATTEMPTS_LISTED]
    ]


def attempt_so_far(ledger: Ledger, place: Place, attempt: Attempt) -> TextLink | None:
    """Link to a review of the attempt in progress. Without undo there is none: it would serve as an undo."""
    if not (attempt.in_progress and is_aided(ledger)):
        return None
    text = captioned(_("This attempt so far"), tell_progress(ledger, attempt))
    return {"text": text, "link": place.review_link(attempt=attempt.id)}


def tell_of_goal(game: Game[Any], goal: str, scores: list[str]) -> str:
    """Return `Red: your best 5, optimal 4.`"""
    return sentence(captioned(goal_label(game, goal) or _("Scores"), in_series(scores)))


def tell_scores(ledger: Ledger, only_goal: str | None = None) -> str:
    sentences = []
    for goal in [only_goal] if only_goal else ledger.game.rules.goals:
        best, top, optimal = ledger.best(goal), ledger.top(goal), ledger.optimal(goal)
        parts = []
        if best:
            parts += [_("your best {moves}", moves=len(best.line.moves)), *ledger.score(best).marks]
        if isinstance(top, Received):
            parts.append(_("top {moves} by {friend}", moves=len(top.line.moves), friend=holder(top)))
        unknown = _("unreachable") if ledger.unreachable(goal) else _("optimal not known yet")
        parts.append(unknown if optimal is None else _("optimal {moves}", moves=optimal))
        sentences.append(tell_of_goal(ledger.game, goal, parts))
    return joined(*sentences)


def tell_progress(ledger: Ledger, attempt: Attempt) -> str:
    """Return a label: `3 clicks`, or `3 of 10 taps`."""
    game, moves, budget = ledger.game, len(attempt.line.moves), ledger.budget
    if budget is None:
        return game.count(moves)
    return game.ngettext("{used} of {count} <move>", "{used} of {count} <move>s", budget, used=moves)


def card_line(ledger: Ledger, attempt: Attempt) -> str | None:
    """Return the line on a board's card, or None once the card has a score to show instead."""
    if ledger.bests():
        return None
    if attempt.in_progress:
        return " · ".join([_("Continue"), tell_progress(ledger, attempt)])
    return _("Try again") if any(other.ended for other in ledger.attempts) else _("Play")
