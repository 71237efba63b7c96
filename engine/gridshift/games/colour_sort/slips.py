"""Why a pour was a slip: one sentence on what went wrong, then the instruction that a hint would give."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gridshift.errors import SearchGaveUp
from gridshift.games.coach import Advice, Reason
from gridshift.games.colour_sort.hints import homes_of, instruct, numbered, plain_reason, top_colour
from gridshift.games.colour_sort.judge import Judge
from gridshift.games.colour_sort.pours import Kind, Pour, choices, pour_of
from gridshift.games.colour_sort.rules import HEIGHT, Stacks, top_run
from gridshift.games.colour_sort.solver import disorder, position_of, successors
from gridshift.games.search import Search
from gridshift.words import _, captioned, joined, ngettext

MOST_POSITIONS = 300

Plan = list[tuple[Stacks, Pour]]
"""A shortest solution: each pour, with the board that it is made on."""
Fault = tuple[str, tuple[int, ...]]
"""A sentence on what a slip did, and the stacks that it names besides the slip's own two."""


def explain_pour(
    judge: Judge, board: Stacks, move: str, best: Sequence[str], *, lost: bool
) -> Search[Advice]:
    """Explain a slip, under the idea that the better move uses. `lost` says that no solution is left."""
    slip, plan, idle = pour_of(board, move), list(_steps(board, best)), len(best) - disorder(board)
    better = plan[0][1]
    with suppress(SearchGaveUp):
        back = next((pour for pour in choices(board) if pour.reverses(slip) and pour.is_join), None)
        if back and (yield from judge.is_best(board, idle, back)):
            better = back
        elif slip.is_idle:
            better = yield from judge.most_inviting_best(board, idle)
    idea = _idea(board, slip, better)
    fault, cells = _fault(board, slip, better, plan)
    if lost and (yield from _never_an_empty_stack(slip.played_on(board))):
        fault = joined(fault, _("Your move is a dead end: no stack can be emptied."))
    elif lost:
        fault = joined(fault, _("Your move leads to a dead end."))
    cells = (slip.source, slip.destination, *cells)
    advice = yield from instruct(judge, board, idle, better, idea)
    if told := advice.reason:
        # Translators: stands before the instruction for a better move.
        fault, cells = joined(fault, captioned(_("Instead"), told.text)), cells + told.cells
    return advice._replace(reason=Reason(idea, fault, tuple(dict.fromkeys(cells))))


def _steps(board: Stacks, moves: Sequence[str]) -> Iterator[tuple[Stacks, Pour]]:
    for move in moves:
        pour = pour_of(board, move)
        yield board, pour
        board = pour.played_on(board)


def _idea(board: Stacks, slip: Pour, better: Pour) -> str | None:
    """Return the idea that leads to the better pour and away from the slip."""
    if not slip.is_idle and better.kind <= Kind.PARK:
        if better.reverses(slip) and better.is_join:
            return "direction"
        if slip.is_join:
            return "wait"
        if better.kind == Kind.HOME:
            return "space"
    return plain_reason(board, better).idea


def _fault(board: Stacks, slip: Pour, better: Pour, plan: Plan) -> Fault:
    names = _names(board, slip)
    if slip.is_idle:
        return _wastes_a_move(board, slip, better)
    if better.reverses(slip) and better.is_join:
        return _("Stack {source} to {destination} joins the {colour} the wrong way round.", **names), ()
    first_use = next(pour for _before, pour in plan if slip.source in (pour.source, pour.destination))
    if first_use.destination == slip.source:
        text = _("Stack {source} to {destination} moves the {colour} before more has joined it.", **names)
        return text, ()
    if slip.is_join:
        return _takes_room(board, slip, plan)
    if better.kind == Kind.HOME and board[better.source][-1] == board[slip.source][-1]:
        return _("Stack {source} to {destination} starts with the wrong {colour}.", **names), ()
    return _("Stack {source} to {destination} gives {colour} an empty stack too soon.", **names), ()


def _names(board: Stacks, pour: Pour) -> dict[str, object]:
    """Return the values that a sentence about a pour may use."""
    return {
        "source": pour.source + 1,
        "destination": pour.destination + 1,
        "colour": top_colour(board, pour.source),
    }


def _wastes_a_move(board: Stacks, slip: Pour, better: Pour) -> Fault:
    names, homes = _names(board, slip), homes_of(board, board[slip.source][-1])
    if slip.kind == Kind.SWAP:
        return _("Stack {source} to {destination} only gives the {colour} a different stack.", **names), ()
    if better.is_idle:
        return _("Stack {source} to {destination} spends an extra move in the wrong place.", **names), ()
    if slip.kind == Kind.SPLIT:
        return _("Stack {source} to {destination} gains nothing, as the block does not fit.", **names), ()
    if slip.kind == Kind.LIFT:
        return _(
            "Stack {source} to {destination} gives up the only stack with {colour} at the bottom.", **names
        ), ()
    return ngettext(
        "Stack {source} to {destination} gains nothing, "
        "as {colour} is already at the bottom of stack {numbers}.",
        "Stack {source} to {destination} gains nothing, "
        "as {colour} is already at the bottom of stacks {numbers}.",
        len(homes),
        numbers=numbered(homes),
        **names,
    ), homes


def _takes_room(board: Stacks, slip: Pour, plan: Plan) -> Fault:
    """Explain a join where the plan has another use for the destination, or for the tiles that went there."""
    names, at = _names(board, slip), slip.destination
    turn = next(turn for turn, (_before, pour) in enumerate(plan) if pour.source == slip.source)
    moved_to = plan[turn][1].destination
    for number, (before, pour) in enumerate(plan):
        if number == turn and moved_to == at:
            break
        if pour.destination == at and len(before[at]) + pour.tiles + slip.tiles > HEIGHT:
            text = _("Stack {source} to {destination} uses up room that other {colour} tiles need.", **names)
            return text, ()
        if pour.source == at:
            if number < turn and top_run(before[at]) + slip.tiles > HEIGHT - len(before[pour.destination]):
                return _(
                    "Stack {source} to {destination} makes the {colour} block too big for stack {number}.",
                    number=pour.destination + 1,
                    **names,
                ), (pour.destination,)
            break
    if moved_to == at:
        return _("Stack {source} to {destination} comes too soon.", **names), ()
    return _("Stack {source} to {destination} sends the {colour} to the wrong place.", **names), ()


def _never_an_empty_stack(board: Stacks) -> Search[bool]:
    """Return True if it is proven that no stack can ever be emptied."""
    seen = {position_of(board)}
    pending = list(seen)
    while pending:
        position = pending.pop()
        if "" in position or len(seen) > MOST_POSITIONS:
            return False
        fresh = {*successors(position, useful=True), *successors(position, useful=False)} - seen
        seen |= fresh
        pending += sorted(fresh)
        yield 1
    return True
