"""Node Shift: click a node, and a chain of turning arrows spreads its colour."""

from typing import TYPE_CHECKING

from gridshift.games.game import Game
from gridshift.games.node_shift.dealer import NodeShiftDealer
from gridshift.games.node_shift.narrator import NodeShiftNarrator
from gridshift.games.node_shift.palette import NodeShiftPalette
from gridshift.games.node_shift.rules import NodeShiftRules
from gridshift.games.node_shift.solver import shortest
from gridshift.games.node_shift.terms import TERMS
from gridshift.words import N_

if TYPE_CHECKING:
    from gridshift.games.node_shift.coach import NodeShiftCoach


def _load_coach() -> "NodeShiftCoach":
    from gridshift.games.node_shift.coach import NodeShiftCoach

    return NodeShiftCoach()


NODE_SHIFT = Game(
    id="node-shift",
    name=N_("Node Shift"),
    move_noun="click",
    rules=NodeShiftRules(),
    search=shortest,
    dealer=NodeShiftDealer(),
    narrator=NodeShiftNarrator(),
    palette=NodeShiftPalette(),
    has_chains=True,
    load_coach=_load_coach,
    terms=TERMS,
)
