"""Colour Sort's words for the shared screens."""

from gridshift.games.terms import Terms
from gridshift.words import N_, typed_words

TERMS = Terms(
    typed={
        "red": typed_words("red, reds"),
        "blue": typed_words("blue, blues"),
        "yellow": typed_words("yellow, yellows"),
        "green": typed_words("green, greens"),
        "purple": typed_words("purple, purples"),
        "orange": typed_words("orange, oranges"),
        "pink": typed_words("pink, pinks"),
        "teal": typed_words("teal, teals"),
        "brown": typed_words("brown, browns"),
        "lime": typed_words("lime, limes"),
        "navy": typed_words("navy"),
        "grey": typed_words("grey, greys, gray, grays"),
    },
    cell_nouns=typed_words("tile"),
    cell_prefixes=typed_words("stack"),
    key_names={"cancel": N_("Put a stack back")},
    # Translators: what a screen reader calls the board.
    board_role=N_("stacks"),
)
