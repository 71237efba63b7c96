"""The game screen's view: everything that the shell draws for a board in play."""

from dataclasses import dataclass

from gridshift.play.attempts import why_unaided
from gridshift.play.coach import Hint
from gridshift.play.days import day_name
from gridshift.play.hand import Hand
from gridshift.play.ledger import Ledger
from gridshift.play.picture import add_previews, line_picture, tell_count
from gridshift.play.place import Place
from gridshift.play.saves.board_records import Attempt
from gridshift.play.saves.fields import Json
from gridshift.play.saves.settings import Introduced
from gridshift.play.saves.view_cache import keep_view, view_key
from gridshift.play.scores import sentence
from gridshift.play.screens import score_views


@dataclass
class Table:
    """A board in play in one tab."""

    ledger: Ledger
    place: Place
    attempt: Attempt
    held: int | None = None
    previewing: bool = False
    hint_goal: str | None = None
    hint_step: int = 0

    @property
    def hand(self) -> Hand:
        return Hand(self.attempt.mode, self.held)


def tell_standing(table: Table) -> str:
    """The count, or what is left of the budget."""
    line, budget = table.attempt.line, table.ledger.budget
    if budget is None or table.attempt.won:
        return tell_count(line)
    return f"{line.game.count(budget - len(line.moves))} left."


def notes(table: Table) -> list[str]:
    """What the player should know of this position."""
    ledger, line = table.ledger, table.attempt.line
    if table.attempt.ended:
        return []
    if line.won:
        return ["This board is already solved."]
    if all(ledger.unreachable(goal) for goal in ledger.game.rules.goals):
        return ["This board is unsolvable."]
    return list(ledger.game.narrator.ruled_out(line.board).values())


def budget_view(ledger: Ledger) -> Json | None:
    limit, spare = ledger.budget, ledger.game.spare_moves
    if limit is None or spare is None:
        return None
    text = f"Solvable in {ledger.game.count(limit - spare)}, and you have {spare} to spare."
    return {"limit": limit, "spare": spare, "text": text}


def next_goal(ledger: Ledger, won: str) -> str | None:
    """Another goal worth playing: one not won yet, else one that can be bettered."""
    others = [goal for goal in ledger.game.rules.goals if goal != won and not ledger.unreachable(goal)]
    bests = {goal: ledger.best(goal) for goal in others}
    unwon = [goal for goal, best in bests.items() if best is None]
    beatable = [goal for goal, best in bests.items() if best and len(best.line.moves) != ledger.optimal(goal)]
    return next(iter(unwon + beatable), None)


def result_view(table: Table) -> Json | None:
    ledger, attempt, game = table.ledger, table.attempt, table.ledger.game
    if not attempt.ended:
        return None
    goal, perfect = None, False
    if attempt.won:
        score = ledger.score(attempt)
        goal, perfect = next_goal(ledger, score.goal), score.perfect
        title = "Perfect" if perfect else "Solved"
        parts = [tell_count(attempt.line)]
        if score.optimal is not None:
            shortest = score.moves == score.optimal
            parts.append("No shorter way exists." if shortest else f"It can be done in {score.optimal}.")
        parts += [sentence(mark) for mark in score.marks if mark != "perfect"]
    else:
        title = f"Out of {game.move_noun}s" if len(attempt.line.moves) == ledger.budget else "Stopped"
        parts = [f"Not solved in {game.count(len(attempt.line.moves))}."]
    if not game.aided:
        parts.append(f"Attempt {attempt.number}.")
    return {
        "title": title,
        "text": " ".join(parts),
        "won": bool(attempt.won),
        "perfect": perfect,
        "code": attempt.line.code if attempt.won else None,
        "next_goal": goal,
        "review": table.place.review_link(attempt=attempt.id),
    }


def table_view(table: Table, hint: Hint | None = None) -> Json:
    ledger, place, attempt = table.ledger, table.place, table.attempt
    context, game, line = ledger.context, ledger.game, attempt.line
    aided = why_unaided(ledger, "help") is None
    previewing = table.previewing and aided
    picture = line_picture(line, table.hand, hint.cells if hint else ())
    picture["answers"]["scores"] = f"{tell_standing(table)} {score_views.tell_scores(ledger)}"
    if previewing and not line.won:
        add_previews(picture, line, table.hand)
    moves = len(line.moves)
    return {
        "place": place.to_json(),
        "name": place.name(context.today),
        # As it will read on the day itself, since this view may be kept until then.
        "day_name": day_name(place.day, place.day) if place.day else None,
        "link": place.link,
        "new_board_link": place.new_board_link,
        "edit_link": place.edit_link,
        "picture": picture,
        "moves": moves,
        "unit": score_views.tell_progress(ledger, attempt).removeprefix(f"{moves} "),
        "last_move": line.moves[-1] if moves else None,
        "budget": budget_view(ledger),
        "final_moves": not game.aided,
        "hard": context.settings.hard,
        "aided": aided,
        "can_undo": aided and bool(moves or attempt.cleared),
        "can_preview": aided and game.has_chains,
        "previewing": previewing,
        "hint": {"text": hint.text, "last": hint.last, "goal": table.hint_goal} if hint else None,
        "notes": notes(table),
        "proven": ledger.solutions is not None,
        "scores": score_views.score_rows(ledger),
        "received": score_views.received_rows(ledger, place),
        "senders": score_views.sender_rows(ledger),
        "attempts": score_views.attempt_rows(ledger, place),
        "other_games": [
            {"id": other.id, "text": f"Continue another game: {score_views.tell_progress(ledger, other)}"}
            for other in ledger.attempts
            if other.in_progress and other.day == place.day and other.id != attempt.id
        ],
        "review_link": place.review_link(),
        "result": result_view(table),
        # Also just after a reset: the player has not done with this board.
        "in_play": not attempt.ended and any(a.begun for a in ledger.attempts if a.day == place.day),
        "card_line": score_views.card_line(ledger, attempt),
        "offer_how_to": context.store.get(Introduced, Introduced(game).key) is None,
    }


def keep_table_view(table: Table, view: Json | None = None) -> Json:
    """Cache the board as a fresh visit would find it; `view` spares drawing it twice."""
    place = table.place
    visit = Table(table.ledger, place, table.ledger.latest(place.day) or table.attempt)
    if (
        view is None
        or view["hint"]
        or table.previewing
        or table.held is not None
        or visit.attempt != table.attempt
    ):
        view = table_view(visit)
    keep_view(table.ledger.context, view_key(place.game, place.day or place.board), place.day, view)
    return view
