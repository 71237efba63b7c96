"""Lines of standard input, in the encodings that the manual promises."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import TextIO, cast

from gridshift.games.rules import MAX_BOARD_BYTES
from gridshift.games.text import clean


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Decode bytes that are not UTF-8 as Windows-1252, in which Windows writes quotes and dashes."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def numbered_lines(stdin: TextIO | None) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number. A huge line is cut to just over the limit."""
    if stdin is None:
        return
    source = cast("io.BufferedReader", stdin.buffer)
    encoding = json.detect_encoding(source.peek(4))
    reader = io.TextIOWrapper(source, encoding, "windows-1252" if "utf-8" in encoding else "replace")
    number = 0
    while piece := reader.readline(MAX_BOARD_BYTES + 1):
        number += 1
        line = piece.removesuffix("\n")
        if clean(line) or len(line) > MAX_BOARD_BYTES:
            yield number, line
        while len(piece) > MAX_BOARD_BYTES and not piece.endswith("\n"):
            piece = reader.readline(MAX_BOARD_BYTES + 1)
