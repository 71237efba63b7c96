"""Stepping through a code. It starts as a plain replay; the solver's view of it is help, and is asked for."""

from dataclasses import dataclass

from gridshift.errors import InputError
from gridshift.games.line import Line
from gridshift.play import coach
from gridshift.play.attempts import why_unaided
from gridshift.play.context import Context
from gridshift.play.hand import Gesture, Hand, interpret
from gridshift.play.ledger import Ledger
from gridshift.play.picture import line_picture, motion, tell_count, tell_moves
from gridshift.play.place import Place
from gridshift.play.saves.fields import Fields, Json
from gridshift.play.screens.score_views import holder
from gridshift.play.screens.table import choose_goal
from gridshift.play.searches import Unfinished


@dataclass
class Review:
    context: Context
    place: Place
    title: str
    main: Line
    shown: Line
    """The start of the main line, or a variation that the player is trying."""
    hand: Hand
    goal: str | None = None
    """Set once the solver's view was asked for."""

    @property
    def shared_moves(self) -> int:
        """How far the shown line follows the main one."""
        pairs = enumerate(zip(self.shown.moves, self.main.moves, strict=False))
        return next((at for at, (a, b) in pairs if a != b), min(len(self.shown.moves), len(self.main.moves)))

    @property
    def off_main(self) -> bool:
        return self.shared_moves < len(self.shown.moves)

    def outlooks(self, goal: str) -> list[coach.Outlook]:
        name = f"analyse {self.place.game.id} {self.place.board} {goal} {self.main.code}"
        return self.context.searches.result(name, lambda: coach.analyse(self.main, goal))

    def outlook(self, goal: str) -> coach.Outlook:
        if self.off_main:
            return coach.outlook(self.context, self.shown, goal)
        return self.outlooks(goal)[len(self.shown.moves)]


def find_line(ledger: Ledger, source: Json) -> tuple[str, Line]:
    """The line that a link names, and a title for it."""
    game = ledger.game
    if "code" in source:
        line = Line.parse(game, ledger.board, source["code"])
        if not line.moves:
            raise InputError("That code has no moves.")
        return "A code", line
    if "best" in source:
        moves = ledger.prove()[choose_goal(game, source["best"])]
        if moves is None:
            raise InputError("That goal cannot be reached on this board.")
        return "A shortest solution", ledger.start.play(*moves)
    for attempt in ledger.attempts:
        if attempt.id == source.get("attempt") and attempt.ended:
            return f"Attempt {attempt.number}", attempt.line
    for win in ledger.received:
        if win.id == source.get("received"):
            return f"Sent by {holder(win)}", win.line
    raise InputError("Those moves are not saved on this device.")


def open_review(context: Context, place: Json, source: Json) -> Json:
    chosen = Place.from_json(Fields(place))
    ledger = Ledger(context, chosen.game, chosen.board)
    title, line = find_line(ledger, source)
    own = any(attempt.line.moves == line.moves for attempt in ledger.attempts)
    # From the solver, even the player's own moves are news: that they are the best.
    if line.won and line.moves and (not own or "best" in source):
        ledger.accept_help((line.won,))
    elif not own and why_unaided(ledger, "undo"):
        # Trying moves out is free only where undo is.
        ledger.accept_help(chosen.game.rules.goals)
    return reply(Review(context, chosen, title, line, line.first(0), Hand()))


def act(context: Context, state: Json, action: Json) -> Json:
    place = Place.from_json(Fields(state["place"]))
    main, shown = (Line.parse(place.game, place.board, state[code]) for code in ("main", "shown"))
    review = Review(
        context, place, state["title"], main, shown, Hand(state["mode"], state["held"]), state["goal"]
    )
    at = review.shared_moves
    match action["kind"]:
        case "go" | "reset":
            return show(review, main.first(max(0, action.get("to", 0))))
        case "forward":
            return show(review, main.first(at + 1))
        case "back" | "undo":
            return show(review, shown.first(max(0, len(shown.moves) - 1)))
        case "analyse" | "hint":
            return analyse(review, action.get("goal"))
        case "look":
            result = reply(review, wait=True)
            return {**result, "say": result["view"]["outlook"]}
        case "best" if review.goal:
            gesture = Gesture(Hand(review.hand.mode), (review.outlook(review.goal).best or ())[:1])
        case "press" | "type" if not review.goal:
            # Trying moves here for free would be an undo that hard mode and Shape Shift do not have.
            raise InputError("This is a replay. Choose Show best moves to try others.")
        case _:
            gesture = interpret(shown, review.hand, action)
    review.hand = gesture.hand
    if gesture.moves:
        return show(review, shown.play(*gesture.moves))
    return {**reply(review), "say": gesture.say, "refused": gesture.refused}


