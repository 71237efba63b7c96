"""The pairs of symbols, besides 1 and 0, in which people write lights that are on and off."""

from gridshift.errors import MalformedBoard
from gridshift.games.text import quote
from gridshift.words import N_, _, all_of, joined

ON = "1x×✗✖#*+@•●■▪◼◾█▓★💡🟨🟡o"
OFF = "0-._·○◯□☐▫◻◽░☆⬛⬜⚫⚪"
# Writers use these for either state, so they are read only beside a symbol of the other list.
UNSURE = "o⬛⬜⚫⚪"
ADVICE = N_("Use 0 for off, 1 for on.")


def tell_stray_symbol(row: int, column: int, symbol: str) -> str:
    return _("Row {row}, column {column} holds {symbol}.", row=row, column=column, symbol=quote(symbol))


def lights_as_digits(rows: list[str]) -> list[str]:
    """Rewrite a pair of known symbols as digits. Rows that hold both digits are left as they are.

    Raises MalformedBoard.
    """
    if {"0", "1"} <= set("".join(rows)):
        return rows
    # Phones turn three full stops into one character.
    rows = [row.replace("…", "...") for row in rows]
    for number, row in enumerate(rows, 1):
        for column, symbol in enumerate(row, 1):
            if symbol.lower() not in ON + OFF:
                raise _refusal(tell_stray_symbol(number, column, symbol))
    symbols = list(dict.fromkeys("".join(rows).lower()))
    named = all_of([quote(symbol) for symbol in symbols])
    if len(symbols) > 2:
        raise _refusal(_("The board has more than two symbols: {symbols}.", symbols=named))
    if len(symbols) == 1 and symbols[0] in UNSURE:
        raise _refusal(_("It is not clear whether {symbol} means on or off.", symbol=named))
    # Beside a zero, the letter o is more likely a typing mistake than a light that is on.
    if len(symbols) == 2 and ((symbols[0] in ON) == (symbols[1] in ON) or set(symbols) == {"0", "o"}):
        raise _refusal(_("It is not clear which of {symbols} means on.", symbols=named))
    return ["".join("1" if symbol in ON else "0" for symbol in row.lower()) for row in rows]


def _refusal(cause: str) -> MalformedBoard:
    return MalformedBoard(joined(cause, _(ADVICE)))
