"""Starts Chromium and plays moves on the real page, for the screenshots and the tests."""

from collections.abc import Iterable
from typing import Any

from playwright.sync_api import Page

from gridshift.games.game import Game, Moves
from gridshift.games.search import finish
from tools.setup import find_chromium

CELLS = "[role=grid] button"


def launch_options() -> dict[str, Any]:
    # Playwright's default download is a cut-down shell that cannot install an app; this channel can.
    found = find_chromium()
    return {"executable_path": found} if found else {"channel": "chromium"}


def shortest_win(game: Game[Any], board: Any) -> Moves:
    return min((moves for moves in finish(game.solve(board)).values() if moves), key=len)


def play_moves(page: Page, game: Game[Any], board: Any, moves: Iterable[str]) -> None:
    for move in moves:
        cells = game.rules.cells_of(board, move)
        # A right click plays a cell the other way from the switch, which starts in its first position.
        is_usual = game.rules.move_from(board, cells, 0) == move
        for cell in cells:
            page.locator(CELLS).nth(cell).click(button="left" if is_usual else "right")
        board = game.rules.play(board, move)