def show(review: Review, line: Line) -> Json:
    one_on = bool(line.moves) and line.moves[:-1] == review.shown.moves
    review.shown, review.hand = line, Hand(review.hand.mode)
    result = reply(review)
    say = ["Start."]
    if line.moves:
        full = review.context.settings.full_speech
        say = [f"Move {len(line.moves)}: {tell_moves(line, 1, full=full)}"]
    say += filter(None, [result["view"]["outlook"]])
    return {**result, "say": " ".join(say), "motion": motion(line) if one_on else None}


def analyse(review: Review, asked: str | None) -> Json:
    """Turn the solver on, and go to where the optimum was lost."""
    place = review.place
    review.goal = choose_goal(place.game, asked or review.goal or review.main.won)
    ledger = Ledger(review.context, place.game, place.board)
    if (reason := why_unaided(ledger, "hints")) and not any(attempt.ended for attempt in ledger.attempts):
        raise InputError(f"{reason} Finish an attempt first.")
    ledger.accept_help((review.goal,))
    if slip := coach.first_slip(review.outlooks(review.goal)):
        review.shown, review.hand = review.main.first(slip - 1), Hand(review.hand.mode)
    result = reply(review)
    return {**result, "say": " ".join(filter(None, [result["view"]["verdict"], result["view"]["outlook"]]))}


def verdict(review: Review, outlooks: list[coach.Outlook]) -> str:
    if slip := coach.first_slip(outlooks):
        move = review.place.game.narrator.move(review.main.moves[slip - 1])
        return f"Move {slip}, {move}, lost the optimum."
    if not all(found.known for found in outlooks):
        return "Some positions are too big to search."
    return "That goal was never in reach." if outlooks[0].best is None else "Every move was a best move."


def reply(review: Review, *, wait: bool = False) -> Json:
    """A variation's move is shown at once; unless told to wait, its outlook is left for a later `look`."""
    game, main, shown, goal = review.place.game, review.main, review.shown, review.goal
    outlooks = review.outlooks(goal) if goal else []
    try:
        found = review.outlook(goal) if goal else None
    except Unfinished:
        if wait:
            raise
        found = None
    best = found.best[0] if found and found.best else None
    outlook = tell_count(shown) if shown.won else None
    if goal and found and shown.won != goal:
        outlook = coach.tell_outlook(shown, goal, found) + (
            f" Best: {game.narrator.move(best)}." if best else ""
        )
    slip = coach.first_slip(outlooks)
    steps: list[Json] = [
        {"move": move, "spoken": move and game.narrator.move(move)} for move in (None, *main.moves)
    ]
    for number, (step, ahead) in enumerate(zip(steps, outlooks, strict=False)):
        step.update(
            remaining=None if ahead.best is None else len(ahead.best), known=ahead.known, slip=number == slip
        )
    picture = line_picture(shown, review.hand, game.rules.cells_of(shown.board, best) if best else ())
    picture["answers"]["scores"] = outlook or tell_count(shown)
    view = {
        "title": review.title,
        "link": review.place.link,
        "picture": picture,
        "steps": steps,
        "at": review.shared_moves,
        "variation": shown.moves[review.shared_moves :],
        "goals": [main.won] if main.won else game.rules.goals,
        "analysed": goal is not None,
        "verdict": verdict(review, outlooks) if goal else None,
        "outlook": outlook,
        "looking": goal is not None and found is None,
        "best": best,
    }
    state = {"place": review.place.to_json(), "title": review.title, "main": main.code, "shown": shown.code}
    return {
        "view": view,
        "state": {**state, "mode": review.hand.mode, "held": review.hand.held, "goal": goal},
    }
