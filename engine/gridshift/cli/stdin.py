"""Lines of standard input, in whichever encoding an editor or a shell gave them."""

import codecs
import io
from collections.abc import Iterator
from typing import TextIO, cast

from gridshift.games.game import MAX_BOARD_BYTES
from gridshift.games.text import clean

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def numbered_lines(stdin: TextIO | None) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, as it arrives. One too long for a board is cut, but stays too long."""
    if stdin is None:
        return
    source = cast("io.BufferedReader", stdin.buffer)
    encoding = _encoding_of(source.peek(4))
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    reader = io.TextIOWrapper(source, encoding, errors)
    number = 0
    while piece := reader.readline(MAX_BOARD_BYTES + 1):
        number += 1
        line = _mend(piece.removesuffix("\n"))
        if clean(line) or len(line) > MAX_BOARD_BYTES:
            yield number, line
        while len(piece) > MAX_BOARD_BYTES and not piece.endswith("\n"):
            piece = reader.readline(MAX_BOARD_BYTES + 1)


def _encoding_of(head: bytes) -> str:
    for mark, encoding in MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of its first character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(head.find(0), "utf-8")


def _mend(line: str) -> str:
    """A line that is not UTF-8 is taken for Windows-1252, which has its own quotes and no-break space."""
    raw = line.encode(errors="surrogateescape")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")
