"""Recipes for short levels. From random arrows, a run keeps the small changes that improve the level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from gridshift.games.node_shift.board import ARROWS, CELLS, COLOURS, Board
from gridshift.games.node_shift.chains import State
from gridshift.games.node_shift.ideas import USES
from gridshift.games.node_shift.rules import NodeShiftRules
from gridshift.games.path import PathLevel
from gridshift.games.rng import Rng
from tools.levels.miner import Recipe, Slot
from tools.levels.node_shift.puzzle import Demand, Puzzle, goal_of, puzzle_of

CHANGES = {1: 4000, 2: 2400, 3: 1000}
"""How many changes one run tries, by the number of clicks. Longer puzzles cost more to judge."""
MOST_RUNS = 40
MOST_SOLUTIONS = 2
UNMET_COST = 15
FIRST_SLACK = 16
"""How much worse a change may be and still be kept. It falls to nothing, so that a run settles."""


class Trial(NamedTuple):
    """A position that a run came to."""

    state: State
    unmet: float
    """How far the position is from meeting every demand. Only 0 will do for a level."""
    flaws: int


@dataclass(frozen=True)
class Evolved(Recipe[Trial]):
    clicks: int
    steps: int
    """About how long the solution's chains are, in all."""
    start: int | str
    """How many nodes are to be painted; or their picture, in x and o, with a dot for the goal's colour."""
    demands: tuple[Demand, ...] = ()
    most_finalists = 1

    def draw(self, slot: Slot) -> Iterator[Trial]:
        """Give the best position of each run."""
        for _ in range(MOST_RUNS):
            if trials := list(_run(slot, self)):
                yield min(trials, key=lambda trial: (trial.unmet, trial.flaws))

    def fits(self, candidate: Trial, slot: Slot) -> bool:
        return not candidate.unmet

    def merit(self, candidate: Trial, slot: Slot) -> tuple[float, ...]:
        return (-candidate.flaws,)

    def level(self, candidate: Trial, slot: Slot) -> PathLevel:
        board = _coloured(slot.rng, candidate.state, goal_of(slot), self)
        return slot.level(NodeShiftRules().format_board(board), goal_of(slot), self.clicks)


def demanding(demands: tuple[Demand, ...], *recipes: Evolved) -> tuple[Evolved, ...]:
    """Add a chapter's demands to each of its recipes."""
    return tuple(replace(recipe, demands=(*demands, *recipe.demands)) for recipe in recipes)


def _run(slot: Slot, recipe: Evolved) -> Iterator[Trial]:
    """Give each position on the way whose optimum is the recipe's."""
    rng = slot.rng
    if isinstance(recipe.start, str):
        own = [cell for cell, mark in enumerate(recipe.start.replace("/", "")) if mark == "."]
    else:
        own = rng.shuffled(CELLS)[recipe.start :]
    state = State(bytes(rng.below(len(ARROWS)) for _ in CELLS), sum(1 << cell for cell in own))
    cost, changes = inf, CHANGES[recipe.clicks]
    for changes_left in range(changes, 0, -1):
        changed = _changed(rng, state, keep_colours=isinstance(recipe.start, str))
        changed_cost = inf
        if puzzle := puzzle_of(changed, recipe.clicks):
            trial = Trial(changed, _unmet(puzzle, slot.chapter.ideas, recipe), _flaws(puzzle, recipe))
            changed_cost = UNMET_COST * trial.unmet + trial.flaws
            yield trial
        if changed_cost <= cost + FIRST_SLACK * changes_left / changes:
            cost, state = changed_cost, changed


def _changed(rng: Rng, state: State, *, keep_colours: bool) -> State:
    arrows, own = bytearray(state.arrows), state.own
    for _ in range(1 + rng.below(2)):
        arrows[rng.choice(CELLS)] = rng.below(len(ARROWS))
    one, other = rng.choice(CELLS), rng.choice(CELLS)
    if not keep_colours and own >> one & 1 != own >> other & 1:
        own ^= 1 << one | 1 << other
    return State(bytes(arrows), own)


def _unmet(puzzle: Puzzle, ideas: tuple[str, ...], recipe: Evolved) -> float:
    plans = puzzle.plans
    checks = [[uses(plan) for plan in plans] for idea, uses in USES.items() if idea.id in ideas]
    checks += [[demand(puzzle, plan) for plan in plans] for demand in recipe.demands]
    # A demand that some solutions meet costs less than one that none do, which leads a run towards it.
    unmet = sum(1 + met.count(False) / len(met) for met in checks if not all(met))
    return unmet + (len(plans) > MOST_SOLUTIONS)


def _flaws(puzzle: Puzzle, recipe: Evolved) -> int:
    plans = puzzle.plans
    plan = plans[0]
    right = {solution[0].move for solution in plans}
    tempting = max(
        (chain.painted.bit_count() for chain in puzzle.chains if chain.move not in right), default=0
    )
    to_paint = plan[0].start.unpainted.bit_count()
    return (
        12 * (len(plans) - 1)
        + 2 * abs(sum(chain.steps for chain in plan) - recipe.steps)
        # A wrong click should come close, and the last chain should be the one worth watching.
        + 3 * max(to_paint - recipe.clicks - tempting, 0)
        + 3 * max(to_paint // len(plan) - plan[-1].painted.bit_count(), 0)
        + sum(max(chain.steps - plan[-1].steps, 0) for chain in plan)
    )


def _coloured(rng: Rng, state: State, goal: str, recipe: Evolved) -> Board:
    """Give the other nodes their colours, which make no difference to the goal."""
    own = next(letter for letter, name in COLOURS.items() if name == goal)
    letters = dict(zip(".xo", [own, *rng.shuffled([it for it in COLOURS if it != own])], strict=True))
    if isinstance(recipe.start, str):
        marks = recipe.start.replace("/", "")
    else:
        marks = "".join("." if state.own >> cell & 1 else rng.choice("xo") for cell in CELLS)
    return tuple(letters[mark] + list(ARROWS)[arrow] for mark, arrow in zip(marks, state.arrows, strict=True))
