"""Boards from elsewhere write their colours as initials, digits, emoji or names."""

from collections.abc import Iterable, Mapping

GAP_SYMBOLS = "-._"
"""These stand for a missing tile, so none is ever a colour."""
GAP_NAMES = ("-1", "empty", "none", "null")
BLANK_SYMBOLS = "0⬜⬛⚪⚫□"
"""A whole stack of one of these may be meant as an empty one."""

USUAL_SYMBOLS = {
    "red": "r🟥🔴❤",
    "blue": "b🟦🔵💙",
    "yellow": "y🟨🟡💛",
    "green": "g🟩🟢💚",
    "purple": "pv🟪🟣💜",
    "orange": "o🟧🟠🧡",
    "pink": "🩷",
    "teal": "t🩵",
    "brown": "🟫🟤🤎",
    "lime": "l",
    "navy": "n⬛⚫🖤",
    "grey": "w⬜⚪🤍🩶",
}
USUAL_NAMES = {
    "red": "rd re",
    "blue": "bl bu",
    "yellow": "ye yl yw",
    "green": "gn gr dg",
    "purple": "pu pr violet",
    "orange": "or og",
    "pink": "pk pi magenta",
    "teal": "tl lb cy cyan",
    "brown": "br bn",
    "lime": "li lg",
    "navy": "nv db bk black",
    "grey": "gy wh gray white",
}
COLOUR_OF_NAME = {name: colour for colour, names in USUAL_NAMES.items() for name in (colour, *names.split())}


def choose_letters(symbols: Iterable[str], colours: Mapping[str, str]) -> dict[str, str]:
    """Give each symbol its own letter. Prefer the colour that it suggests, then itself, then any free one."""
    unplaced, letters = sorted(symbols), {}
    suggested = {symbol: letter for letter, name in colours.items() for symbol in USUAL_SYMBOLS[name]}
    letter_of = {name: letter for letter, name in colours.items()}
    suggested |= {name: letter_of[colour] for name, colour in COLOUR_OF_NAME.items() if colour in letter_of}
    free = list(colours)
    for wishes in (letter_of, suggested, {letter: letter for letter in colours}):
        for symbol in unplaced:
            if wishes.get(symbol) in free:
                letters[symbol] = wishes[symbol]
                free.remove(wishes[symbol])
        unplaced = [symbol for symbol in unplaced if symbol not in letters]
    return letters | dict(zip(unplaced, free, strict=False))
