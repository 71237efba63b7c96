"""Answers go to standard output, and each refusal is one line on standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from enum import IntEnum
from typing import Any

from gridshift.errors import InputError, SearchGaveUp
from gridshift.games.game import Game

LONGEST_COMPLAINT = 500
QUIET_SECONDS = 0.5
"""Work that ends sooner shows no progress."""


class Exit(IntEnum):
    OK = 0
    SYSTEM_ERROR = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    # 128 plus the signal's number, as a shell reports them.
    INTERRUPTED = 130
    BROKEN_PIPE = 141


def print_json(game: Game[Any], result: Any) -> None:
    """Print one of the library's results, on one line."""
    record = asdict(result)
    if game.spare_moves is None:
        record.pop("budget", None)
    # Flushed, so that a program can write a board and wait for its answer.
    print(json.dumps(record), flush=True)


def print_lines(lines: list[str]) -> None:
    print(*lines, "", sep="\n", flush=True)


@contextmanager
def progress_line(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that shows the share done on standard error, if that is a terminal."""
    start, shown = time.monotonic(), ""
    at_terminal = sys.stderr is not None and sys.stderr.isatty()

    def show(share: float) -> None:
        nonlocal shown
        text = f"{label}: {int(100 * share)}%"
        if at_terminal and text != shown and time.monotonic() - start >= QUIET_SECONDS:
            shown = text
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def refuse(error: InputError | SearchGaveUp, place: str = "") -> Exit:
    complain(f"{place}{error}")
    return Exit.GAVE_UP if isinstance(error, SearchGaveUp) else Exit.BAD_INPUT


def complain(message: str) -> None:
    """Print one line, even where the message repeats an argument that holds new lines or control codes."""
    printable = "".join(char if char.isprintable() else " " for char in message[:LONGEST_COMPLAINT])
    print(f"gridshift: {printable}", file=sys.stderr)
