"""Hints: an observation that names the idea, then an instruction that only best moves fit."""

from collections.abc import Sequence
from contextlib import suppress

from gridshift.errors import SearchGaveUp
from gridshift.games.clues import advise_by_clue
from gridshift.games.coach import Advice, Reason
from gridshift.games.colour_sort.instructions import facts_of_moves, instructions_for
from gridshift.games.colour_sort.judge import Judge
from gridshift.games.colour_sort.pours import Kind, Pour, choices, is_pure, pour_of
from gridshift.games.colour_sort.rules import Stacks
from gridshift.games.colour_sort.solver import position_of
from gridshift.games.colour_sort.tiles import colour_label, colour_name
from gridshift.games.search import Search
from gridshift.words import _, all_of, joined

IDEAS_THAT_UNCOVER = ("direction", "space", "park")
"""These ideas depend on what a move uncovers, so their hints prefer an instruction that names it."""


def best_hint(judge: Judge, board: Stacks, idle: int) -> Search[Advice]:
    """Give the hint for the most inviting pour that begins a shortest solution. Raises SearchGaveUp."""
    return (yield from hint_for(judge, board, idle, (yield from judge.most_inviting_best(board, idle))))


def hint_for(judge: Judge, board: Stacks, idle: int, pour: Pour) -> Search[Advice]:
    """Give the hint for a pour that begins a shortest solution."""
    seen = plain_reason(board, pour)
    with suppress(SearchGaveUp):
        seen = (yield from _warning(judge, board, idle, pour)) or seen
    advice = yield from instruct(judge, board, idle, pour, seen.idea)
    if told := advice.reason:
        cells = tuple(sorted({*seen.cells, *told.cells}))
        return advice._replace(reason=Reason(seen.idea, joined(seen.text, told.text), cells))
    return advice


def instruct(judge: Judge, board: Stacks, idle: int, pour: Pour, idea: str | None) -> Search[Advice]:
    """Advise a best pour, with an instruction that only best moves fit, if there is one."""

    def is_best(move: str) -> Search[bool]:
        other = pour_of(board, move)
        if position_of(other.played_on(board)) == position_of(pour.played_on(board)):
            return True
        try:
            return (yield from judge.is_best(board, idle, other))
        except SearchGaveUp:
            # A clue may allow only moves that are proven best.
            return False

    facts = facts_of_moves(board)
    clues = instructions_for(pour.move, facts, uncover_first=idea in IDEAS_THAT_UNCOVER)
    return advise_by_clue(pour.move, clues, list(facts), is_best)


def plain_reason(board: Stacks, pour: Pour) -> Reason:
    """Say what is good about a best pour, without knowing which other pours are slips."""
    letter, at = board[pour.source][-1], pour.destination
    colour = colour_name(letter)
    if pour.is_join and is_pure(board[pour.source]):
        homes = homes_of(board, letter)
        text = _(
            "{colour} is at the bottom of stacks {numbers}, but needs only one.",
            colour=colour_label(letter),
            numbers=numbered(homes),
        )
        return Reason("clear", text, homes)
    match pour.kind:
        case Kind.COLLECT:
            return Reason(
                "join", _("Stack {number} holds only {colour}.", number=at + 1, colour=colour), (at,)
            )
        case Kind.GATHER:
            text = _(
                "The {colour} on top of stack {number} must move later, and a bigger block can move as one.",
                colour=colour,
                number=at + 1,
            )
            return Reason("gather", text, (at,))
        case Kind.HOME:
            text = _("No stack has {colour} at the bottom, so {colour} needs an empty one.", colour=colour)
            return Reason("home", text, homes_of(board, ""))
        case Kind.LIFT:
            text = _(
                "Giving up the only stack with {colour} at the bottom takes an extra move, "
                "but no way is shorter.",
                colour=colour,
            )
            return Reason("lift", text, (pour.source,))
        case Kind.SPLIT:
            return Reason("split", _("Splitting a block takes an extra move, but no way is shorter."))
    return Reason("park", _("Parking takes an extra move, but no way is shorter."), homes_of(board, ""))


def _warning(judge: Judge, board: Stacks, idle: int, pour: Pour) -> Search[Reason | None]:
    """Warn of a tempting slip that a player who makes `pour` avoids."""
    if (yield from judge.tempting_slip("direction", board, idle, pour)):
        pair = _pair(pour)
        text = _(
            "The {colour} tiles on stacks {numbers} can join either way round, but only one way is shortest.",
            colour=top_colour(board, pour.source),
            numbers=numbered(pair),
        )
        return Reason("direction", text, pair)
    offered = choices(board)
    # A lift or a split gets no warning, since its own idea is what the player needs to hear.
    if pour.kind <= Kind.PARK and offered[0].is_join and _pair(offered[0]) != _pair(pour):
        pair = _pair(offered[0])
        for join in offered:
            if _pair(join) == pair and (yield from judge.is_best(board, idle, join)):
                break
        else:
            text = _(
                "Joining the {colour} on stacks {numbers} now would lose the shortest way.",
                colour=top_colour(board, pair[0]),
                numbers=numbered(pair),
            )
            return Reason("wait", text, pair)
    if (yield from judge.tempting_slip("space", board, idle, pour)):
        return Reason("space", _("It matters which tiles get an empty stack."), homes_of(board, ""))
    return None


def _pair(pour: Pour) -> tuple[int, ...]:
    return tuple(sorted((pour.source, pour.destination)))


def homes_of(board: Stacks, letter: str) -> tuple[int, ...]:
    """List the stacks with a colour at the bottom, or the empty stacks for no letter."""
    return tuple(at for at, stack in enumerate(board) if stack[:1] == letter)


def top_colour(board: Stacks, at: int) -> str:
    return colour_name(board[at][-1])


def uncovered(board: Stacks, pour: Pour) -> str:
    """Name the colour on top of the source after the pour. The English word `nothing` means none."""
    rest = pour.played_on(board)[pour.source]
    return colour_name(rest[-1]) if rest else "nothing"


def numbered(stacks: Sequence[int]) -> str:
    """Return `2` or `2 and 5`."""
    return all_of([str(at + 1) for at in stacks])


def named(stacks: Sequence[int]) -> str:
    """Return `stack 2` or `stacks 2 and 5`, in English only. The app's sentences use `numbered`."""
    return f"stack{'s' if len(stacks) > 1 else ''} {numbered(stacks)}"
