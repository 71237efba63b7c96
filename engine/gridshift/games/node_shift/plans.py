"""Searches that model how a person looks for a win, and a search that lists every shortest win."""

from gridshift.games.game import Moves
from gridshift.games.node_shift.chains import Plan, State, biggest, every_chain, own_chains, play_all
from gridshift.games.node_shift.lanes import (
    BIT_AS_DIGIT,
    DIRECTION_DIGITS,
    Position,
    Shelf,
    click_everywhere,
    lanes_in,
)
from gridshift.games.node_shift.last_click import hopeful
from gridshift.games.node_shift.solver import LARGEST_GROUP, MOVE_TEXT, shortest_from
from gridshift.games.search import Search

MOST_TIES = 200
"""This bounds the boards that `wins_by_lucky_ties` follows: where nothing can be painted, all clicks tie."""


def paint_the_most(state: State) -> Search[Plan]:
    """Always play the biggest click. If no click paints, one click is repeated, which wins in the end."""
    plan = []
    while state.own and state.unpainted:
        plan.append(biggest(state))
        state = plan[-1].end
        yield 1
    return tuple(plan)


def wins_by_lucky_ties(state: State, clicks: int) -> Search[bool]:
    """Return whether painting the most can win in `clicks`, with the right choice among equals."""
    states = [state]
    for _ in range(clicks):
        reached: dict[State, None] = {}
        for start in states[:MOST_TIES]:
            ends = [chain.end for chain in own_chains(start)]
            most = max(end.held for end in ends)
            reached |= dict.fromkeys(end for end in ends if end.held == most)
            yield 1
        states = list(reached)
    return any(not end.unpainted for end in states)


def compare_plans(state: State, clicks: int, width: int) -> Search[Plan | None]:
    """Look for a win in `clicks`, keeping only the `width` fullest boards after each click."""
    kept: list[tuple[State, Plan]] = [(state, ())]
    for clicks_left in range(clicks, 0, -1):
        reached: dict[State, Plan] = {}
        for start, plan in kept:
            for chain in every_chain(start) if clicks_left > 1 else own_chains(start):
                if chain.wins:
                    return (*plan, chain)
                if chain.end not in reached:
                    reached[chain.end] = (*plan, chain)
            yield 1
        kept = sorted(reached.items(), key=lambda item: -item[0].held)[:width]
    return None


def win_within(state: State, clicks: int) -> Search[Moves | None]:
    """Return a shortest solution, if it has at most `clicks` clicks."""
    if not state.unpainted:
        return ()
    return (yield from shortest_from(_position(state), clicks)) if state.own and clicks else None


def can_win(state: State, clicks: int) -> Search[bool]:
    return (yield from win_within(state, clicks)) is not None


def shortest_plans(state: State, optimum: int) -> Search[list[Plan]]:
    """List every shortest solution. Each click of `optimum` makes this about 25 times slower."""
    if optimum == 1:
        return [(chain,) for chain in own_chains(state) if chain.wins]
    openings: dict[State, list[Plan]] = {state: [()]}
    for _ in range(optimum - 2):
        reached: dict[State, list[Plan]] = {}
        for start, plans in openings.items():
            for chain in every_chain(start):
                if chain.end.own:
                    reached.setdefault(chain.end, []).extend((*plan, chain) for plan in plans)
            yield 1
        openings = reached
    found: list[Plan] = []
    states, group = list(openings), LARGEST_GROUP // len(DIRECTION_DIGITS)
    for first in range(0, len(states), group):
        for ending in (yield from two_click_wins(states[first : first + group])):
            found += [(*opening, *ending) for opening in openings[ending[0].start]]
    return found


def two_click_wins(states: list[State]) -> Search[list[Plan]]:
    """List every win in two clicks from any of `states`, none of which can be won in one."""
    if not states:
        return []
    digits = list(DIRECTION_DIGITS.values())
    setups = [position + digit for position in map(_position, states) for digit in digits]
    batch = yield from click_everywhere(setups)
    children = Shelf(batch)
    hopes = yield from hopeful(batch)
    wins = []
    for digit, lanes in zip(digits, map(list, map(lanes_in, hopes)), strict=True):
        for first in range(0, len(lanes), LARGEST_GROUP):
            trials = lanes[first : first + LARGEST_GROUP]
            ends = yield from click_everywhere([children.position(lane) + digit for lane in trials])
            for won in lanes_in(ends.won()):
                last_cell, trial = divmod(won, len(trials))
                cell, setup = divmod(trials[trial], len(setups))
                moves = MOVE_TEXT[setups[setup][-1:], cell], MOVE_TEXT[digit, last_cell]
                wins.append(play_all(states[setup // len(digits)], moves))
                yield 0
    return wins


def _position(state: State) -> Position:
    low, high = (state.arrows.translate(BIT_AS_DIGIT[bit]) for bit in (0, 1))
    return low + high + f"{state.own:016b}"[::-1].encode()
