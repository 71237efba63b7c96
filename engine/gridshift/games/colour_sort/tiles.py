"""What a board is made of: stacks of tiles, and the names of their colours."""

from typing import TypeAlias

from gridshift.words import N_, _

Stacks: TypeAlias = tuple[str, ...]

HEIGHT = 4
MAX_STACKS = 14
EMPTY = "-"
# Translators: the colours of tiles, as they are written within a sentence.
COLOURS = {
    "a": N_("red"),
    "b": N_("blue"),
    "c": N_("yellow"),
    "d": N_("green"),
    "e": N_("purple"),
    "f": N_("orange"),
    "g": N_("pink"),
    "h": N_("teal"),
    "i": N_("brown"),
    "j": N_("lime"),
    "k": N_("navy"),
    "l": N_("grey"),
}
# Translators: the colours of tiles, at the start of a sentence.
COLOUR_LABELS = (
    *(N_("Red"), N_("Blue"), N_("Yellow"), N_("Green"), N_("Purple"), N_("Orange")),
    *(N_("Pink"), N_("Teal"), N_("Brown"), N_("Lime"), N_("Navy"), N_("Grey")),
)


def colour_name(letter: str) -> str:
    return _(COLOURS[letter])


def colour_label(letter: str) -> str:
    """Name a colour at the start of a sentence."""
    return _(COLOUR_LABELS[ord(letter) - ord("a")])


def stack_of(value: str) -> str:
    """Return the stack that a grid's value shows."""
    return "" if value == EMPTY else value
