"""Proves which pours begin a shortest solution, and which ideas every shortest solution uses.

In every method, `idle` is the number of idle pours in a shortest solution from `board` or `position`.
"""

from gridshift.errors import TOO_MANY_WAYS, SearchGaveUp
from gridshift.games.colour_sort.pours import Kind, Pour, choices, is_pure
from gridshift.games.colour_sort.rules import Stacks, is_complete
from gridshift.games.colour_sort.solver import STEPS_PER_YIELD, Position, position_of, successors
from gridshift.games.search import Search
from gridshift.words import _

IDEA_OF_KIND = {Kind.GATHER: "gather", Kind.PARK: "park", Kind.LIFT: "lift", Kind.SPLIT: "split"}


class Judge:
    """A search that remembers what it has proven, and raises SearchGaveUp after `limit` positions."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._steps = 0
        self._verdicts: dict[tuple[Position, int], bool] = {}

    def is_best(self, board: Stacks, idle: int, pour: Pour) -> Search[bool]:
        """Tell whether the pour begins a shortest solution."""
        if pour.is_idle and not idle:
            return False
        return (yield from self._can_win(position_of(pour.played_on(board)), idle - pour.is_idle))

    def most_inviting_best(self, board: Stacks, idle: int) -> Search[Pour]:
        """Return the first of `choices` that begins a shortest solution. The board is not yet won."""
        for pour in choices(board):
            if (yield from self.is_best(board, idle, pour)):
                return pour
        raise ValueError(f"No solution has only {idle} idle pours.")

    def tempting_slip(self, idea: str, board: Stacks, idle: int, pour: Pour) -> Search[Pour | None]:
        """Find a useful pour that is a slip, which a player who knows `idea` avoids by making `pour`."""
        offered = choices(board)
        joins = [other for other in offered if other.is_join]
        if idea == "direction":
            tempting = [other for other in joins if pour.is_join and other.reverses(pour)]
        elif idea == "space":
            tempting = [other for other in offered if other.kind == pour.kind == Kind.HOME]
        else:
            tempting = []
            # A join that is only the wrong way round belongs to the idea of direction.
            for join in joins:
                back = next((other for other in joins if other.reverses(join)), None)
                if not (back and (yield from self.is_best(board, idle, back))):
                    tempting.append(join)
        for other in tempting:
            if not (yield from self.is_best(board, idle, other)):
                return other
        return None

    def needs(self, idea: str, board: Stacks, idle: int) -> Search[bool]:
        """Tell whether every shortest solution has a pour that uses the idea."""
        bottoms = [stack[0] for stack in board if stack]
        # Only `join` removes a block, only `home` gives a colour a home, only `clear` removes a second home.
        plainly_needed = {
            "join": not _is_sorted(board),
            "home": len(set(bottoms)) < len(set("".join(board))),
            "clear": len(set(bottoms)) < len(bottoms),
        }
        if plainly_needed.get(idea):
            return True
        return not (yield from self._can_avoid(idea, position_of(board), idle, set()))

    def uses(self, idea: str, board: Stacks, idle: int, pour: Pour) -> Search[bool]:
        """Tell whether a pour that begins a shortest solution uses the idea."""
        match idea:
            case "join":
                return pour.is_join or pour.kind == Kind.LIFT
            case "home":
                return pour.kind == Kind.HOME
            case "clear":
                return pour.is_join and is_pure(board[pour.source])
            case "direction" | "space" | "wait":
                return (yield from self.tempting_slip(idea, board, idle, pour)) is not None
        return IDEA_OF_KIND.get(pour.kind) == idea

    def _can_avoid(self, idea: str, position: Position, idle: int, seen: set[Position]) -> Search[bool]:
        if position in seen:
            return False
        seen.add(position)
        yield from self._step()
        for pour in choices(position):
            if not (yield from self.is_best(position, idle, pour)):
                continue
            if not (yield from self.uses(idea, position, idle, pour)):
                after = position_of(pour.played_on(position))
                if (yield from self._can_avoid(idea, after, idle - pour.is_idle, seen)):
                    return True
        return _is_sorted(position)

    def _can_win(self, position: Position, idle: int) -> Search[bool]:
        """Tell whether some solution has at most `idle` idle pours."""
        verdict = self._verdicts.get((position, idle))
        if verdict is None:
            yield from self._step()
            verdict = self._verdicts[position, idle] = yield from self._try_each_pour(position, idle)
        return verdict

    def _try_each_pour(self, position: Position, idle: int) -> Search[bool]:
        for cost in range(min(idle, 1) + 1):
            for child in successors(position, useful=not cost):
                if (yield from self._can_win(child, idle - cost)):
                    return True
        return _is_sorted(position)

    def _step(self) -> Search[None]:
        self._steps += 1
        if self._steps > self.limit:
            raise SearchGaveUp(_(TOO_MANY_WAYS))
        if self._steps % STEPS_PER_YIELD == 0:
            yield STEPS_PER_YIELD


def _is_sorted(board: Stacks) -> bool:
    return all(is_complete(stack) for stack in board if stack)
