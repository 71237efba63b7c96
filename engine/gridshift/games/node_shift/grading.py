"""How hard a goal is: how many openings the method must try, and how well its ending is hidden."""

from typing import NamedTuple

from gridshift.games.coach import Grade
from gridshift.games.node_shift import ideas
from gridshift.games.node_shift.chains import ENDING_LENGTH, Plan, State, biggest
from gridshift.games.node_shift.method import win_by_method
from gridshift.games.node_shift.notation import CLICKS
from gridshift.games.node_shift.plans import paint_the_most, shortest_plans
from gridshift.games.search import Search

MOST_GENTLE_STEPS = 32
"""A plan whose chains have more steps than this in all is hard to trace."""
MOST_FAIR_TRIES = 3
"""The app first offers this many openings."""
NEVER = len(CLICKS) + 1
"""More tries than any board has openings."""
WIDTHS = {3: 3, 4: 10}
"""How many boards a fair player (band 3) and a strong one (band 4) keep in mind in `compare_plans`."""
LONGEST_STUDIED = 4
"""Listing every solution of more clicks than this takes too long for a grade."""


class Effort(NamedTuple):
    tries: int
    """How many openings the method tries; `NEVER` if it does not reach the optimum."""
    band: int


def effort_of(state: State, optimum: int) -> Search[Effort]:
    if not optimum:
        return Effort(0, 1)
    win = yield from win_by_method(state, optimum)
    if not win:
        return Effort(NEVER, 5)
    if win.tries > 1:
        return Effort(win.tries, 3 if win.tries <= MOST_FAIR_TRIES else 4)
    return Effort(1, min(map(_first_try_band, win.plans)))


def _first_try_band(plan: Plan) -> int:
    """Grade a plan of biggest openings by the first click of its ending."""
    first = plan[-ENDING_LENGTH:][0]
    if not first.painted:
        return 3
    paints_the_most = first.end.held == biggest(first.start).end.held
    return 1 if paints_the_most and sum(chain.steps for chain in plan) <= MOST_GENTLE_STEPS else 2


def band_of(state: State, optimum: int) -> Search[int]:
    return (yield from effort_of(state, optimum)).band


def grade_of(state: State, optimum: int) -> Search[Grade]:
    if not optimum:
        return Grade(1)
    tries, band = yield from effort_of(state, optimum)
    simple = yield from paint_the_most(state)
    needed = [ideas.PAINT_MOST if len(simple) == optimum else ideas.LOOK_AHEAD]
    if optimum <= LONGEST_STUDIED:
        plans = yield from shortest_plans(state, optimum)
        needed += [idea for idea, uses in ideas.USES.items() if all(map(uses, plans))]
        if all(map(ideas.is_in_any_order, plans)):
            needed.append(ideas.ANY_ORDER)
    # A click that gains nothing is the particular reason why painting the most fails.
    needed.sort(key=lambda idea: idea not in (ideas.OTHER_COLOUR, ideas.SET_UP))
    if optimum > ENDING_LENGTH and tries != NEVER:
        needed.insert(0, ideas.OPENING if tries == 1 else ideas.NEXT_OPENING)
    return Grade(band, tuple(idea.id for idea in needed))
