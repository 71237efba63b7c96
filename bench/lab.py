"""What every measure needs: a server, a browser profile, and a way to report."""

import json
import math
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.games.search import finish
from gridshift.hosting.server import HOST, SiteHandler, SiteServer
from tools.setup import find_chromium
from tools.workspace import ROOT

HERE = Path(__file__).parent
PATIENCE_MS = 300_000
LONGEST_LANGUAGE = "ru"
"""Russian has the largest files."""


class Finding(NamedTuple):
    measure: str
    target: str
    found: str
    met: bool


def at_most_times(measure: str, limit: float, ours: float, baseline: float, unit: str = "ms") -> Finding:
    found = f"{ours / baseline:.2f}× ({ours:.0f} against {baseline:.0f} {unit})"
    return Finding(measure, f"≤ {limit}×", found, ours <= limit * baseline)


def p95_within(measure: str, limit_ms: int, times: Sequence[float]) -> Finding:
    ordered = sorted(times)
    p95 = ordered[math.ceil(0.95 * len(ordered)) - 1]
    found = f"{p95:.0f} ms (median {ordered[len(ordered) // 2]:.0f}, of {len(ordered)})"
    return Finding(measure, f"≤ {limit_ms} ms", found, p95 <= limit_ms)


def vectors(name: str) -> list[dict[str, Any]]:
    lines = (ROOT / "tests" / "vectors" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def daily(game: Game[Any], day: date) -> Line:
    return Line(game, (finish(game.daily(day)),))


class QuietHandler(SiteHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def serving(site: Path, handler: type[SiteHandler] = QuietHandler) -> Iterator[str]:
    with SiteServer(site, 0) as server:
        server.RequestHandlerClass = handler
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


class Lab:
    def __init__(self, playwright: Playwright, url: str) -> None:
        self.playwright = playwright
        self.url = url

    @contextmanager
    def profile(self, locale: str = "en-GB") -> Iterator[BrowserContext]:
        """A phone-sized browser whose storage is on disk, as a player's is."""
        found = find_chromium()
        with tempfile.TemporaryDirectory() as directory:
            context = self.playwright.chromium.launch_persistent_context(
                directory,
                executable_path=found,
                channel=None if found else "chromium",
                viewport={"width": 390, "height": 800},
                locale=locale,
            )
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(path=HERE / "probe.js")
            try:
                yield context
            finally:
                context.close()

    def settled(self, context: BrowserContext, link: str = "") -> Page:
        """A tab whose app is cached, started and idle."""
        page = context.new_page()
        page.goto(self.url + link)
        wait_until_idle(page)
        return page


def wait_until_idle(page: Page) -> None:
    idle = "html[data-offline=ready][data-engine=ready][data-chores=done][data-snapshot]"
    page.wait_for_selector(idle, state="attached")


def open_graded(page: Page, link: str) -> None:
    """Returns once the subtitle has gained its grade, and so no search is left running."""
    page.evaluate("(link) => bench.timeToBoard(link)", link)
    page.wait_for_selector("header .difficulty")


def set_days_ahead(page: Page, days: int) -> None:
    """Move the date of later visits to this address."""
    page.evaluate("(days) => localStorage.setItem('bench-days-ahead', days)", days)


def return_visit(context: BrowserContext, url: str) -> Page:
    """A new tab, with the service worker stopped, as it is after any time away."""
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.detach()
    # Lets the last tab's process finish leaving, so that it is not timed as well.
    page.wait_for_timeout(700)
    page.goto(url, wait_until="commit")
    return page
