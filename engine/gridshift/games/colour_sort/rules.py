"""Stacks of coloured tiles, to be sorted until each holds one colour.

stack   A string of colour letters, bottom to top; "" is an empty one.
run     Tiles of one colour that lie directly on each other.
pour    Move the top run of a *source* stack onto a *destination*, or as much of it as fits.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import TypeAlias

from gridshift.errors import IllegalMove, MalformedBoard, MalformedMove
from gridshift.games.colour_sort.symbols import BLANK_SYMBOLS, COLOUR_OF_NAME, GAP_SYMBOLS, choose_letters
from gridshift.games.game import Moves, Rules
from gridshift.games.grid import Grid
from gridshift.games.text import (
    json_rows,
    normalise,
    quote,
    read_moves,
    require_board_size,
    spaced_rows,
    split_rows,
)
from gridshift.words import N_, _, ngettext

Stacks: TypeAlias = tuple[str, ...]

HEIGHT = 4
MAX_STACKS = 14
SPARE_STACKS = 2
STACKS_IN_A_ROW = 7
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

# The lookahead asks for a separator, since `1-12-3` could be read in two ways.
MOVE = (
    rf"(?:(?:\d +)?(?P<colour>{'|'.join(COLOURS.values())}) +)?(?:from +)?"
    r"(?:stack *)?(?P<source>\d+) *(?:->|-|>|→|to|onto|into) *(?:stack *)?(?P<destination>\d+)(?![\w>→-])"
)
# In our own letters, a space has always parted two stacks.
OWN_NOTATION = re.compile(r"[a-lA-L/\s-]*")
SPACE_OR_COMMA = re.compile(r"[\s,;|]")


def colour_name(letter: str) -> str:
    return _(COLOURS[letter])


def colour_label(letter: str) -> str:
    """Name a colour at the start of a sentence."""
    return _(COLOUR_LABELS[ord(letter) - ord("a")])


def top_run(stack: str) -> int:
    return len(stack) - len(stack.rstrip(stack[-1:]))


def is_complete(stack: str) -> bool:
    return len(stack) == HEIGHT and stack == stack[0] * HEIGHT


def tiles_moved(source: str, destination: str) -> int:
    """Count the tiles that a pour moves. An illegal pour moves none."""
    if destination and destination[-1] != source[-1:]:
        return 0
    return min(top_run(source), HEIGHT - len(destination))


def shift(stacks: Stacks, source: int, destination: int, count: int) -> Stacks:
    """Return the stacks after `count` tiles, one or more, change stack, whatever the rules say."""
    after = list(stacks)
    after[destination] += stacks[source][-count:]
    after[source] = stacks[source][:-count]
    return tuple(after)


def require_tiles(stacks: Stacks, source: int) -> None:
    if not stacks[source]:
        raise IllegalMove(_("Stack {number} is empty.", number=source + 1))


def move_text(source: int, destination: int) -> str:
    return f"{source + 1}-{destination + 1}"


@cache
def stacks_of(move: str) -> tuple[int, int]:
    """Return the source and the destination."""
    source, destination = move.split("-")
    return int(source) - 1, int(destination) - 1


def stack_of(value: str) -> str:
    """Return the stack that a grid's value shows."""
    return "" if value == EMPTY else value


def grid_of(stacks: Stacks) -> Grid:
    """Lay the stacks out in one row, or in two where a phone is too narrow for one."""
    count = len(stacks)
    columns = count if count <= STACKS_IN_A_ROW else (count + 1) // 2
    return Grid(columns, tuple(stack or EMPTY for stack in stacks))


