"""Backup, restore and statistics over ten years of saves, and how long a move waits during each."""

import json
import tempfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from time import monotonic

from playwright.sync_api import Page

from bench.ageing import STORE
from bench.history import LAST_DAY, saved_years
from bench.lab import HERE, Finding, Lab, set_days_ahead, wait_until_idle
from gridshift.play.values.days import DAY

YEARS = 10
LAST_MONTH_DAYS = 30
BOARD = "#/light-grid"


def within(measure: str, limit: float, seconds: float) -> Finding:
    return Finding(measure, f"≤ {limit} s", f"{seconds:.2f} s", seconds <= limit)


def slowest_move(work: str, times: list[float]) -> Finding:
    found = f"{max(times):.0f} ms (median {sorted(times)[len(times) // 2]:.0f}, of {len(times)})"
    return Finding(f"The slowest move during {work}", "≤ 100 ms", found, max(times) <= 100)


def open_settings(lab: Lab, page: Page, records: dict[str, str]) -> None:
    """On the morning after the last saved day, with nothing left to do."""
    page.add_init_script(path=HERE / "long-work-probe.js")
    page.evaluate(STORE, json.dumps(records))
    set_days_ahead(page, (LAST_DAY - date.today()).days + 1)
    page.goto(f"{lab.url}#/stats")
    page.reload()
    page.wait_for_selector(".figures")
    page.evaluate("(link) => bench.timeToBoard(link)", BOARD)
    page.evaluate("longWork.settings()")
    wait_until_idle(page)


def choose_file(page: Page, file: Path) -> None:
    page.evaluate("longWork.settings()")
    page.set_input_files("#backup-file", file)


def measure_long_work(lab: Lab) -> Iterator[Finding]:
    with tempfile.TemporaryDirectory() as directory:
        file = Path(directory) / "backup.json"
        with lab.profile() as context:
            page = lab.settled(context)
            open_settings(lab, page, saved_years(YEARS))
            yield within("Ten years: statistics", 0.3, page.evaluate("longWork.statistics()") / 1000)
            with page.expect_download() as download:
                yield within("Ten years: backup", 2, page.evaluate("longWork.backUp()") / 1000)
            download.value.save_as(file)
            moves = [page.evaluate("(link) => longWork.moveAfterStatistics(link)", BOARD) for _ in range(5)]
            yield slowest_move("the statistics", moves)
            page.evaluate("async () => { await longWork.settings(); longWork.backUp(); }")
            yield slowest_move("a backup", page.evaluate("(link) => longWork.movesUntilDone(link)", BOARD))

        # Timed alone first, since other work gives way to a player's moves.
        with lab.profile() as context:
            page = lab.settled(context)
            open_settings(lab, page, {})
            start = monotonic()
            choose_file(page, file)
            page.evaluate("longWork.outcome('Restored')")
            restored = monotonic()
            yield within("Ten years: restore", 20, restored - start)
            page.evaluate("(since) => longWork.starsBack(since)", str(LAST_DAY - LAST_MONTH_DAYS * DAY))
            yield within("Then, until the last month's stars are back", 15, monotonic() - restored)

        with lab.profile() as context:
            page = lab.settled(context)
            open_settings(lab, page, {})
            choose_file(page, file)
            yield slowest_move("a restore", page.evaluate("(link) => longWork.movesUntilDone(link)", BOARD))
