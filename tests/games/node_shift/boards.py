"""Boards to test with."""

from functools import cache

from hypothesis import strategies as st

from gridshift.games import NODE_SHIFT
from gridshift.games.node_shift.board import winner
from gridshift.games.node_shift.dealer import candidate
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from tests.known_answers import load_vectors

DAILIES = [
    (NODE_SHIFT.rules.parse_board(it["board"]), it["optimal"])
    for it in load_vectors("dailies")
    if it["game"] == "node-shift"
]
"""The board and optima of each day from 25 December 2026."""


def boards(colours="RBW"):
    """Boards not yet won. Repeat a colour to make it commoner."""
    node = st.builds(str.__add__, st.sampled_from(colours), st.sampled_from("urdl"))
    return st.tuples(*[node] * 16).filter(lambda board: not winner(board))


@cache
def blue_positions():
    """Return seeded boards, from nearly won to barely begun, each with a shortest solution for blue."""
    rng, found = Rng("coach"), []
    while len(found) < 400:
        share = rng.below(8)
        board = tuple("B" + node[1] if rng.below(10) < share else node for node in candidate(rng))
        if best := finish(NODE_SHIFT.search(board, "blue")):
            found.append((board, best))
    return found
