"""Reads a Colour Sort board, written with our letters, with other symbols, with words, or as JSON."""

import re
from collections import Counter
from itertools import chain

from gridshift.errors import MalformedBoard
from gridshift.games.colour_sort.symbols import (
    BLANK_SYMBOLS,
    COLOUR_OF_NAME,
    GAP_NAMES,
    GAP_SYMBOLS,
    choose_letters,
)
from gridshift.games.colour_sort.tiles import (
    COLOURS,
    EMPTY,
    HEIGHT,
    MAX_STACKS,
    Stacks,
    colour_label,
    stack_of,
)
from gridshift.games.text import json_rows, normalise, quote, require_board_size, spaced_rows, split_rows
from gridshift.words import _, ngettext

# In text of our own letters, slashes and dashes, a space separates two stacks and not two tiles.
OWN_NOTATION = re.compile(r"[a-lA-L/\s-]*")
SPACE_OR_COMMA = re.compile(r"[\s,;|]")


def read_board(text: str) -> Stacks:
    """Read a board as people type or paste it. Raises MalformedBoard."""
    require_board_size(text)
    plain = normalise(text)
    if lists := json_rows(plain):
        return _read_named_tiles([list(stack_of(row)) if isinstance(row, str) else row for row in lists])
    rows = spaced_rows(plain) if SPACE_OR_COMMA.search(plain) else []
    return _read_either_way(text, rows) if _may_name_tiles(rows, plain) else _read_symbols(text)


def _may_name_tiles(rows: list[list[str]], text: str) -> bool:
    """Tell whether each word may be a tile, as in `pk lb pk lb/…`. Tiles repeat, and stacks seldom do."""
    words = [word.lower() for row in rows for word in row if word.strip(GAP_SYMBOLS)]
    longest = max(map(len, rows), default=0)
    # `_read_symbols` takes single symbols outside a to l for tiles, so only our letters are in doubt.
    if all(len(word) == 1 for word in words):
        return longest == HEIGHT and bool(OWN_NOTATION.fullmatch(text))
    return 1 < longest <= HEIGHT and 2 * len(set(words)) <= len(words)


def _read_either_way(text: str, rows: list[list[str]]) -> Stacks:
    """Read a board whose words may be tiles or stacks. Raise MalformedBoard if both readings fit."""
    # A doubled slash is refused here, since reading by words would pass over it.
    split_rows(text, noun="Stack")
    try:
        as_stacks = _read_symbols(text)
    except MalformedBoard:
        return _read_named_tiles(rows)
    try:
        as_tiles = _read_named_tiles(rows)
    except MalformedBoard:
        return as_stacks
    words = {word.lower() for row in rows for word in row if word.strip(GAP_SYMBOLS)}
    # One colour makes no puzzle, so `BR,BR/BR,BR` is four stacks and not four brown tiles.
    if len(words) == 1 and words.isdisjoint(COLOURS.values()):
        return as_stacks
    if words <= COLOUR_OF_NAME.keys():
        return as_tiles
    raise MalformedBoard(
        _(
            "The board is ambiguous. If each word is a tile, write {tiles}. "
            "If each is a stack, write {stacks}.",
            tiles="/".join(stack or EMPTY for stack in as_tiles),
            stacks="/".join(stack or EMPTY for stack in as_stacks),
        )
    )


def _read_symbols(text: str) -> Stacks:
    """Read a board that has one character for each tile."""
    tile_width = None if OWN_NOTATION.fullmatch(normalise(text)) else 1
    stacks = [stack_of(row) for row in split_rows(text, cell_width=tile_width, noun="Stack")]
    # `[0]` is needed because the lower case of a dotted capital I is two characters.
    return _checked([[tile.lower()[0] for tile in stack] for stack in stacks])


def _read_named_tiles(rows: list[list[str]]) -> Stacks:
    """Read a board that has a word or a number for each tile. Gaps may fill a stack up to its height."""
    stacks = [[EMPTY if name.lower() in GAP_NAMES else name.lower() for name in row] for row in rows]
    for stack in stacks:
        if len(stack) in (1, HEIGHT):
            while stack and not stack[-1].strip(GAP_SYMBOLS):
                stack.pop()
    if all(len(stack) == HEIGHT for stack in stacks) and any("0" in stack for stack in stacks):
        raise MalformedBoard(_("Every stack is full. If 0 stands for no tile, leave it out."))
    return _checked(stacks)


def _checked(stacks: list[list[str]]) -> Stacks:
    """Check stacks of lower-case symbols or names, and return them in our letters."""
    for number, stack in enumerate(stacks, 1):
        _check_stack(stack, number)
    if len(stacks) > MAX_STACKS:
        raise MalformedBoard(
            ngettext(
                "The board has {count} stack; the most is {most}.",
                "The board has {count} stacks; the most is {most}.",
                len(stacks),
                most=MAX_STACKS,
            )
        )
    counts = Counter(chain.from_iterable(stacks))
    if not counts:
        raise MalformedBoard(_("The board has no tiles."))
    if not counts.keys() <= COLOURS.keys():
        return _in_our_letters(stacks, counts)
    for letter in sorted(counts):
        if counts[letter] != HEIGHT:
            raise MalformedBoard(
                ngettext(
                    "{colour} ({letter}) has {count} tile; a colour needs 4.",
                    "{colour} ({letter}) has {count} tiles; a colour needs 4.",
                    counts[letter],
                    colour=colour_label(letter),
                    letter=letter,
                )
            )
    return tuple(map("".join, stacks))


def _check_stack(stack: list[str], number: int) -> None:
    for tile in stack:
        if not tile.strip(GAP_SYMBOLS) or not tile.isprintable():
            raise MalformedBoard(
                _(
                    "Stack {number} holds {typed}. Use letters a to l, or - alone for an empty stack.",
                    number=number,
                    typed=quote(tile),
                )
            )
    if len(stack) > HEIGHT:
        raise MalformedBoard(
            ngettext(
                "Stack {number} has {count} tile; the most is 4.",
                "Stack {number} has {count} tiles; the most is 4.",
                len(stack),
                number=number,
            )
        )


def _in_our_letters(stacks: list[list[str]], counts: Counter[str]) -> Stacks:
    """Give one of our letters to each symbol or name of a board from elsewhere."""
    if all(stacks):
        for number, stack in enumerate(stacks, 1):
            if stack == stack[:1] * HEIGHT and stack[0] in set(BLANK_SYMBOLS):
                raise MalformedBoard(
                    _(
                        "Stack {number} is {typed}. Write - alone for an empty stack.",
                        number=number,
                        typed=quote("".join(stack)),
                    )
                )
    # The rarest symbol is the likeliest to be a typing mistake.
    for symbol, count in reversed(counts.most_common()):
        if count != HEIGHT:
            number = next(number for number, stack in enumerate(stacks, 1) if symbol in stack)
            raise MalformedBoard(
                ngettext(
                    "Stack {number} holds {typed}, which has {count} tile in all; a colour needs 4.",
                    "Stack {number} holds {typed}, which has {count} tiles in all; a colour needs 4.",
                    count,
                    number=number,
                    typed=quote(symbol),
                )
            )
    if len(counts) > len(COLOURS):
        raise MalformedBoard(
            ngettext(
                "The board has {count} colour; the most is 12.",
                "The board has {count} colours; the most is 12.",
                len(counts),
            )
        )
    letters = choose_letters(counts, COLOURS)
    return tuple("".join(letters[tile] for tile in stack) for stack in stacks)
