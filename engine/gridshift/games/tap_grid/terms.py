"""Shape Shift's and Light Grid's words for the shared screens."""

from gridshift.games.terms import Terms
from gridshift.words import N_, typed_words

SHAPE_TERMS = Terms(
    typed={
        "circle": typed_words("circle, circles"),
        "triangle": typed_words("triangle, triangles"),
        "square": typed_words("square, squares"),
        "diamond": typed_words("diamond, diamonds"),
    },
    cell_nouns=typed_words("tile"),
    key_names={"aim": N_("Aim for the next shape")},
    aim_help=N_("Dots count each tile’s steps to your aim."),
    best_aim=N_("The shape to aim for is the {aim}."),
    equal_aims=N_("These shapes are equally good to aim for: {aims}."),
)
LIGHT_TERMS = Terms(
    typed={"on": typed_words("on, lit"), "off": typed_words("off, unlit")},
    cell_nouns=typed_words("light"),
)
