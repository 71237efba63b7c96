"""One function a command, each a thin layer over the library. Any may raise InputError or SearchGaveUp."""

from argparse import Namespace
from collections.abc import Callable
from datetime import date, timedelta
from itertools import islice
from typing import Any, TypeVar

import gridshift
from gridshift.cli import readable
from gridshift.cli.batch import answer_each
from gridshift.cli.output import Exit, print_json, print_lines, progress_line
from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.library.choices import read_date, read_goal

Result = TypeVar("Result")


def solve(arguments: Namespace) -> Exit:
    def answer(board: str) -> None:
        _show(arguments, gridshift.solve(arguments.game, board), readable.solved)

    return answer_each(find_game(arguments.game), arguments.boards, answer)


def grade(arguments: Namespace) -> Exit:
    def answer(board: str) -> None:
        _show(arguments, gridshift.grade(arguments.game, board), readable.graded)

    return answer_each(find_game(arguments.game), arguments.boards, answer)


def hint(arguments: Namespace) -> Exit:
    def answer(board: str) -> None:
        _show(arguments, gridshift.hint(arguments.game, board, arguments.goal), readable.hinted)

    game = find_game(arguments.game)
    # A bad goal is refused once, and not again for each board.
    if arguments.goal is not None:
        read_goal(game, arguments.goal)
    return answer_each(game, arguments.boards, answer)


def replay(arguments: Namespace) -> Exit:
    result = gridshift.replay(arguments.game, arguments.board, " ".join(arguments.code))
    _show(arguments, result, readable.replayed)
    return Exit.OK


def review(arguments: Namespace) -> Exit:
    played = arguments.board, " ".join(arguments.code)
    with progress_line("Reviewing") as progress:
        result = gridshift.review(arguments.game, *played, arguments.goal, progress=progress)
    _show(arguments, result, lambda game, found: readable.reviewed(Line.parse(game, *played), found))
    return Exit.OK


def daily(arguments: Namespace) -> Exit:
    first = read_date(arguments.date)
    if arguments.days - 1 > (date.max - first).days:
        raise InputError(f"{arguments.days:,} days from {first} run past the calendar's end, {date.max}.")
    for offset in range(arguments.days):
        _show(arguments, gridshift.daily(arguments.game, first + timedelta(days=offset)), readable.daily)
    return Exit.OK


def deal(arguments: Namespace) -> Exit:
    deals = gridshift.deals(
        arguments.game, arguments.level, arguments.size, arguments.seed, rank=arguments.rank
    )
    for result in islice(deals, arguments.count):
        _show(arguments, result, readable.dealt)
    return Exit.OK


def levels(arguments: Namespace) -> Exit:
    game, results = find_game(arguments.game), gridshift.levels(arguments.game)
    if arguments.json:
        for result in results:
            print_json(game, result)
    else:
        print_lines(readable.path(game, results))
    return Exit.OK


def play(arguments: Namespace) -> Exit:
    # Imported late, so that the other commands need no build and start at once.
    from gridshift import hosting

    hosting.play(arguments.port, not arguments.no_open)
    return Exit.OK


def export(arguments: Namespace) -> Exit:
    from gridshift import hosting

    hosting.export(arguments.directory)
    return Exit.OK


def _show(arguments: Namespace, result: Result, lines_of: Callable[[Game[Any], Result], list[str]]) -> None:
    game = find_game(arguments.game)
    if arguments.json:
        print_json(game, result)
    else:
        print_lines(lines_of(game, result))
