"""Node Shift's words for the shared screens."""

from gridshift.games.terms import Terms
from gridshift.words import N_, typed_words

TERMS = Terms(
    typed={
        "red": typed_words("red, reds, all red"),
        "blue": typed_words("blue, blues, all blue"),
        "white": typed_words("white, whites, all white"),
        "clockwise": typed_words("clockwise, cw, right"),
        "counter-clockwise": typed_words(
            "counter-clockwise, counter clockwise, counterclockwise, "
            "anti-clockwise, anti clockwise, anticlockwise, ccw, left"
        ),
    },
    cell_nouns=typed_words("node"),
    code_letters="rl",
    labels={
        "red": N_("Red"),
        "blue": N_("Blue"),
        "white": N_("White"),
        "clockwise": N_("Clockwise"),
        "counter-clockwise": N_("Counter-clockwise"),
    },
    key_names={"other_way": N_("Turn a node the other way")},
    preview_help=N_("Point at a node, or tap it once, to see the result."),
    goal_question=N_("Which colour are you trying for?"),
    other_goal_won=N_("Another colour won"),
    all_goals_perfect=N_("Three perfect colours"),
)
