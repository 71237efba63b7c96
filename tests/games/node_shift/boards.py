"""Boards for property-based tests."""

from hypothesis import strategies as st

from gridshift.games.node_shift.board import winner


def boards(colours="RBW"):
    """Boards not yet won. Repeat a colour to make it commoner."""
    node = st.builds(str.__add__, st.sampled_from(colours), st.sampled_from("urdl"))
    return st.tuples(*[node] * 16).filter(lambda board: not winner(board))
