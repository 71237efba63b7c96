"""Numbers and cell names as they are dictated or typed in the language in use: `бэ два` is `b 2`."""

import re

from gridshift.games.grid import ROW_LETTERS
from gridshift.play.values.phrases import Words, before_ending, replaced, split
from gridshift.words import COMMAS, NP_, pgettext

# Translators: the words for 1 to 15, in order, with commas between and a slash between forms: uno/una, dos…
NUMBERS = NP_("dictated numbers", "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15")
# Translators: each row letter as dictation or your keyboard writes it, in order, with slashes: а, б/в/бэ/би…
LETTERS = NP_("dictated letters", "A, B, C, D, E, F, G")


def numbers() -> dict[Words, Words]:
    return _meanings(pgettext("dictated numbers", NUMBERS), NUMBERS.split(", "))


def letters() -> dict[Words, Words]:
    return _meanings(pgettext("dictated letters", LETTERS), list(ROW_LETTERS))


def _meanings(translated: str, symbols: list[str]) -> dict[Words, Words]:
    return {
        split(spelling): split(symbol)
        for symbol, spellings in zip(symbols, re.split(COMMAS, translated), strict=False)
        for spelling in (symbol, *spellings.split("/"))
        if split(spelling)
    }


def with_cell_names(words: Words) -> Words:
    """Write each letter that has a number after it as a cell's name."""
    columns = numbers().items()
    rows = [(spelled, row) for spelled, row in letters().items() if spelled[0] in words]
    return replaced(
        words, {letter + number: row + column for letter, row in rows for number, column in columns}
    )


def with_last_symbol(words: Words) -> Words:
    """Write a number or a letter at the end as its symbol. Elsewhere it may be a small word, like `un`."""
    symbols = numbers() | letters()
    rest = before_ending(words, symbols)
    return rest + symbols[words[len(rest) :]] if rest else words
