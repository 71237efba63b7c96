"""One function a command. Each may raise InputError or SearchGaveUp."""

import sys
from argparse import Namespace
from datetime import date, timedelta
from typing import Any

from gridshift.cli.output import Exit, answer, draw, refuse
from gridshift.cli.stdin import numbered_lines
from gridshift.errors import InputError, SearchGaveUp
from gridshift.games import find_game
from gridshift.games.game import Game, Solutions
from gridshift.games.line import Line
from gridshift.games.search import finish


def solve(arguments: Namespace) -> Exit:
    game = find_game(arguments.game)
    noun = "Board" if arguments.boards else "Line"
    statuses = set()
    for number, text in enumerate(arguments.boards, 1) if arguments.boards else numbered_lines(sys.stdin):
        try:
            board = game.rules.parse_board(text)
            solutions = finish(game.solve(board))
        except (InputError, SearchGaveUp) as error:
            statuses.add(refuse(error, "" if len(arguments.boards) == 1 else f"{noun} {number}: "))
            continue
        codes = {goal: None if moves is None else " ".join(moves) for goal, moves in solutions.items()}
        record = {**_summary(game, board, solutions), "solutions": codes}
        readable = [*draw(game, board), *_scores(game, solutions, with_codes=True)]
        answer(record, readable, as_json=arguments.json)
        statuses.add(Exit.OK)
    if not statuses:
        raise InputError("No board was given, as an argument or on standard input.")
    return min(statuses - {Exit.OK}, default=Exit.OK)


def replay(arguments: Namespace) -> Exit:
    game = find_game(arguments.game)
    line = Line.parse(game, arguments.board, " ".join(arguments.code))
    steps = game.rules.chain(line.boards[-2], line.moves[-1]) if line.moves else []
    columns = game.rules.grid(line.board).columns
    chain = [game.narrator.cell_name(cell, columns) for cell, _ in steps]
    count = game.count(len(line.moves))
    readable = [
        *draw(game, line.board),
        *([f"Last chain: {' '.join(chain)}"] if chain else []),
        f"{game.narrator.victory(line.won)} in {count}." if line.won else f"Not won after {count}.",
    ]
    board = game.rules.format_board(line.board)
    record = {"board": board, "moves": len(line.moves), "won": line.won, "chain": chain}
    answer(record, readable, as_json=arguments.json)
    return Exit.OK


def daily(arguments: Namespace) -> Exit:
    game = find_game(arguments.game)
    first = arguments.date or date.today()
    if arguments.days - 1 > (date.max - first).days:
        raise InputError(f"{arguments.days:,} days from {first} run past the calendar's end, {date.max}.")
    for offset in range(arguments.days):
        day = first + timedelta(days=offset)
        board = finish(game.daily(day))
        solutions = finish(game.solve(board))
        readable = [f"{game.name}, {day:%A} {day}", *draw(game, board), *_scores(game, solutions)]
        answer({"date": str(day), **_summary(game, board, solutions)}, readable, as_json=arguments.json)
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


def _summary(game: Game[Any], board: Any, solutions: Solutions) -> dict[str, object]:
    optimal = {goal: None if moves is None else len(moves) for goal, moves in solutions.items()}
    budget = {} if game.spare_moves is None else {"budget": game.budget(solutions)}
    return {"board": game.rules.format_board(board), "optimal": optimal, **budget}


def _scores(game: Game[Any], solutions: Solutions, *, with_codes: bool = False) -> list[str]:
    lines = []
    for goal, moves in solutions.items():
        label = f"Optimal for {goal}" if len(solutions) > 1 else "Optimal"
        score = "none, it cannot be won" if moves is None else game.count(len(moves))
        lines.append(f"{label}: {score}" + (f" ({' '.join(moves)})" if moves and with_codes else ""))
    if (budget := game.budget(solutions)) is not None:
        lines.append(f"Budget: {game.count(budget)}")
    return lines
