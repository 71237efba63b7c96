"""The review screen's view."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from gridshift.games.analysis import Outlook
from gridshift.games.coach import Reason
from gridshift.games.game import Moves
from gridshift.play.model.hints import tell_outlook, tell_over_budget
from gridshift.play.model.review import Analysis, Review
from gridshift.play.model.searches import SearchPending
from gridshift.play.views.picture import add_aim, add_odd_marks, add_to_label, line_picture
from gridshift.play.views.speech import tell_count
from gridshift.play.views.symbols import add_symbols
from gridshift.words import N_, _, all_of, captioned, in_series, joined, ngettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import Picture
    from gridshift.play.contract.review import AnalysisChoice, Explanation, ReviewView, Step

MOST_SLIPS_LISTED = 6
KEY_NAMES = {
    "reset": N_("Go to the start"),
    "undo": N_("Previous move"),
    "redo": N_("Next move"),
    "hint": N_("Explain my moves"),
}


def review_view(review: Review, *, wait: bool = False) -> ReviewView:
    """Build the view. Unless `wait` is set, a search that is not finished is left for a `look` action."""
    game, shown, goal, analysis = review.place.game, review.shown, review.goal, review.analysis()
    try:
        found, best = review.outlook(), review.best_move()
    except SearchPending:
        if wait:
            raise
        found, best = None, None
    outlook = tell_count(shown) if shown.won and shown.moves else None
    if goal and found and shown.won != goal:
        advice = _("Best: {move}.", move=game.narrator.move(best)) if best else None
        if review.overlaid and found.best:
            advice = _("In any order: {moves}.", moves=in_series([*map(game.narrator.move, found.best)]))
        outlook = joined(_tell_distance(review, goal, found, analysis), advice)
    explanation, marked = _explanation(review, analysis)
    if not (explanation or review.overlaid) and best:
        marked = game.rules.cells_of(shown.board, best)
    picture = line_picture(shown, review.controls, marked)
    picture["marks_are_clues"] = explanation is not None

    shared = [kind for kind in picture["actions"] if kind in ("switch", "cancel")]
    picture["actions"] = [*KEY_NAMES, *shared]
    picture["key_names"] |= {action: _(name) for action, name in KEY_NAMES.items()}
    picture["answers"]["scores"] = outlook or tell_count(shown)
    if explanation:
        picture["answers"]["repeat"] = joined(sentence(explanation["title"]), explanation["text"])
    elif goal and outlook:
        picture["answers"]["repeat"] = outlook
    add_odd_marks(picture, shown)
    if review.deduction_step is not None and analysis.aims:
        add_aim(picture, shown, analysis.aims[0])
    if review.overlaid and found and found.best:
        _add_solution(picture, review, found.best)
    goals = (
        [review.place.goal or review.main.won] if review.place.goal or review.main.won else game.rules.goals
    )
    choices = _analysis_choices(review, [each for each in goals if each])
    return {
        "title": review.title,
        "link": review.place.link,
        "picture": add_symbols(picture),
        "steps": _steps(review, analysis),
        "at": review.shared_moves,
        "variation": list(shown.moves[review.shared_moves :]),
        "variation_text": in_series([*map(game.narrator.written, shown.moves[review.shared_moves :])]),
        "goals": [choice["goal"] for choice in choices],
        "analysis_choices": choices,
        "analysed": goal is not None,
        "verdict": joined(_verdict(analysis), _tell_aim(review, analysis)) if goal else None,
        "outlook": outlook,
        "looking": goal is not None and found is None,
        "best": best,
        "explanation": explanation,
        "next_slip_label": _next_slip_label(review, analysis),
        "deduction_label": _deduction_label(review, analysis),
        "deducing": review.deduction_step is not None,
        "can_overlay": goal is not None and not game.rules.order_matters,
        "overlaid": review.overlaid,
    }


def _tell_distance(review: Review, goal: str, found: Outlook, analysis: Analysis) -> str:
    """Tell how far the win is, and say so if that is more than the budget has left."""
    game, shown, shortest = review.place.game, review.shown, analysis.outlooks[0].best
    if game.spare_moves is not None and shortest and found.best:
        left = max(0, len(shortest) + game.spare_moves - len(shown.moves))
        if len(found.best) > left:
            return tell_over_budget(shown, len(found.best), left)
    return tell_outlook(shown, goal, found)


def _analysis_choices(review: Review, goals: list[str]) -> list[AnalysisChoice]:
    if len(goals) == 1:
        return [{"goal": goals[0], "label": _("Explain my moves")}]
    name = review.place.game.narrator.goal_name
    return [{"goal": goal, "label": _("Explain for {goal}", goal=name(goal))} for goal in goals]


def _add_solution(picture: Picture, review: Review, best: Moves) -> None:
    game = review.place.game
    for cell, times in Counter(game.rules.cells_of(review.shown.board, move)[0] for move in best).items():
        picture["cells"][cell]["planned"] = times
        # Translators: said of a cell, which the solution presses this often.
        planned = game.ngettext("solution {count} <move>", "solution {count} <move>s", times)
        add_to_label(picture["cells"][cell], planned)


def _explanation(review: Review, analysis: Analysis) -> tuple[Explanation | None, tuple[int, ...]]:
    """Return what the coach says of the shown position, and the cells to mark."""
    game = review.place.game

    def titled(opening: str, reason: Reason) -> str:
        return captioned(opening, _(game.coach.idea(reason.idea).name)) if reason.idea else opening

    if (step := review.deduction_step) is not None:
        reason = analysis.deduction[step]
        title = titled(_("Step {number} of {total}", number=step + 1, total=len(analysis.deduction)), reason)
        return {"title": title, "text": reason.text}, reason.cells
    if review.overlaid or not (slip := review.coming_slip()):
        return None, ()
    played, better = (game.narrator.move(move) for move in (review.main.moves[slip.number - 1], slip.best))
    title = titled(_("Move {number}, {move}", number=slip.number, move=played), slip.reason)
    cells = slip.reason.cells or game.rules.cells_of(review.shown.board, slip.best)
    return {"title": title, "text": joined(slip.reason.text, _("Better: {move}.", move=better))}, cells


def _verdict(analysis: Analysis) -> str:
    numbers = [str(slip.number) for slip in analysis.slips]
    if len(numbers) > MOST_SLIPS_LISTED:
        return ngettext(
            "{count} move brought the win no nearer. The first was move {number}.",
            "{count} moves brought the win no nearer. The first was move {number}.",
            len(numbers),
            number=numbers[0],
        )
    if len(numbers) > 1:
        return _("Moves {numbers} brought the win no nearer.", numbers=all_of(numbers))
    if numbers:
        return _("Move {number} brought the win no nearer.", number=numbers[0])
    if not all(found.known for found in analysis.outlooks):
        return _("Some positions are too big to search.")
    return (
        _("That goal was never in reach.")
        if analysis.outlooks[0].best is None
        else _("Every move was a best move.")
    )


def _tell_aim(review: Review, analysis: Analysis) -> str | None:
    game = review.place.game
    names = [game.narrator.value(aim) for aim in analysis.aims]
    if not (names and analysis.slips):
        return None
    if len(names) > 1:
        return _(game.terms.equal_aims, aims=all_of(names))
    return _(game.terms.best_aim, aim=names[0])


def _steps(review: Review, analysis: Analysis) -> list[Step]:
    narrator, slips = review.place.game.narrator, {slip.number for slip in analysis.slips}
    steps: list[Step] = [
        {"move": move, "written": move and narrator.written(move), "spoken": move and narrator.move(move)}
        for move in (None, *review.main.moves)
    ]
    for number, (step, ahead) in enumerate(zip(steps, analysis.outlooks, strict=False)):
        step["remaining"] = None if ahead.best is None else len(ahead.best)
        step["known"], step["slip"] = ahead.known, number in slips
    return steps


def _next_slip_label(review: Review, analysis: Analysis) -> str | None:
    at_one = review.coming_slip() is not None and review.deduction_step is None
    if len(analysis.slips) <= at_one:
        return None
    return _("Next mistake") if len(analysis.slips) > 1 else _("Go to the mistake")


def _deduction_label(review: Review, analysis: Analysis) -> str | None:
    if not analysis.deduction:
        return None
    if review.deduction_step is None:
        return _("Work it out")
    return _("Next step") if review.deduction_step + 1 < len(analysis.deduction) else _("Done")
