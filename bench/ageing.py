"""Whether the app slows with years of saves, or swells with hours of play."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from statistics import median

from playwright.sync_api import Page

from bench.history import LAST_DAY, saved_years
from bench.lab import Finding, Lab, at_most_times, return_visit, serving, set_days_ahead, wait_until_idle
from bench.response import ENDLESS_BOARD, move_and_undo
from tools.workspace import SITE

VISITS = 10
STORE = """(text) => new Promise((stored) => {
  indexedDB.open("gridshift").onsuccess = ({ target: { result } }) => {
    const transaction = result.transaction("records", "readwrite");
    const store = transaction.objectStore("records");
    for (const [key, value] of Object.entries(JSON.parse(text))) store.put(value, key);
    transaction.oncomplete = () => stored(result.close());
  };
})"""


def measure_history(lab: Lab) -> Iterator[Finding]:
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    # Two addresses, since saves belong to the address.
    with serving(SITE) as second, lab.profile() as context:
        urls = {1: lab.url, 10: second}
        for years, url in urls.items():
            page = Lab(lab.playwright, url).settled(context)
            page.evaluate(STORE, json.dumps(saved_years(years)))
            set_days_ahead(page, (LAST_DAY - date.today()).days + 1)
            page.close()
        for visit in range(-2, VISITS):
            timed = times if visit >= 0 else defaultdict(list)
            # Taking turns to go first, since a launch is quicker or slower by what ran before it.
            for years, url in sorted(urls.items(), reverse=visit % 2 == 1):
                page = return_visit(context, url)
                timed["launch", years].append(page.evaluate("bench.launched()"))
                wait_until_idle(page)
                page.evaluate("bench.timeToBoard('#/node-shift')")
                timed["move", years] += [time for cell in range(3) for time in move_and_undo(page, cell)]
                page.close()
    for what, measure in (
        ("launch", "Launch with ten years saved, against one"),
        ("move", "A move, likewise"),
    ):
        yield at_most_times(measure, 1.2, median(times[what, 10]), median(times[what, 1]))


def megabytes(page: Page) -> float:
    """The page's script and DOM heaps after collection, and the engine's WebAssembly memory."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    devtools.detach()
    # Every worker, so that one left behind by a reload would count.
    engines = sum(worker.evaluate("pyodide._module.HEAPU8.length") for worker in page.workers)
    return float(heap["usedSize"] + heap["embedderHeapUsedSize"] + engines) / 1e6


def measure_memory(lab: Lab) -> Iterator[Finding]:
    cell, undo = "[role=grid] button", ".toolbar button"

    def play(page: Page, moves: int) -> None:
        # Half are chains and their undos, half are one ever longer attempt.
        for game, presses in (("node-shift", [cell, undo]), ("light-grid", [cell])):
            page.evaluate("(link) => bench.timeToBoard(link)", f"#/{game}")
            page.evaluate("([presses, count]) => bench.pressMany(presses, count)", [presses, moves // 2])

    with lab.profile() as context:
        page = lab.settled(context)
        play(page, 100)
        before = megabytes(page)
        play(page, 5000)
        yield at_most_times("Memory after 5,000 moves", 1.1, megabytes(page), before, "MB")
        for _ in range(30):
            page.reload()
            page.evaluate("bench.ready")
        wait_until_idle(page)
        play(page, 100)
        yield at_most_times("And after 30 reloads", 1.1, megabytes(page), before, "MB")


def measure_giving_up(lab: Lab) -> Iterator[Finding]:
    stacks = ENDLESS_BOARD.split("/")
    with lab.profile() as context:
        page = lab.settled(context)
        for turn in range(3):
            # In another order it is another board, so no earlier search is remembered.
            board = "/".join(stacks[turn:] + stacks[:turn])
            page.evaluate("(link) => bench.timeToBoard(link)", f"#/colour-sort?board={board}")
            page.wait_for_selector(".message:has-text('gave up')")
        used = megabytes(page)
    yield Finding("Memory after three searches that give up", "≤ 100 MB", f"{used:.0f} MB", used <= 100)
