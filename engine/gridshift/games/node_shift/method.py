"""The method that the Path teaches: open big, solve the last two clicks, or else take the next opening.

opening  A click that paints something in the goal's colour, while more than two clicks remain.
ending   The last two clicks, which the player is taken to solve exactly.
try      One of the first click's openings, then the biggest opening at each click until the ending.
"""

from typing import NamedTuple

from gridshift.games.node_shift.chains import ENDING_LENGTH, Plan, State, openings
from gridshift.games.node_shift.plans import shortest_plans, two_click_wins
from gridshift.games.search import Search


class MethodWin(NamedTuple):
    tries: int
    """1 where the biggest opening works, or where the whole goal is an ending."""
    plans: list[Plan]
    """The openings of that try, followed by each of its endings."""


def win_by_method(state: State, optimum: int, most_tries: int | None = None) -> Search[MethodWin | None]:
    """Return the first try that wins in `optimum` clicks, or None if no try does."""
    if not optimum:
        return MethodWin(1, [()])
    if optimum <= ENDING_LENGTH:
        return MethodWin(1, (yield from shortest_plans(state, optimum)))
    tries = []
    for first in openings(state)[:most_tries]:
        tries.append(_open_big((first,), optimum - ENDING_LENGTH))
        yield 1
    # The endings of all tries are searched side by side, which costs little more than searching one.
    endings = yield from two_click_wins([opened[-1].end for opened in tries])
    for number, opened in enumerate(tries, 1):
        if plans := [opened + ending for ending in endings if ending[0].start == opened[-1].end]:
            return MethodWin(number, plans)
    return None


def _open_big(plan: Plan, clicks: int) -> Plan:
    """Extend a plan with the biggest openings, until it has `clicks` clicks or nothing can be painted."""
    while len(plan) < clicks and (choices := openings(plan[-1].end)):
        plan += (choices[0],)
    return plan
