"""A board as the shell draws and speaks it, on any screen."""

from typing import Any

from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS, Grid
from gridshift.games.line import Line
from gridshift.play.hand import Hand
from gridshift.play.saves.fields import Json
from gridshift.play.scores import sentence


def grid_picture(game: Game[Any], grid: Grid) -> Json:
    """The cells alone, which is all that a draft in the editor has."""
    cells: list[Json] = []
    for cell, value in enumerate(grid.values):
        name = game.narrator.cell_name(cell, grid.columns)
        cells.append({"value": value, "label": f"{name}, {game.narrator.value(value)}"})
    rows = -(-len(cells) // grid.columns)
    return {
        "game": game.id,
        "columns": grid.columns,
        "rows": list(ROW_LETTERS[:rows]) if game.has_axes else None,
        "cells": cells,
        "kinds": game.narrator.kinds(grid),
        "mode": None,
        "answers": {},
    }


def line_picture(line: Line, hand: Hand, hinted: tuple[int, ...] = ()) -> Json:
    """The board at the end of a line, marked with its last move."""
    game, rules = line.game, line.game.rules
    picture = grid_picture(game, rules.grid(line.board))
    cells, answers = picture["cells"], picture["answers"]
    for cell, taps in zip(cells, rules.tap_counts(line.boards[0], line.moves) or (), strict=False):
        cell["taps"] = taps
        cell["label"] += f", {game.count(taps)}"
    answers["last"] = "No moves yet."
    if line.moves:
        before, move = line.boards[-2], line.moves[-1]
        answers["last"] = game.narrator.outcome(before, move, full=True)
        for reached, _ in rules.chain(before, move):
            cells[reached]["mark"] = "reached"
        cells[rules.cells_of(before, move)[-1]]["mark"] = "played"
    if hand.held is not None:
        cells[hand.held]["held"] = True
    for index in hinted:
        cells[index]["hinted"] = True
    if rules.modes:
        picture["mode"] = {"index": hand.mode, "name": rules.modes[hand.mode]}
        answers["direction"] = sentence(rules.modes[hand.mode])
    return picture


def add_previews(picture: Json, line: Line, hand: Hand) -> None:
    """Give each cell the chain that a press would set off."""
    rules, narrator = line.game.rules, line.game.narrator
    for index, cell in enumerate(picture["cells"]):
        chain = [
            reached
            for reached, _ in rules.chain(line.board, rules.move_from(line.board, (index,), hand.mode))
        ]
        others = [
            narrator.cell_name(other, picture["columns"]) for other in dict.fromkeys(chain) if other != index
        ]
        cell["preview"] = chain
        cell["label"] += f", reaches {', '.join(others) or 'nothing'}"


def motion(line: Line) -> Json:
    """How the last move unfolds, for the animation and the sound."""
    rules, before, move = line.game.rules, line.boards[-2], line.moves[-1]
    return {
        "before": rules.grid(before).values,
        "cells": rules.cells_of(before, move),
        "steps": rules.chain(before, move),
    }


def tell_moves(line: Line, count: int, *, full: bool) -> str:
    """What the last `count` moves did."""
    outcome = line.game.narrator.outcome(line.boards[-2], line.moves[-1], full=full)
    return outcome if count == 1 else f"Played {line.game.count(count)}. Last: {outcome}"


def tell_count(line: Line) -> str:
    """The count so far, and the win if there is one."""
    count = line.game.count(len(line.moves))
    won = line.won if line.moves else None
    return f"{line.game.narrator.victory(won)} in {count}." if won else f"{count}."