class SortRules(Rules[Stacks]):
    cells_per_move = 2

    def parse_board(self, text: str) -> Stacks:
        require_board_size(text)
        plain = normalise(text)
        if lists := json_rows(plain):
            return _read_named_tiles([list(stack_of(row)) if isinstance(row, str) else row for row in lists])
        rows = spaced_rows(plain) if SPACE_OR_COMMA.search(plain) else []
        return _read_either_way(text, rows) if _may_name_tiles(rows, plain) else _read_symbols(text)

    def grid(self, board: Stacks) -> Grid:
        return grid_of(board)

    def format_grid(self, grid: Grid) -> str:
        return "/".join(grid.values)

    def parse_moves(self, board: Stacks, text: str) -> Moves:
        def read(match: re.Match[str]) -> str:
            nonlocal board
            numbers = match["source"], match["destination"]
            if not {*numbers} <= {str(number + 1) for number in range(len(board))}:
                raise MalformedMove(_("Stacks run from 1 to {last}.", last=len(board)))
            move, named = "-".join(numbers), (match["colour"] or "").lower()
            top = COLOURS.get(board[stacks_of(move)[0]][-1:])
            if named and top and named != top:
                raise MalformedMove(_not_on_top(stacks_of(move)[0], top, named))
            # An illegal move is refused when it is played.
            with suppress(IllegalMove):
                board = self.apply(board, move)
            return move

        return read_moves(
            text, MOVE, read, "1-4", advice=_("Write moves like 1-4, with a space between them.")
        )

    def move_from(self, board: Stacks, cells: Sequence[int], mode: int) -> str:
        return move_text(*cells)

    def cells_of(self, board: Stacks, move: str) -> tuple[int, ...]:
        return stacks_of(move)

    def apply(self, board: Stacks, move: str) -> Stacks:
        source, destination = self.cells_of(board, move)
        require_tiles(board, source)
        if source == destination:
            raise IllegalMove(_("Stack {number} cannot go onto itself.", number=source + 1))
        if len(board[destination]) == HEIGHT:
            raise IllegalMove(_("Stack {number} is full.", number=destination + 1))
        count = tiles_moved(board[source], board[destination])
        if not count:
            moved, top = COLOURS[board[source][-1]], COLOURS[board[destination][-1]]
            raise IllegalMove(_not_on_top(destination, top, moved))
        return shift(board, source, destination, count)

    def turned(self, board: Stacks) -> Stacks:
        return board[::-1]

    def won(self, board: Stacks) -> str | None:
        return "solved" if all(map(is_complete, filter(None, board))) else None


def _not_on_top(at: int, top: str, wanted: str) -> str:
    return _("Stack {number} has {top} on top, not {wanted}.", number=at + 1, top=_(top), wanted=_(wanted))


def _may_name_tiles(rows: list[list[str]], text: str) -> bool:
    """Tell whether each word may be a tile, as in `pk lb pk lb/…`. Tiles repeat, and stacks seldom do."""
    words = [word.lower() for row in rows for word in row if word.strip(GAP_SYMBOLS)]
    longest = max(map(len, rows), default=0)
    # Single symbols from elsewhere are always tiles, and `_read_symbols` reads them so.
    if all(len(word) == 1 for word in words):
        return longest == HEIGHT and bool(OWN_NOTATION.fullmatch(text))
    return 1 < longest <= HEIGHT and 2 * len(set(words)) <= len(words)


def _read_either_way(text: str, rows: list[list[str]]) -> Stacks:
    """Read a board whose words may be tiles or stacks. If both make a board, only colour names decide."""
    try:
        as_stacks = _read_symbols(text)
    except MalformedBoard:
        return _read_named_tiles(rows)
    try:
        as_tiles = _read_named_tiles(rows)
    except MalformedBoard:
        return as_stacks
    if all(word.lower() in COLOUR_OF_NAME for row in rows for word in row if word.strip(GAP_SYMBOLS)):
        return as_tiles
    raise MalformedBoard(
        _(
            "The board is ambiguous. If each word is a tile, write {tiles}. "
            "If each is a stack, write {stacks}.",
            tiles="/".join(grid_of(as_tiles).values),
            stacks="/".join(grid_of(as_stacks).values),
        )
    )


def _read_symbols(text: str) -> Stacks:
    """Read a board that has one character for each tile."""
    tile_width = None if OWN_NOTATION.fullmatch(normalise(text)) else 1
    stacks = [stack_of(row) for row in split_rows(text, cell_width=tile_width, noun="Stack")]
    # The lower case of a dotted capital I is two characters.
    return _checked([[tile.lower()[0] for tile in stack] for stack in stacks])


def _read_named_tiles(rows: list[list[str]]) -> Stacks:
    """Read a board that has a word or a number for each tile. Gaps may fill a stack up to its height."""
    stacks = [[name.lower() for name in row] for row in rows]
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
