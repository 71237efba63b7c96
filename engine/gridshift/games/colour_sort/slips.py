"""Why a pour was a slip: it gained nothing, or it took something that a shortest solution goes on to use."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gridshift.errors import SearchGaveUp
from gridshift.games.coach import Advice, Reason
from gridshift.games.colour_sort.hints import homes_of, numbered, plain_reason, top_colour, uncovered
from gridshift.games.colour_sort.judge import Judge
from gridshift.games.colour_sort.pours import Kind, Pour, choices, is_pure, pour_of
from gridshift.games.colour_sort.rules import HEIGHT, Stacks, top_run
from gridshift.games.colour_sort.solver import disorder, position_of, successors
from gridshift.games.colour_sort.tiles import colour_name
from gridshift.games.search import Search
from gridshift.words import _, all_of, joined, ngettext

MOST_POSITIONS = 300
Plan = list[tuple[Stacks, Pour]]
"""A shortest solution: each pour, with the board that it is made on."""
Fault = tuple[str, tuple[int, ...]]
"""Sentences on what a slip did, and the stacks that they name besides the slip's own two."""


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
    idea = plain_reason(board, better).idea
    if slip.is_idle:
        text, cells = _wastes_a_move(board, slip, better)
    elif better.reverses(slip) and better.is_join:
        idea, text, cells = "direction", _wrong_way_round(board, slip, better), ()
    else:
        takes = _takes_room if slip.is_join else _takes_empty_stack
        text, cells = _takes_landing_place(board, slip, plan) or takes(board, slip, plan)
        if better.kind > Kind.PARK:
            text, cells = joined(text, _tell_better(board, better)), (*cells, better.source)
        elif slip.is_join:
            idea = "wait"
        elif better.kind == Kind.HOME:
            idea = "space"
    if lost and (yield from _never_an_empty_stack(slip.played_on(board))):
        text = joined(text, _("Your move is a dead end: no stack can be emptied."))
    elif lost:
        text = joined(text, _("Your move leads to a dead end."))
    return Advice(
        better.move, Reason(idea, text, tuple(dict.fromkeys((slip.source, slip.destination, *cells))))
    )


def _steps(board: Stacks, moves: Sequence[str]) -> Iterator[tuple[Stacks, Pour]]:
    for move in moves:
        pour = pour_of(board, move)
        yield board, pour
        board = pour.played_on(board)


def _names(board: Stacks, pour: Pour) -> dict[str, object]:
    """Return the values that a sentence about a pour may use."""
    return {
        "source": pour.source + 1,
        "destination": pour.destination + 1,
        "colour": top_colour(board, pour.source),
    }


def _wastes_a_move(board: Stacks, slip: Pour, better: Pour) -> Fault:
    names, homes = _names(board, slip), homes_of(board, board[slip.source][-1])
    if slip.kind == better.kind == Kind.PARK:
        fault = _("Stack {source} to {destination} parks the wrong tiles.", **names)
        instead = _(
            "A shortest solution parks the {colour} from stack {source}, to uncover {under}.",
            under=uncovered(board, better),
            **_names(board, better),
        )
        return joined(fault, instead), (better.source,)
    if slip.kind == Kind.SWAP:
        fault = _(
            "Stack {source} to {destination} only gives the {colour} a different stack, which gains nothing.",
            **names,
        )
    elif better.is_idle:
        fault = _("Stack {source} to {destination} spends an extra move in the wrong place.", **names)
    elif slip.kind == Kind.SPLIT:
        fault = _(
            "Stack {source} to {destination} gains nothing, as only a part of the {colour} block fits.",
            **names,
        )
    elif slip.kind == Kind.LIFT:
        fault = _(
            "Stack {source} to {destination} gives up the only stack with {colour} at the bottom, "
            "so {colour} must move again.",
            **names,
        )
    else:
        fault = ngettext(
            "Stack {source} to {destination} gains nothing, "
            "as {colour} is already at the bottom of stack {numbers}.",
            "Stack {source} to {destination} gains nothing, "
            "as {colour} is already at the bottom of stacks {numbers}.",
            len(homes),
            numbers=numbered(homes),
            **names,
        )
    cells = homes if slip.kind == Kind.PARK and not better.is_idle else ()
    return joined(fault, _tell_better(board, better)), (*cells, better.source)


