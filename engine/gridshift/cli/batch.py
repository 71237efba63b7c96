"""Answers several boards, from the arguments or from standard input. A bad one does not stop the rest."""

import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

from gridshift.cli.output import Exit, complain, refuse
from gridshift.cli.stdin import numbered_lines
from gridshift.errors import InputError, MalformedBoard, SearchGaveUp
from gridshift.games.game import Game
from gridshift.games.text import ROW_MARKS, clean

ONE_BOARD_A_LINE = "On standard input a new line ends a board, so write each board on one line."
MOST_ROWS = 20
"""More than any board has."""
# Either one word, or cells of one or two characters with gaps between them.
ONE_ROW = re.compile(rf"[^\s{''.join(ROW_MARKS)}]+|\S\S?(?:[\s,]+\S\S?)+")


def answer_each(game: Game[Any], boards: list[str], answer: Callable[[str], None]) -> Exit:
    """Answer the boards, or standard input if there are none. Return the status of the worst refusal."""
    statuses = set(_answer_arguments(boards, answer) if boards else _answer_lines(game, answer))
    if not statuses:
        raise InputError("No board was given, as an argument or on standard input.")
    return min(statuses - {Exit.OK}, default=Exit.OK)


def _answer_arguments(boards: list[str], answer: Callable[[str], None]) -> Iterator[Exit]:
    for number, text in enumerate(boards, 1):
        try:
            answer(text)
            yield Exit.OK
        except (InputError, SearchGaveUp) as error:
            yield refuse(error, f"Board {number}: " if len(boards) > 1 else "")


def _answer_lines(game: Game[Any], answer: Callable[[str], None]) -> Iterator[Exit]:
    rows = _RowsOnLines(game)
    for number, text in numbered_lines(sys.stdin):
        is_row = rows.add(text)
        try:
            answer(text)
            yield Exit.OK
        except (InputError, SearchGaveUp) as error:
            place = f"Line {number}: "
            yield rows.refuse(f"{place}{error}") if is_row else refuse(error, place)
    rows.end()


class _RowsOnLines:
    """Notices a board that was typed one row a line, so that it gets one error and not one for each row."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._rows: list[str] = []
        self._refusals: list[str] = []

    def add(self, line: str) -> bool:
        """Tell whether the line holds one row. Any other line ends the run."""
        row = clean(clean(line).rstrip("".join(ROW_MARKS)))
        is_row = bool(ONE_ROW.fullmatch(row))
        starts_another = self._is_board(self._rows) and not self._is_board([*self._rows, row])
        if not is_row or starts_another or len(self._rows) == MOST_ROWS:
            self.end()
        if is_row:
            self._rows.append(row)
        return is_row

    def refuse(self, message: str) -> Exit:
        if not self._refusals:
            complain(f"{message} {ONE_BOARD_A_LINE}")
        self._refusals.append(message)
        return Exit.BAD_INPUT

    def end(self) -> None:
        if not self._is_board(self._rows):
            for message in self._refusals[1:]:
                complain(message)
        self._rows, self._refusals = [], []

    def _is_board(self, rows: list[str]) -> bool:
        try:
            self._game.rules.parse_board("/".join(rows))
        except MalformedBoard:
            return False
        return True
