"""Node Shift's ideas, and what it means for a solution to use each."""

from collections.abc import Callable
from itertools import pairwise

from gridshift.games.coach import Idea
from gridshift.games.node_shift.chains import CORNERS, Plan, other_way, unpainted_exits
from gridshift.words import N_

PAINT_MOST = Idea(
    "paint-most",
    N_("Paint the most"),
    N_("Trace a few chains from your own nodes, and play the one that paints the most."),
)
SWITCH = Idea(
    "switch", N_("Use the switch"), N_("Every node starts two chains, one each way. The switch is free.")
)
LOOPS = Idea(
    "loops",
    N_("Follow the loops"),
    N_("A node sends a chain a new way on each visit, so a chain that doubles back can go far."),
)
EXITS = Idea(
    "exits",
    N_("Count the exits"),
    N_(
        "A chain leaves the board only once. If two nodes that you need would turn to point off it, "
        "no click in that direction wins. Switch, or paint one of them first."
    ),
)
AGAIN = Idea(
    "again",
    N_("Click the same node again"),
    N_(
        "A chain turns every node on its path, so a second click on the same node takes a new path. "
        "Try it both ways."
    ),
)
CORNERS_FIRST = Idea(
    "corners",
    N_("Take the corners"),
    N_("Few chains reach a corner, and many end there. Paint the corners while you can."),
)
LOOK_AHEAD = Idea(
    "look-ahead",
    N_("Look past the biggest chain"),
    N_("A click changes arrows as well as colours. A small chain first can make the next one bigger."),
)
SET_UP = Idea(
    "set-up",
    N_("Spend a click on setting up"),
    N_("If a long chain just misses, first turn the node that sends it astray, even if that paints nothing."),
)
OTHER_COLOUR = Idea(
    "other-colour",
    N_("Click another colour"),
    N_(
        "The node that needs turning may not be yours. Click it, "
        "but check which of your nodes its chain takes."
    ),
)
OPENING = Idea(
    "opening",
    N_("Open big"),
    N_("While more than two clicks remain, play the click that paints the most. Then solve the last two."),
)
NEXT_OPENING = Idea(
    "next-opening",
    N_("Take the next opening"),
    N_("If no two clicks finish the board, give that ending up. Go back, and take the next biggest opening."),
)
ANY_ORDER = Idea(
    "any-order",
    N_("Same way, any order"),
    N_(
        "Clicks that turn the same way, on nodes that are already yours, "
        "leave the same board in any order. Try each pair only once."
    ),
)

IDEAS = (
    *(PAINT_MOST, SWITCH, LOOPS, EXITS, AGAIN, CORNERS_FIRST, LOOK_AHEAD, SET_UP, OTHER_COLOUR),
    *(OPENING, NEXT_OPENING, ANY_ORDER),
)

USES: dict[Idea, Callable[[Plan], bool]] = {
    OTHER_COLOUR: lambda plan: not all(chain.is_own for chain in plan),
    SET_UP: lambda plan: any(chain.is_own and not chain.painted for chain in plan),
    CORNERS_FIRST: lambda plan: len(plan) > 1 and bool(plan[0].painted & CORNERS),
    AGAIN: lambda plan: any(first.cell == second.cell for first, second in pairwise(plan)),
    EXITS: lambda plan: unpainted_exits(plan[-1].start, other_way(plan[-1].direction)).bit_count() > 1,
    LOOPS: lambda plan: bool(plan[-1].revisited),
    SWITCH: lambda plan: any(chain.direction == "l" for chain in plan),
}
"""The ideas that show in a solution itself, the hardest to think of first."""


def is_in_any_order(plan: Plan) -> bool:
    """Return whether a plan is several different clicks, all one way, on nodes that are own at its start."""
    first = plan[0]
    commute = all(it.direction == first.direction and first.start.own >> it.cell & 1 for it in plan)
    return commute and len({chain.move for chain in plan}) > 1
