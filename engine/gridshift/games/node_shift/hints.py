"""Hints that can be followed to the letter: a fact that shows an idea, then a condition on the next click.

lead       The fact. It is true of the position, and tells the player to do nothing.
condition  The instruction, which only best clicks pass. See conditions.py.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridshift.games.clues import Clue, advise_by_clue
from gridshift.games.coach import Advice, Idea, Reason
from gridshift.games.node_shift import ideas
from gridshift.games.node_shift.board import DIRECTIONS
from gridshift.games.node_shift.chains import (
    CORNERS,
    ENDING_LENGTH,
    Cells,
    Chain,
    Plan,
    cells_in,
    every_chain,
    openings,
    other_way,
    own_chains,
    play,
    unpainted_exits,
)
from gridshift.games.node_shift.conditions import Condition, conditions, hardest_first, prepares, same_gain
from gridshift.games.node_shift.narrator import NodeShiftNarrator, direction_name, named
from gridshift.games.node_shift.plans import can_win, shortest_plans
from gridshift.games.search import Search, finish
from gridshift.words import _, joined

MOST_NAMED = 4
LONGEST_COMPARED = 4
"""In a longer plan, to prove that another click is a slip takes too long for a hint."""
NARRATOR = NodeShiftNarrator()


class Lead(NamedTuple):
    idea: Idea
    text: str = ""
    cells: Cells = 0
    """The cells that the text names."""
    focus: Cells = 0
    """If this is not empty, the condition must ask the player to paint one of these cells."""
    holds: Callable[[Chain], bool] = lambda chain: True
    """Tests that a click can begin the win that the text promises."""


def advise(plan: Plan, goal: str, lead: Lead | None = None) -> Search[Advice]:
    """Advise the first click of a shortest solution, with `lead` or else with the most telling lead."""
    first = plan[0]
    chains = {chain.move: chain for chain in every_chain(first.start)}
    leads = [lead] if lead else (yield from _leads(plan))

    def clue(lead: Lead, condition: Condition) -> Iterator[Clue]:
        fits = {move for move, chain in chains.items() if condition.passes(chain)}
        affordable = len(fits) == 1 or len(plan) <= LONGEST_COMPARED
        if affordable and all(lead.holds(chains[move]) for move in fits):
            text = joined(lead.text, condition.text)
            yield Clue(reason(lead.idea, text, lead.cells | condition.cells), fits.__contains__)

    def clues() -> Iterator[Clue]:
        for lead in leads:
            if lead.idea in (ideas.OPENING, ideas.PAINT_MOST) and first.painted and not first.wins:
                yield from clue(lead, same_gain(first, goal))
            for condition in conditions(first, goal, lead.focus):
                # A three-sentence condition fits on a phone only after the last lead, which is short.
                if condition.sentences < 3 or lead is leads[-1]:
                    yield from clue(lead, condition)
        if len(plan) == ENDING_LENGTH and plan[1].move != first.move:
            yield from clue(leads[-1]._replace(text=""), prepares(plan[1]))

    def is_best(move: str) -> Search[bool]:
        return can_win(chains[move].end, len(plan) - 1)

    return (yield from advise_by_clue(first.move, clues(), list(chains), is_best))


def _leads(plan: Plan) -> Search[list[Lead]]:
    """List the leads that are true here, the most telling first. The last suits any condition."""
    first = plan[0]
    if len(plan) == 1:
        return [_last_click(first)]
    leads = (yield from _ending_leads(plan)) if len(plan) == ENDING_LENGTH else []
    if not first.is_own:
        return [*leads, Lead(ideas.OTHER_COLOUR, _("A click on another colour can set up the win."))]
    if not first.painted:
        return [*leads, Lead(ideas.SET_UP, _("It pays to set up the arrows first."))]
    return leads + (yield from _size_leads(plan))


def _last_click(click: Chain) -> Lead:
    way = direction_name(click.direction)
    if lead := two_exits(click, other_way(click.direction)):
        return lead
    if loop := few(click.revisited, 3):
        text = _("A winning chain comes back to {nodes}. Each visit sends it a new way.", nodes=names(loop))
        return Lead(ideas.LOOPS, text, loop)
    last = unpainted_exits(click.start, click.direction)
    if last and last != click.painted:
        text = _(
            "Turned {way}, {node} points off the board, so a winning {way} chain ends there.",
            way=way,
            node=names(last),
        )
        return Lead(ideas.EXITS, text, last)
    if click.direction == "l" and not any(it.wins and it.direction == "r" for it in own_chains(click.start)):
        return Lead(ideas.SWITCH, _("No clockwise click wins."))
    left = few(click.painted)
    return Lead(ideas.PAINT_MOST, _("The winning chain must reach {nodes}.", nodes=names(left)), left)


def two_exits(click: Chain, direction: str) -> Lead | None:
    """Say that no click in `direction` wins from where `click` starts, if two exits prove it."""
    blocked = few(unpainted_exits(click.start, direction), 2)
    if blocked.bit_count() < 2:
        return None
    text = _(
        "Turned {way}, {nodes} both point off the board, and a chain leaves only once.",
        way=direction_name(direction),
        nodes=names(blocked),
    )
    return Lead(ideas.EXITS, text, blocked)


def _ending_leads(plan: Plan) -> Search[list[Lead]]:
    """List what can be said of how the last two clicks work together."""
    first, second = plan
    endings = yield from shortest_plans(first.start, ENDING_LENGTH)
    codes = {(one.move, other.move) for one, other in endings}
    leads = []

    def add(idea: Idea, text: str, suits: Callable[[Chain, Chain], bool], cells: Cells = 0) -> None:
        if suits(first, second):
            starts = {one.move for one, other in endings if suits(one, other)}
            leads.append(Lead(idea, text, cells, holds=lambda chain: chain.move in starts))

    if first.painted:
        add(ideas.AGAIN, _("Two clicks on one node can win."), lambda one, other: one.cell == other.cell)
        add(
            ideas.ANY_ORDER,
            _("Two {way} clicks can win, in either order.", way=direction_name(first.direction)),
            lambda one, other: one.direction == other.direction and (other.move, one.move) in codes,
        )
    # The second click needs preparing only if no ending starts with it.
    missed = few(opened_up(plan), 2)
    if missed and first.cell != second.cell and all(one != second.move for one, _other in codes):
        idea = ideas.LOOK_AHEAD if first.painted else ideas.SET_UP if first.is_own else ideas.OTHER_COLOUR
        text = _(
            "{move} would miss {nodes}, but can win once its path is changed.",
            move=NARRATOR.move(second.move),
            nodes=names(missed),
        )
        if not first.painted or first.end.held < openings(first.start)[0].end.held:
            add(idea, text, lambda _one, other: other.move == second.move, missed)
    exits = two_exits(first, second.direction)
    if exits and exits.cells & first.painted:
        leads.append(exits._replace(focus=exits.cells & first.painted))
    if first.painted and all({one[0], other[0]} == set(DIRECTIONS) for one, other in codes):
        leads.append(Lead(ideas.SWITCH, _("A win in two clicks needs both directions.")))
    corners = yield from _corner_leads(plan)
    return corners + leads


def _corner_leads(plan: Plan) -> Search[list[Lead]]:
    """Point to a corner that the plan paints, where every biggest click misses it and is a slip."""
    first = plan[0]
    corners = first.painted & CORNERS
    for rival in _biggest(first):
        corners &= ~rival.painted
    if not corners or not (yield from _biggest_are_slips(plan)):
        return []
    text = _("Corners are hard to reach, and painting the most would miss {nodes}.", nodes=names(corners))
    return [Lead(ideas.CORNERS_FIRST, text, corners, focus=corners)]


def _size_leads(plan: Plan) -> Search[list[Lead]]:
    """Compare what the first click paints with the most that any click does."""
    first, is_opening = plan[0], len(plan) > ENDING_LENGTH
    if first in _biggest(first):
        return [Lead(ideas.OPENING if is_opening else ideas.PAINT_MOST, _("Here it pays to paint the most."))]
    idea = ideas.NEXT_OPENING if is_opening else ideas.LOOK_AHEAD
    if (yield from _biggest_are_slips(plan)):
        return [Lead(idea, _("Here, painting the most wastes a click."))]
    return [Lead(idea, _("Here you need not paint the most."))]


def _biggest(click: Chain) -> list[Chain]:
    """List the clicks that paint the most from where `click` starts."""
    choices = openings(click.start)
    return [chain for chain in choices if chain.end.held == choices[0].end.held]


def _biggest_are_slips(plan: Plan) -> Search[bool]:
    """Return True if it is proven that every click that paints the most is a slip."""
    if len(plan) > LONGEST_COMPARED:
        return False
    for rival in _biggest(plan[0]):
        if (yield from can_win(rival.end, len(plan) - 1)):
            return False
    return True


def few(cells: Cells, most: int = MOST_NAMED) -> Cells:
    """Keep as many of the cells as a sentence can name."""
    return sum(1 << cell for cell in hardest_first(cells)[:most])


def names(cells: Cells) -> str:
    return named(cells_in(cells))


def reason(idea: Idea, text: str, cells: Cells) -> Reason:
    return Reason(idea.id, text, cells_in(cells))


def opened_up(plan: Plan) -> Cells:
    """Return the cells that a plan's second click paints, but would miss if it were played first."""
    first, second = plan[:2]
    too_early = play(first.start, second.move)
    return second.painted & first.start.unpainted & ~too_early.visited if too_early.is_own else 0


# `hint` and `nodes` are kept for other programs.


def hint(plan: Plan, goal: str, *, both_ways: bool = False) -> Reason:
    """Return the reason that `advise` gives. `both_ways` is accepted and ignored."""
    return finish(advise(plan, goal)).reason or Reason(None, _("No simple clue leads to the best click."))


def nodes(cells: Cells) -> str:
    """Return `A1 and B2`, or `7 nodes, including A1, A2, A4 and D1`, in English."""
    return (
        names(cells) if few(cells) == cells else f"{cells.bit_count()} nodes, including {names(few(cells))}"
    )
