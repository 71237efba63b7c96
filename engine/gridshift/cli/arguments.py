"""What the command line accepts. A usage error is an InputError like any other."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NoReturn

from gridshift.cli import commands
from gridshift.cli.output import Exit
from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.dealer import LEVELS
from gridshift.games.text import quote

OPTION = re.compile(r"--?[a-z][a-z-]*(=.*)?", re.IGNORECASE)
COMMANDS_WITH_BOARDS = ("solve", "replay", "grade", "review", "hint")
MOST_DEALS = 1_000_000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}. See {self.prog} --help.")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """Return the arguments, with the command's function as `run`. Raises InputError."""
    main, by_command = _parsers()
    if not argv or argv[0] not in by_command:
        return main.parse_args(argv)
    command, *rest = argv
    if command in COMMANDS_WITH_BOARDS:
        # Options may stand between boards. The main parser cannot do that, so use the command's parser.
        return by_command[command].parse_intermixed_args([_shield(word) for word in rest if word != "--"])
    return by_command[command].parse_intermixed_args(rest)


def _shield(word: str) -> str:
    """Put a space before a board that begins with `-`, so that argparse does not take it for an option."""
    return f" {word}" if word.startswith("-") and not OPTION.fullmatch(word) else word


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    main = _Parser(prog="gridshift", description="Small grid puzzles, each with a proven best score.")
    subparsers = main.add_subparsers(title="commands", metavar="COMMAND", required=True)
    by_command: dict[str, ArgumentParser] = {}

    def command(run: Callable[[Namespace], Exit], summary: str, *, of_game: bool = False) -> ArgumentParser:
        parser = by_command[run.__name__] = subparsers.add_parser(
            run.__name__, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
        )
        parser.set_defaults(run=run)
        if of_game:
            parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
            parser.add_argument("--json", action="store_true", help="print one JSON object a line")
        return parser

    _add_boards(command(commands.solve, "find a shortest solution for each goal", of_game=True))
    _add_board_and_code(command(commands.replay, "play a code on a board", of_game=True))

    daily = command(commands.daily, "show a date's board and its optimum", of_game=True)
    daily.add_argument("date", metavar="YYYY-MM-DD", nargs="?", help="default: today")
    daily.add_argument(
        "--days",
        metavar="N",
        type=partial(_number, 1, date.max.toordinal()),
        default=1,
        help="show N days, from that date on",
    )

    _add_boards(command(commands.grade, "say how hard each goal is, and the ideas it needs", of_game=True))

    review = command(commands.review, "find and explain the slips in a code", of_game=True)
    _add_board_and_code(review)
    review.add_argument("--goal", metavar="GOAL", help="default: the goal that the code wins")

    hint = command(commands.hint, "give a clue, the moves that fit it, and a best move", of_game=True)
    _add_boards(hint)
    hint.add_argument("--goal", metavar="GOAL", help="default: the goal that the app suggests")

    command(commands.levels, "list the levels of a game's course", of_game=True)

    deal = command(commands.deal, "deal a practice board, or a puzzle of Train", of_game=True)
    kind = deal.add_mutually_exclusive_group(required=True)
    kind.add_argument("--level", metavar="|".join(LEVELS), help="how hard a board")
    kind.add_argument("--rank", metavar="N", help="a puzzle of Train with one goal, from 1 to 12")
    deal.add_argument("--size", metavar="N", help="its rows, or its colours; default: the level's usual size")
    deal.add_argument("--seed", metavar="TEXT", help="the same seed deals the same boards")
    deal.add_argument(
        "--count", metavar="N", type=partial(_number, 1, MOST_DEALS), default=1, help="deal N boards"
    )

    play = command(commands.play, "serve the app on this computer and open it")
    play.add_argument("--port", metavar="N", type=partial(_number, 0, 65535), help="saves belong to the port")
    play.add_argument("--no-open", action="store_true", help="only print the address")

    export = command(commands.export, "write the static site, for any web host")
    export.add_argument("directory", metavar="DIR", type=_directory, help="where to write it")
    return main, by_command


def _add_boards(parser: ArgumentParser) -> None:
    parser.add_argument(
        "boards", metavar="BOARD", nargs="*", default=[], help="default: one a line from standard input"
    )


def _add_board_and_code(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help="rows or stacks, joined by /")
    parser.add_argument("code", metavar="CODE", nargs="+", help="the moves, as solve prints them")


def _number(least: int, most: int, text: str) -> int:
    if not (re.fullmatch(r"\d{1,9}", text) and least <= int(text) <= most):
        raise ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most:,}")
    return int(text)


def _directory(text: str) -> Path:
    # An unset shell variable would otherwise mean the current directory.
    if not text:
        raise ArgumentTypeError("the name is empty")
    return Path(text)
