"""Uses the app as a player would: by what is on the screen, with the engine in CPython as the referee."""

import json
from datetime import UTC, date, datetime
from functools import cache

from playwright.sync_api import expect

from gridshift.games import GAMES
from gridshift.games.line import Line
from gridshift.games.search import finish
from tests.browser.support.app import TIMEOUT_MS, open_app, reload
from tools.autoplay import CELLS, play_moves

FRIDAY_NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)

VALUES = "(cells) => cells.map((cell) => cell.dataset.value)"
WITH_RECORDS = """async ([mode, argument]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open("gridshift");
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  const database = await done(opening);
  const store = database.transaction("records", mode).objectStore("records");
  await Promise.all(Object.entries(argument).map(([key, value]) => done(store.put(value, key))));
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
}"""


@cache
def daily(game, day="2026-12-25"):
    """That date's board, as a line with no moves."""
    return Line(GAMES[game], (finish(GAMES[game].daily(date.fromisoformat(day))),))


def custom(game, board):
    return Line.parse(GAMES[game], board)


def link_to(line):
    return f"#/{line.game.id}?board={line.start_text}"


def best(line, goal=None):
    return finish(line.game.search(line.board, goal or line.game.rules.goals[0]))


class Player:
    def __init__(self, page):
        self.page = page
        self.cells = page.locator(CELLS)
        self.status = page.locator("#status")
        self.dialog = page.get_by_role("dialog").last
        self.count = page.locator(".count b")
        self.optimal = page.locator(".count .optimal")
        self.bests = page.locator(".bests")
        self.main = page.locator("main")
        self.within_reach = page.locator("main, dialog[open]").last

    def go(self, link):
        """Follow a link within the app."""
        self.page.evaluate(
            """(link) => location.hash === link || new Promise((arrived) => {
              addEventListener("hashchange", arrived, { once: true });
              location.hash = link;
            })""",
            link,
        )

    def open(self, line, link=None):
        self.go(link or link_to(line))
        self.sees(line)
        self.sees_it_open()
        return line

    def sees_it_open(self):
        """A cached view looks the same, but only queues what is done to it. Without an engine, it stays."""
        expect(self.page.locator("[data-engine=ready] .board[data-opening]")).to_have_count(0)

    def reload(self):
        reload(self.page)

    def in_another_tab(self, link):
        return Player(open_app(self.page.context, self.page.url.partition("#")[0] + link))

    def press(self, name):
        """A button or link, in the dialog if one is open."""
        scope = self.within_reach
        scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).first.click()

    def fill(self, label, text):
        self.within_reach.get_by_label(label).fill(text)

    def choose(self, label):
        """A switch or radio button in Settings, once it is stored."""
        self.go("#/settings")
        before = self.records().get("settings")
        self.page.get_by_label(label, exact=True).click()
        self.until(lambda: self.records().get("settings") != before)

    def until(self, condition):
        for _ in range(TIMEOUT_MS // 25):
            if condition():
                return
            self.page.wait_for_timeout(25)
        raise AssertionError(f"Never came true. The page shows: {self.main.aria_snapshot()}")

    def play(self, line, *moves):
        """By pointer. Returns the longer line once the screen shows it."""
        play_moves(self.page, line.game, line.board, moves)
        line = line.play(*moves)
        self.sees(line)
        return line

    def play_by_keys(self, line, *moves):
        rules, keyboard = line.game.rules, self.page.keyboard
        self.page.locator(f"{CELLS}[tabindex='0']").focus()
        for move in moves:
            cells = rules.cells_of(line.board, move)
            for cell in cells:
                row, column = divmod(cell, rules.grid(line.board).columns)
                for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * column]:
                    keyboard.press(key)
                keyboard.press("Enter" if rules.move_from(line.board, cells, 0) == move else "Shift+Enter")
            line = line.play(move)
        self.sees(line)
        return line

    def win(self, line, goal=None):
        line = self.play(line, *best(line, goal))
        expect(self.dialog).to_be_visible()
        return line

    def dismiss(self):
        self.page.keyboard.press("Escape")

    def sees_board(self, line):
        values = list(line.game.rules.grid(line.board).values)
        self.until(lambda: self.cells.evaluate_all(VALUES) == values)

    def sees(self, line):
        expect(self.count).to_have_text(str(len(line.moves)))
        self.sees_board(line)

    def scores(self, row=0):
        """The you, top and optimal cells of a goal, which are shown once a friend has sent a score."""
        return self.main.locator("table.scores").first.locator("tbody tr").nth(row).locator("td")

    def figure(self, name):
        self.go("#/stats")
        return self.page.locator(".figures div", has_text=name).locator("dd")

    def records(self):
        return self.page.evaluate(WITH_RECORDS, ["readonly", {}])

    def store(self, records):
        self.page.evaluate(WITH_RECORDS, ["readwrite", records])

    def attempts(self):
        return [
            json.loads(text) for key, text in self.records().items() if "|attempt|" in key and key[0] == "b"
        ]

    def wake_at(self, moment):
        """The device slept, so no timer ran."""
        self.page.clock.set_system_time(moment)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def finishes_chores(self):
        expect(self.page.locator("html")).to_have_attribute("data-chores", "done", timeout=90_000)
