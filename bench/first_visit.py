"""A first visit on a slow phone connection: how soon the board is shown, and after how many bytes."""

import io
import threading
import time
from collections.abc import Iterator
from datetime import date
from statistics import median
from typing import Any

from bench.lab import LONGEST_LANGUAGE, Finding, Lab, QuietHandler, daily, serving
from gridshift.games import GAMES
from gridshift.play.model.claims import BoardClaims, Token
from gridshift.play.model.token import write_token
from tools.workspace import SITE

BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP_SECONDS = 0.15
PACKET_BYTES = 1460
VISITS = 3


class SlowLink:
    """One link for all connections. A browser's throttle would leave out the service worker's requests."""

    def __init__(self) -> None:
        self._arrivals: list[tuple[float, int]] = []
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        """Returns when a packet has had its turn."""
        with self._lock:
            arrival = self._free_at = max(self._free_at, time.time()) + size / BYTES_A_SECOND
            self._arrivals.append((arrival, size))
        time.sleep(max(0, arrival - time.time()))

    def bytes_by(self, moment: float) -> int:
        return sum(size for arrival, size in self._arrivals if arrival <= moment)


class SlowWriter(io.BufferedIOBase):
    def __init__(self, link: SlowLink, socket_file: io.BufferedIOBase) -> None:
        self._link, self._socket_file = link, socket_file

    def write(self, content: Any) -> int:
        for start in range(0, len(content), PACKET_BYTES):
            packet = content[start : start + PACKET_BYTES]
            self._link.carry(len(packet))
            self._socket_file.write(packet)
        return len(content)


def handler_behind(link: SlowLink) -> type[QuietHandler]:
    class SlowHandler(QuietHandler):
        def setup(self) -> None:
            super().setup()
            self.wfile = SlowWriter(link, self.wfile)
            # Opening a connection takes a round trip of its own.
            time.sleep(ROUND_TRIP_SECONDS)

        def do_GET(self) -> None:
            time.sleep(ROUND_TRIP_SECONDS)
            super().do_GET()

    return SlowHandler


def first_visit(lab: Lab, address: str, board: str, locale: str) -> tuple[float, int]:
    """The seconds and the bytes until the first frame that has `board`, a selector."""
    link = SlowLink()
    with serving(SITE, handler_behind(link)) as url, lab.profile(locale) as context:
        page = context.pages[0]
        page.goto(url + address, wait_until="commit")
        origin_ms, shown_ms = page.evaluate(
            "async (board) => [performance.timeOrigin, await bench.frameWith(board)]", board
        )
    return shown_ms / 1000, link.bytes_by((origin_ms + shown_ms) / 1000)


def measure_first_visit(lab: Lab) -> Iterator[Finding]:
    today, game = date.today(), GAMES["node-shift"]
    token = write_token(Token("", today, (BoardClaims(daily(game, today), ()),)))
    boards = ".cards:not(:has(.placeholder)) .thumbnail"
    for measure, address, board, locale in (
        ("First visit on a slow link: Today's boards", "", boards, "en-GB"),
        ("The same, in Russian", "", f"[lang={LONGEST_LANGUAGE}] {boards}", LONGEST_LANGUAGE),
        ("The same, by a friend's link", f"#/{game.id}/{today}?score={token}", "[role=grid] button", "en-GB"),
    ):
        visits = [first_visit(lab, address, board, locale) for _ in range(VISITS)]
        seconds, size = (median(column) for column in zip(*visits, strict=True))
        found = f"{seconds:.2f} s, {size / 1000:.0f} KB"
        yield Finding(measure, "≤ 3 s, ≤ 250 KB", found, seconds <= 3 and size <= 250_000)
