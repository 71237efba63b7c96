"""The solvers, inside the Pyodide that ships."""

import json
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from bench.lab import HERE, Finding, Lab, vectors

TIMERS = """
import json, time
from gridshift.games import GAMES
from gridshift.games.search import finish

def timed(solve, *arguments):
    start = time.perf_counter()
    found = solve(*arguments)
    return json.dumps([time.perf_counter() - start, found])

def ours(game_id, board):
    game = GAMES[game_id]
    solutions = finish(game.solve(game.rules.parse_board(board)))
    return [None if moves is None else len(moves) for moves in solutions.values()]
"""


class Interpreter:
    def __init__(self, page: Page) -> None:
        self.worker = page.workers[-1]
        self.run((HERE / "baseline_search.py").read_text(encoding="utf-8") + TIMERS)

    def run(self, code: str) -> Any:
        return self.worker.evaluate("(code) => pyodide.runPython(code)", code)

    def seconds(self, record: dict[str, Any], solver: str) -> float:
        """The time of one solver on one board. A wrong answer has no time."""
        seconds, found = json.loads(self.run(f"timed({solver}, {record['board']!r})"))
        if found != list(record["optimal"].values()):
            raise SystemExit(f"{solver} found {found} for {record}")
        return float(seconds)

    def megabytes(self) -> float:
        """The size of its memory, which never shrinks, so growth is the peak."""
        return float(self.worker.evaluate("pyodide._module.HEAPU8.length")) / 1e6


def measure_solvers(lab: Lab) -> Iterator[Finding]:
    node_shift = "ours, 'node-shift'"
    with lab.profile() as context:
        python = Interpreter(lab.settled(context))
        sevens = [record for record in vectors("node-shift-hard") if 7 in record["optimal"].values()]
        before = python.megabytes()
        hard = [python.seconds(record, node_shift) for record in sevens]
        growth = python.megabytes() - before
        pairs = [(python.seconds(r, node_shift), python.seconds(r, "optima")) for r in vectors("node-shift")]
        hard_baseline = sum(python.seconds(record, "optima") for record in sevens)
        twelves = [record for record in vectors("colour-sort") if "l" in record["board"]]
        slowest_sort = 1000 * max(python.seconds(record, "ours, 'colour-sort'") for record in twelves)
    usual, usual_baseline = map(sum, zip(*pairs, strict=True))
    for measure, floor, ours, baseline in (
        (f"Node Shift's {len(pairs)} boards, speed over the baseline", 2, usual, usual_baseline),
        (f"Its {len(sevens)} seven-click boards", 3, sum(hard), hard_baseline),
    ):
        found = f"{baseline / ours:.1f}× ({ours:.1f} against {baseline:.1f} s)"
        yield Finding(measure, f"≥ {floor}×", found, baseline >= floor * ours)
    yield Finding("The slowest of them", "< 2 s", f"{max(hard):.2f} s", max(hard) < 2)
    yield Finding("The memory that they add", "≤ 100 MB", f"{growth:.0f} MB", growth <= 100)
    yield Finding(
        "Colour Sort, twelve colours, slowest", "≤ 300 ms", f"{slowest_sort:.0f} ms", slowest_sort <= 300
    )
