"""How long a player waits: for a move to show, and for a board to appear."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from urllib.parse import parse_qsl

from playwright.sync_api import Page

from bench.lab import Finding, Lab, p95_within, vectors, wait_until_idle
from gridshift.games import GAMES
from gridshift.games.dealer import LEVELS
from gridshift.games.search import finish
from tools.autoplay import CELLS, play_moves

# A fast player. With no gap at all, a search would never get a turn, and so could not be in the way.
BETWEEN_PRESSES_MS = 100
ENDLESS_BOARD = "abad/baba/cdcf/dcdc/efeh/fefe/ghgj/hghg/ijil/jiji/klkb/lklk/-/-"
ENDLESS_SEARCH = f"#/colour-sort?board={ENDLESS_BOARD}"
PRESSES = 48
PUZZLES = 40
SLOWDOWN = 4
# Chromium cannot slow a worker. So the engine waits, after each part of its work, as a slower one would.
SLOW_ENGINE = f"""
import time, types
from gridshift import bridge

def slowed(work):
    def slowly(*arguments):
        start = time.perf_counter()
        result = work(*arguments)
        end = start + {SLOWDOWN} * (time.perf_counter() - start)
        while time.perf_counter() < end:
            pass
        return result
    return slowly

bridge.json = types.SimpleNamespace(loads=slowed(bridge.json.loads))
bridge.respond, bridge.to_text = slowed(bridge.respond), slowed(bridge.to_text)
"""


def move_and_undo(page: Page, *cells: int) -> list[float]:
    """The latency of a move by mouse, and of its undo by key."""
    boxes = [page.locator(CELLS).nth(cell).bounding_box() for cell in cells]
    page.evaluate("bench.watchInput()")
    for box in filter(None, boxes):
        page.wait_for_timeout(BETWEEN_PRESSES_MS)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    moved: float = page.evaluate("bench.latency")
    page.evaluate("bench.watchInput()")
    page.wait_for_timeout(BETWEEN_PRESSES_MS)
    page.keyboard.press("u")
    return [moved, page.evaluate("bench.latency")]


def moves_all_over(page: Page) -> list[float]:
    page.evaluate("bench.timeToBoard('#/node-shift')")
    return [time for press in range(PRESSES) for time in move_and_undo(page, press % 16)]


@contextmanager
def slowed_down(page: Page) -> Iterator[None]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.workers[-1].evaluate("(code) => { pyodide.runPython(code); }", SLOW_ENGINE)
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    # Only a new engine is quick again.
    page.reload()
    wait_until_idle(page)


def measure_input(lab: Lab) -> Iterator[Finding]:
    with lab.profile() as context:
        page = lab.settled(context, "#/node-shift")
        idle = moves_all_over(page)
        with slowed_down(page):
            slowed = moves_all_over(page)
        searching: list[float] = []
        hard = [f"#/node-shift?board={record['board']}" for record in vectors("node-shift-hard")[:5]]
        for link, cells in [*((link, (5,)) for link in hard), (ENDLESS_SEARCH, (0, 12))]:
            page.evaluate("(link) => bench.timeToBoard(link)", link)
            unproven = page.locator(".count .optimal").filter(has_not_text="optimal")
            for _ in range(25):
                times = move_and_undo(page, *cells)
                if not unproven.count():
                    break
                searching += times
    yield p95_within("Input to changed frame", 50, idle)
    yield p95_within("The same, during a search", 50, searching)
    yield p95_within("Input to changed frame, with page and engine slowed four times", 100, slowed)


def open_and_win_puzzle(page: Page) -> float:
    """Return the wait for Train's next puzzle. Winning it raises the rank, so the next is of another kind."""
    wait_until_idle(page)
    time: float = page.evaluate("bench.timeToBoard('#/train/next')")
    game_id, query = page.url.split("#/")[1].split("?")
    game, fields = GAMES[game_id], dict(parse_qsl(query))
    board = game.rules.parse_board(fields["board"])
    best = finish(game.search(board, fields["rank_goal"]))
    play_moves(page, game, board, best or ())
    page.wait_for_selector("dialog.result")
    return time


def measure_waiting(lab: Lab) -> Iterator[Finding]:
    with lab.profile() as context:
        page = lab.settled(context)

        def wait_for(link: str) -> float:
            wait_until_idle(page)
            time: float = page.evaluate("(link) => bench.timeToBoard(link)", link)
            return time

        todays = [wait_for(f"#/{game}") for game in GAMES for _ in range(5)]
        practice = [wait_for(f"#/{game}/new?level={level}") for game in GAMES for level in LEVELS * 2]
        puzzles = [open_and_win_puzzle(page) for _ in range(PUZZLES)]
        past = [date.today() - timedelta(ago) for ago in range(1, 43)]
        # Node Shift deals far slower than the others, which would only flatter the percentile.
        others = [wait_for(f"#/node-shift/{day}") for day in past]
    yield p95_within("Waiting for today's board", 300, todays)
    yield p95_within("Waiting for the next practice board", 300, practice)
    yield p95_within("Waiting for Train's next puzzle", 300, puzzles)
    yield p95_within("Waiting for another date's Node Shift", 1500, others)
