"""Stepping through a code. A review is a plain replay until the player asks for the coach's help."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from gridshift.errors import InputError
from gridshift.games.line import Line
from gridshift.play.model.attempts import is_aided
from gridshift.play.model.context import Context
from gridshift.play.model.controls import Controls, Intent, interpret, mode_for
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place
from gridshift.play.model.review import Review
from gridshift.play.model.table import choose_goal
from gridshift.play.views.picture import motion
from gridshift.play.views.review import review_view
from gridshift.play.views.scores import attempt_name, holder
from gridshift.play.views.speech import tell_intent, tell_moves
from gridshift.words import _, joined, pgettext, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.board import PlaceFields
    from gridshift.play.contract.protocol import Linked
    from gridshift.play.contract.review import GoAction, ReviewAction, ReviewReply, ReviewSource, ReviewState


def find_line(ledger: Ledger, source: ReviewSource) -> tuple[str, Line]:
    """Return a title and the line of moves that a review's link names."""
    game = ledger.game
    if "code" in source:
        line = Line.parse(game, ledger.board, source["code"])
        if not line.moves:
            raise InputError(_("That code has no moves."))
        return _("A code"), line
    if "best" in source:
        moves = ledger.prove()[choose_goal(game, source["best"])]
        if moves is None:
            raise InputError(_("That goal cannot be reached on this board."))
        return _("A shortest solution"), ledger.start.play(*moves)
    for attempt in ledger.attempts:
        if attempt.id == source.get("attempt") and (
            attempt.ended or (attempt.in_progress and is_aided(ledger))
        ):
            return attempt_name(attempt), attempt.line
    for win in ledger.received:
        if win.id == source.get("received"):
            return _("Sent by {friend}", friend=holder(win)), win.line
    raise InputError(_("Those moves are not saved on this device."))


def open_review(
    context: Context, place: PlaceFields, source: ReviewSource, earlier: ReviewState | None = None
) -> ReviewReply:
    """`earlier` is the state in which this tab left the review. It is taken up if the moves are the same."""
    chosen = Place.from_json(place)
    ledger = Ledger(context, chosen.game, chosen.board)
    title, line = find_line(ledger, source)
    own = any(attempt.line.moves == line.moves for attempt in ledger.attempts)
    # The solver's line counts as help even if the player has played it, as it shows that none is shorter.
    if line.won and line.moves and (not own or "best" in source):
        ledger.accept_help((line.won,))
    elif not own and not is_aided(ledger):
        # Without undo, watching moves that were never played would be a free way to try them.
        ledger.accept_help(chosen.game.rules.goals)
    # A level's help lapses overnight, and the coach must then be asked for again.
    if earlier and earlier["main"] == line.code and earlier["goal"] in (None, *ledger.helped):
        review = _review_in(context, {**earlier, "title": title})
        review.deduction_step = earlier.get("deduction_step")
        return reply(review)
    return reply(Review(context, chosen, title, line, line.first(0), Controls()))


def link_to_code(context: Context, place: PlaceFields, code: str) -> Linked:
    """Return the link to a review of typed moves. A bad code is refused before the player leaves the box."""
    main = open_review(context, place, {"code": code})["state"]["main"]
    return {"link": Place.from_json(place).review_link(code=main)}


def reply(review: Review, *, wait: bool = False) -> ReviewReply:
    state: ReviewState = {
        "place": review.place.to_json(),
        "title": review.title,
        "main": review.main.code,
        "shown": review.shown.code,
        "mode": review.controls.mode,
        "held": review.controls.held,
        "goal": review.goal,
        "overlaid": review.overlaid,
        "deduction_step": review.deduction_step,
    }
    return {"view": review_view(review, wait=wait), "state": state}


def _review_in(context: Context, state: ReviewState) -> Review:
    place = Place.from_json(state["place"])
    main, shown = (Line.parse(place.game, place.board, code) for code in (state["main"], state["shown"]))
    review = Review(context, place, state["title"], main, shown, Controls(state["mode"], state["held"]))
    review.goal, review.overlaid = state["goal"], state.get("overlaid", False)
    return review


