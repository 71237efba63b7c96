"""A board's scores as tables, as a line on a card, and as speech."""

from gridshift.play.ledger import Ledger
from gridshift.play.place import Place
from gridshift.play.saves.board_records import Attempt, Received
from gridshift.play.saves.fields import Json
from gridshift.play.scores import Score, sentence

ANONYMOUS = "A friend"


def score_json(score: Score) -> Json:
    return {"moves": score.moves, "perfect": score.perfect, "assisted": score.assisted, "hard": score.hard}


def holder(win: Attempt | Received) -> str:
    return (win.name or ANONYMOUS) if isinstance(win, Received) else "you"


def goal_name(ledger: Ledger, goal: str) -> str | None:
    """A game's only goal goes without saying."""
    return goal.capitalize() if len(ledger.game.rules.goals) > 1 else None


def score_rows(ledger: Ledger) -> list[Json]:
    rows = []
    for goal in ledger.game.rules.goals:
        best, top = ledger.best(goal), ledger.top(goal)
        rows.append(
            {
                "goal": goal,
                "name": goal_name(ledger, goal),
                "you": score_json(ledger.score(best)) if best else None,
                "top": {**score_json(ledger.score(top)), "holder": holder(top)} if top else None,
                "optimal": ledger.optimal(goal),
                "unreachable": ledger.unreachable(goal),
            }
        )
    return rows


def received_rows(ledger: Ledger, place: Place) -> list[Json]:
    """Each sender's best for each goal, without the moves."""
    best: dict[tuple[str, str], Received] = {}
    for win in sorted(ledger.received, key=lambda win: ledger.score(win).rank):
        best.setdefault((win.name, ledger.score(win).goal), win)
    return [
        {
            "holder": holder(win),
            "name": goal_name(ledger, goal),
            "score": score_json(ledger.score(win)),
            "link": place.review_link(received=win.id),
        }
        for (_, goal), win in best.items()
    ]


def sender_rows(ledger: Ledger) -> list[Json]:
    holders = {win.name: holder(win) for win in ledger.received}
    return [{"name": name, "holder": holders[name]} for name in sorted(holders)]


def tell_attempt(ledger: Ledger, attempt: Attempt) -> str:
    if attempt.won:
        return ledger.score(attempt).phrase(ledger.game)
    count = len(attempt.line.moves)
    return f"{'lost' if count == ledger.budget else 'stopped'} after {ledger.game.count(count)}"


def attempt_rows(ledger: Ledger, place: Place) -> list[Json]:
    """Finished attempts, latest first."""
    ended = sorted((a for a in ledger.attempts if a.ended), key=lambda a: (a.number, a.order), reverse=True)
    return [
        {"text": f"Attempt {a.number}: {tell_attempt(ledger, a)}", "link": place.review_link(attempt=a.id)}
        for a in ended
    ]


def tell_scores(ledger: Ledger) -> str:
    sentences = []
    for goal in ledger.game.rules.goals:
        best, top, optimal = ledger.best(goal), ledger.top(goal), ledger.optimal(goal)
        parts = []
        if best:
            parts.append(" ".join(["you", str(len(best.line.moves)), *ledger.score(best).marks]))
        if isinstance(top, Received):
            parts.append(f"top {len(top.line.moves)} by {holder(top)}")
        unknown = "unreachable" if ledger.unreachable(goal) else "optimal not known yet"
        parts.append(unknown if optimal is None else f"optimal {optimal}")
        name = goal_name(ledger, goal)
        sentences.append(sentence(f"{name}: {', '.join(parts)}" if name else ", ".join(parts)))
    return " ".join(sentences)


def tell_progress(ledger: Ledger, attempt: Attempt) -> str:
    """`3 clicks`, or `3 of 10 taps`."""
    moves, budget = len(attempt.line.moves), ledger.budget
    return ledger.game.count(moves) if budget is None else f"{moves} of {ledger.game.count(budget)}"


def card_line(ledger: Ledger, attempt: Attempt) -> str | None:
    """What a card says where it has no scores to show, or something more pressing."""
    if attempt.in_progress:
        return f"Continue · {tell_progress(ledger, attempt)}"
    if ledger.bests():
        return None
    return "Try again" if any(other.ended for other in ledger.attempts) else "Play"
