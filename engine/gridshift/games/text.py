"""Boards and codes as people type and paste them. Every refusal names the place and the cause."""

import json
import re
import unicodedata
from collections.abc import Callable
from functools import cache

from gridshift.errors import MalformedBoard, MalformedMove
from gridshift.games.game import Moves
from gridshift.games.grid import ROW_LETTERS, Grid
from gridshift.games.rules import MAX_BOARD_BYTES, MAX_MOVES
from gridshift.words import N_, _, joined

# The byte-order mark, zero-width spaces, direction controls, the soft hyphen and the emoji selectors.
INVISIBLE = "\ufeff\u200b\u200c\u200d\u2060\u200e\u200f\u2066\u2067\u2068\u2069\u00ad\ufe0e\ufe0f"
# Phones and word processors turn a typed hyphen into one of these.
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
QUOTES = "\"'`“”„‘’‚«»"
NO_BREAK_SPACES = "\u00a0\u2007\u202f"
PLAIN = str.maketrans(DASHES + NO_BREAK_SPACES, "-" * len(DASHES) + " " * len(NO_BREAK_SPACES), INVISIBLE)
OTHER_SCRIPTS = re.compile(r"[\uff01-\uff5e]|(?![0-9])\d")
"""Full-width ASCII, and the decimal digits of every other script."""
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
"""Dictation writes small numbers as words. Each word's index is its value."""
NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE | re.ASCII)

# Translators: the punctuation marks / ; | and , as the {mark} of "there is a {mark} too many".
ROW_MARKS = {"/": N_("slash"), ";": N_("semicolon"), "|": N_("bar"), ",": N_("comma")}
"""If a board uses two of these marks, the mark listed first separates rows and the other separates cells."""
ANY_ROW_MARK = f"[{''.join(ROW_MARKS)}]"
PLAIN_ROWS = re.compile(r"[A-Za-z0-9-]+(?:/[A-Za-z0-9-]+)+")
JSON_START = re.compile(r"\[\s*[\[\"'“‘]\W*\w")
MOVE_SEPARATORS = ",;"
LEADING_WORDS = r"(?:and|then|turn|rotate|toggle|(?:tap|click|press|play|move|pour)(?:\s+(?:on|from))?)"
"""What people say before a move."""
LONGEST_EXCERPT = 20


def clean(text: str) -> str:
    """Return the text with plain dashes and spaces, nothing invisible, and no quotes or space around it."""
    return text.translate(PLAIN).strip().strip(QUOTES).strip()


def normalise(text: str) -> str:
    """Return clean text with its digits and full-width characters in ASCII: `Ｂ２` and `B٢` give `B2`."""
    return clean(text if text.isascii() else OTHER_SCRIPTS.sub(_in_ascii, text))


def _in_ascii(match: re.Match[str]) -> str:
    # NFKC on the whole text would also turn `B²` into a move, and merge symbols that a board tells apart.
    return str(int(match[0])) if match[0].isdecimal() else unicodedata.normalize("NFKC", match[0])


def with_digits(text: str) -> str:
    """Return normalised text with its number words as digits: `B two` gives `B 2`."""
    return NUMBER_WORD.sub(lambda word: str(NUMBER_WORDS.index(word[0].lower())), normalise(text))


def quote(text: str) -> str:
    """Return a short, one-line, printable excerpt of a player's text, for a message."""
    return repr(text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT] + "...")


def counted(count: int, noun: str) -> str:
    """Return `1 row` or `4 rows`, in English only. The app uses `words.ngettext`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str]) -> str:
    """Return `A1, B2 and C3`, in English only. The app uses `words.all_of`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def split_rows(text: str, *, cell_width: int | None = None, noun: str = "Row") -> list[str]:
    """Return the rows of a board, none of them empty, in the case they were typed in. Raises MalformedBoard.

    With `cell_width`, the characters in a cell, rows may also be written with gaps between their cells.
    `noun` is `Row` or `Stack`, for messages.
    """
    require_board_size(text)
    # Nearly all text is our own, as when a backup is read.
    if PLAIN_ROWS.fullmatch(text) and text.index("/") != cell_width:
        return text.split("/")
    text = normalise(text)
    if not text:
        raise MalformedBoard(_("The board is empty."))
    if lists := json_rows(text):
        return [_join_cells(cells, number, cell_width) for number, cells in enumerate(lists, 1)]
    rows: list[str] = []
    marks = re.findall(ANY_ROW_MARK, text)
    for index, part in enumerate(re.split(ANY_ROW_MARK, text)):
        if not part.strip():
            number, mark = len(rows) + 1, _(ROW_MARKS[marks[min(index, len(marks) - 1)]])
            raise MalformedBoard(
                _("Stack {number} is missing: there is a {mark} too many.", number=number, mark=mark)
                if noun == "Stack"
                else _("Row {number} is missing: there is a {mark} too many.", number=number, mark=mark)
            )
        rows += part.split()
    if all(len(row) == cell_width for row in rows):
        return ["".join(cells) for cells in spaced_rows(text)] or rows
    return rows


def require_board_size(text: str) -> None:
    if len(text) > MAX_BOARD_BYTES or len(text.encode(errors="replace")) > MAX_BOARD_BYTES:
        limit = MAX_BOARD_BYTES // 1024
        raise MalformedBoard(_("The board's text is too long: the limit is {limit} KB.", limit=limit))