def _tell_better(board: Stacks, better: Pour) -> str:
    """Say what the better pour gains, which is what its idea is about."""
    names = _names(board, better)
    if better.is_join and is_pure(board[better.source]):
        return _(
            "A shortest solution empties stack {source} by joining its {colour}.",
            **names,
        )
    if better.is_join:
        return _("A shortest solution joins the {colour} from stack {source}.", **names)
    if better.kind == Kind.HOME:
        return _("A shortest solution starts a stack with {colour} from stack {source}.", **names)
    if better.kind == Kind.PARK:
        return _("A shortest solution parks the {colour} from stack {source}.", **names)
    if better.kind == Kind.LIFT:
        return _("A shortest solution borrows stack {source}, by moving its {colour} out.", **names)
    return _("A shortest solution splits the {colour} block on stack {source}.", **names)


def _wrong_way_round(board: Stacks, slip: Pour, back: Pour) -> str:
    fault = _(
        "Stack {source} to {destination} joins the {colour} the wrong way round.", **_names(board, slip)
    )
    if is_pure(board[back.source]):
        return joined(fault, _("The other way empties stack {number}.", number=back.source + 1))
    return joined(
        fault,
        _(
            "The other way uncovers the {colour} in stack {number}.",
            colour=uncovered(board, back),
            number=back.source + 1,
        ),
    )


def _takes_landing_place(board: Stacks, slip: Pour, plan: Plan) -> Fault | None:
    """Explain a slip that moved a block which the plan first adds to."""
    first = next(pour for _before, pour in plan if slip.source in (pour.source, pour.destination))
    if first.source == slip.source:
        return None
    return _(
        "Stack {source} to {destination} moves the {colour} too soon. "
        "A shortest solution first adds more {colour} to it, on stack {source}.",
        **_names(board, slip),
    ), ()


def _takes_empty_stack(board: Stacks, slip: Pour, plan: Plan) -> Fault:
    """Explain a slip that filled an empty stack which the plan has another use for."""
    names, empty, first = _names(board, slip), board.count(""), plan[0][1]
    uses = [(before, pour) for before, pour in plan if not before[pour.destination]][:empty]
    colours = list(dict.fromkeys(before[pour.source][-1] for before, pour in uses))
    if board[slip.source][-1] not in colours:
        fault = (
            _("Stack {source} to {destination} gives the last empty stack to {colour}.", **names)
            if empty == 1
            else _("Stack {source} to {destination} gives an empty stack to {colour}.", **names)
        )
        others = all_of([colour_name(letter) for letter in colours])
        return joined(fault, _("A shortest solution uses the space for {colours} first.", colours=others)), ()
    if first.kind == Kind.HOME and board[first.source][-1] == board[slip.source][-1]:
        fault = _("Stack {source} to {destination} starts with the wrong {colour}.", **names)
        return joined(
            fault, _("A shortest solution takes it from stack {number}.", number=first.source + 1)
        ), (first.source,)
    fault = _("Stack {source} to {destination} gives {colour} an empty stack too soon.", **names)
    return joined(fault, _tell_first(board, first)), (first.source,)


def _takes_room(board: Stacks, slip: Pour, plan: Plan) -> Fault:
    """Explain a join where the plan has another use for the destination, or for the tiles that went there."""
    names, at = _names(board, slip), slip.destination
    turn = next(turn for turn, (_before, pour) in enumerate(plan) if pour.source == slip.source)
    moved_to = plan[turn][1].destination
    for number, (before, pour) in enumerate(plan):
        if number == turn and moved_to == at:
            break
        if pour.destination == at and len(before[at]) + pour.tiles + slip.tiles > HEIGHT:
            return _(
                "Stack {source} to {destination} uses up room on stack {destination} "
                "that a shortest solution keeps for other {colour} tiles.",
                **names,
            ), ()
        if pour.source == at:
            if number < turn and top_run(before[at]) + slip.tiles > HEIGHT - len(before[pour.destination]):
                return _(
                    "Stack {source} to {destination} makes the {colour} block too big for stack {number}, "
                    "where a shortest solution moves the {colour} from stack {destination}.",
                    number=pour.destination + 1,
                    **names,
                ), (pour.destination,)
            break
    if moved_to == at:
        fault = _("Stack {source} to {destination} comes too soon.", **names)
        return joined(fault, _tell_first(board, plan[0][1])), (plan[0][1].source,)
    return _(
        "Stack {source} to {destination} sends the {colour} to the wrong place. "
        "A shortest solution moves it to stack {number}.",
        number=moved_to + 1,
        **names,
    ), (moved_to,)


def _tell_first(board: Stacks, first: Pour) -> str:
    return _("A shortest solution first moves the {colour} from stack {source}.", **_names(board, first))


def _never_an_empty_stack(board: Stacks) -> Search[bool]:
    """Tell whether no stack can ever be emptied. True is proven; False may only mean unknown."""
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