def act(context: Context, state: ReviewState, action: ReviewAction) -> ReviewReply:
    review = _review_in(context, state)
    main, shown = review.main, review.shown
    match action["kind"]:
        case "go" | "reset":
            return show(review, main.first(max(0, cast("GoAction", action).get("to", 0))))
        case "forward" | "redo":
            return show(review, main.first(review.shared_moves + 1))
        case "previous" | "back" | "undo":
            return show(review, shown.first(max(0, len(shown.moves) - 1)))
        case "analyse" | "hint":
            return analyse(review, action.get("goal"))
        case "look":
            result = reply(review, wait=True)
            return {**result, "say": result["view"]["outlook"] or ""}
        case "press" | "type" | "best" | "next_slip" | "overlay" | "deduce" if not review.goal:
            # Trying moves here for free would be an undo, which hard mode and some games do not have.
            raise InputError(_("This is a replay. Choose Explain my moves first."))
        case "next_slip":
            return go_to_slip(review)
        case "overlay":
            return toggle_overlay(review)
        case "deduce":
            return deduce(review, state.get("deduction_step"))
        case "best":
            if (move := review.best_move()) is None:
                raise InputError(_("There is no best move to play from here."))
            intent = Intent(Controls(mode_for(shown, move)), (move,))
        case "press" | "type" | "switch" | "cancel":
            intent = interpret(shown, review.controls, action)
        case _:
            raise InputError(_("That cannot be done in a review."))
    review.controls = intent.controls
    if intent.moves:
        return show(review, shown.play(*intent.moves))
    return {
        **reply(review),
        "say": tell_intent(intent, context.settings.verbosity),
        "refused": intent.refused,
    }


def told(review: Review, *opening: str | None) -> ReviewReply:
    """Return the reply that speaks `opening`, then what the coach says of the position."""
    result = reply(review)
    view = result["view"]
    explanation = view["explanation"]
    coaching = joined(sentence(explanation["title"]), explanation["text"]) if explanation else view["outlook"]
    return {**result, "say": joined(*opening, coaching)}


def show(review: Review, line: Line) -> ReviewReply:
    one_on = bool(line.moves) and line.moves[:-1] == review.shown.moves
    review.show(line)
    if not line.moves:
        return {**told(review, pgettext("the board before any move", "Start.")), "motion": None}
    verbosity, name = review.context.settings.verbosity, line.game.narrator.move(line.moves[-1])
    # A terse outcome does not name its move, which here the player may not have chosen.
    moved = sentence(name) if verbosity == "terse" else tell_moves(line, 1, verbosity=verbosity)
    number = _("Move {number}.", number=len(line.moves))
    return {**told(review, number, moved), "motion": motion(line) if one_on else None}


def analyse(review: Review, asked: str | None) -> ReviewReply:
    """Turn the coach on, and go to the first slip."""
    place = review.place
    review.goal = choose_goal(place.game, asked or review.goal or place.goal or review.main.won)
    ledger = Ledger(review.context, place.game, place.board)
    if not is_aided(ledger) and not any(attempt.ended for attempt in ledger.attempts):
        raise InputError(_("There are no hints here until you have finished an attempt."))
    ledger.accept_help((review.goal,))
    rewound = None
    if slips := review.analysis().slips:
        rewound = _rewind(review, slips[0].number)
    return told(review, review_view(review)["verdict"], rewound)


def go_to_slip(review: Review) -> ReviewReply:
    """Go to the next slip, or from the last slip to the first."""
    numbers = [slip.number for slip in review.analysis().slips]
    if not numbers:
        raise InputError(_("No mistake was found in these moves."))
    later = [number for number in numbers if number > review.shared_moves + 1]
    return told(review, _rewind(review, (later or numbers)[0]))


def _rewind(review: Review, number: int) -> str:
    review.show(review.main.first(number - 1))
    return _("The board is shown as it was before move {number}.", number=number)


def toggle_overlay(review: Review) -> ReviewReply:
    if review.place.game.rules.order_matters:
        raise InputError(_("In this game the order matters, so step through the best moves instead."))
    review.overlaid = not review.overlaid
    result = reply(review, wait=True)
    return {**result, "say": (result["view"]["outlook"] or "") if review.overlaid else _("Solution hidden.")}


def deduce(review: Review, last_step: int | None) -> ReviewReply:
    """Show the next step of the deduction. After the last step, go back to showing the moves."""
    if not review.analysis().deduction:
        raise InputError(_("This board has no deduction to walk through."))
    step = 0 if last_step is None else last_step + 1
    review.show(review.main.first(0))
    review.overlaid = False
    review.deduction_step = step if step < len(review.analysis().deduction) else None
    return told(review, _("The board is shown as it was at the start.") if last_step is None else None)