def spaced_rows(text: str) -> list[list[str]]:
    """Return the cells of each row, for text with gaps between its cells. One row alone gives no rows."""
    # In `0,1 1,0` it is the spaces that separate rows.
    if re.fullmatch(r"\w+(?:,\w+)+(?: +(?:\w+(?:,\w+)*|-))+", text) and text.count(",") > len(text.split()):
        return [row.split(",") for row in text.split()]
    for mark in ROW_MARKS:
        lines = (line for part in text.split(mark) for line in part.splitlines())
        rows = [cells for line in lines if (cells := re.sub(ANY_ROW_MARK, " ", line).split())]
        if len(rows) > 1:
            return rows
    return []


def json_rows(text: str) -> list[list[str] | str]:
    """Return each row of a JSON list, as its cells or as one string. Other text gives no rows.

    A cell that is `null` gives an empty string. Raises MalformedBoard.
    """
    if not (JSON_START.match(text) and "," in text and "/" not in text):
        return []
    try:
        rows = json.loads(re.sub(f"[{QUOTES}]", '"', text), parse_int=str, parse_float=str)
        return [
            row if isinstance(row, str) else _json_cells(row, number) for number, row in enumerate(rows, 1)
        ]
    except json.JSONDecodeError as error:
        raise MalformedBoard(
            _("The board is not valid JSON, at character {number}.", number=error.pos + 1)
        ) from None
    except RecursionError:
        raise MalformedBoard(_("The board has too many brackets.")) from None


def _json_cells(row: object, number: int) -> list[str]:
    if not isinstance(row, list) or not all(isinstance(cell, str | bool | None) for cell in row):
        raise MalformedBoard(
            _("Item {number} of the board is not a list of names or numbers.", number=number)
        )
    return [str(int(cell)) if isinstance(cell, bool) else (cell or "").strip() for cell in row]


def _join_cells(cells: list[str] | str, row: int, width: int | None) -> str:
    if not cells:
        raise MalformedBoard(_("Row {row} is empty.", row=row))
    for column, cell in enumerate([] if isinstance(cells, str) else cells, 1):
        if width and len(cell) != width:
            raise MalformedBoard(
                _(
                    "Row {row}, column {column} holds {typed}, which is not one cell.",
                    row=row,
                    column=column,
                    typed=quote(cell),
                )
            )
    return "".join(cells)


def join_rows(grid: Grid) -> str:
    """Return board text for a grid whose cells are all equally wide."""
    starts = range(0, len(grid.values), grid.columns)
    return "/".join("".join(grid.values[start : start + grid.columns]) for start in starts)


@cache
def read_cell(row: str, column: str, size: int) -> int:
    """Return the cell at a row letter and column digits on a square board. Raises MalformedMove."""
    letters = list(ROW_LETTERS[:size])
    numbers = [str(number + 1) for number in range(size)]
    if row.upper() not in letters:
        raise MalformedMove(_("Rows run from A to {last}.", last=letters[-1]))
    if column not in numbers:
        raise MalformedMove(_("Columns run from 1 to {last}.", last=size))
    return letters.index(row.upper()) * size + numbers.index(column)


def read_moves(
    text: str, pattern: str, read: Callable[[re.Match[str]], str], example: str, *, advice: str = ""
) -> Moves:
    """Return the canonical moves of a code. Raises MalformedMove.

    `pattern` loosely matches one move, in any letter case. `read` turns a match into the canonical move, or
    raises MalformedMove with the cause alone. Moves need no separator unless the pattern asks for one.
    A move may come in a sentence, as dictation writes it: `Tap A1, then B two.`
    Text that is no move is refused with the sentence `advice`, by default one that shows `example`.
    """
    text = with_digits(text)
    text = clean(text.removesuffix(".")) or text
    move = re.compile(pattern, re.IGNORECASE | re.ASCII)
    # Leading words are skipped only if something follows them, so that `tap` alone is refused.
    lead = rf"[\s{MOVE_SEPARATORS}]*(?:\b{LEADING_WORDS}[,:]?\s+(?=[^\s{MOVE_SEPARATORS}]))*"
    gap = re.compile(rf"(?:(?<=\w)\.(?=\s))?{lead}", re.IGNORECASE)
    moves: list[str] = []
    position = _end_of(gap, text, 0)
    while position < len(text):
        if len(moves) == MAX_MOVES:
            raise MalformedMove(_("The code is too long: the limit is 10,000 moves."))
        match = move.match(text, position)
        if not match:
            word = text[position : _end_of(re.compile(rf"[^\s{MOVE_SEPARATORS}]*"), text, position)]
            raise _malformed(
                len(moves) + 1, word, advice or _("Write moves like {example}.", example=example)
            )
        try:
            moves.append(read(match))
        except MalformedMove as cause:
            raise _malformed(len(moves) + 1, match[0], str(cause)) from None
        position = _end_of(gap, text, match.end())
    return tuple(moves)


def _end_of(run: re.Pattern[str], text: str, position: int) -> int:
    match = run.match(text, position)
    return match.end() if match else position


def _malformed(place: int, typed: str, cause: str) -> MalformedMove:
    which = _("Move {number} ({typed}) is malformed.", number=place, typed=quote(typed))
    return MalformedMove(joined(which, cause))
