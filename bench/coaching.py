"""How long a player waits for the coach: for the tools, a hint, and a review."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import chain
from typing import Any

from playwright.sync_api import Page

from bench.lab import Finding, Lab, daily, open_graded, p95_within
from gridshift.errors import InputError
from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.games.line import Line
from gridshift.games.rng import Rng
from gridshift.games.search import finish
from gridshift.play.model.place import Place, daily_link
from tools.autoplay import CELLS

HINTED_DAYS = 14
REVIEWED_DAYS = 20
REVIEWED_MOVES = 10
HINT_CARD = ".coach .buttons"


def with_random_move(line: Line, rng: Rng) -> Line:
    rules = line.game.rules
    cells = range(len(rules.grid(line.board).values))
    while True:
        pressed = rng.shuffled(cells)[: 1 if line.game.has_axes else 2]
        with suppress(InputError):
            return line.play(rules.move_from(line.board, pressed, rng.below(len(rules.modes) or 1)))


def wandering_win(start: Line, rng: Rng) -> Line:
    """A win in exactly REVIEWED_MOVES: random moves, and then the shortest way from there."""
    while True:
        line = start
        while len(line.moves) < REVIEWED_MOVES and not line.won:
            line = with_random_move(line, rng)
            # No daily takes more than five moves, so an earlier search would be wasted.
            if len(line.moves) >= REVIEWED_MOVES - 5:
                for rest in finish(line.game.solve(line.board)).values():
                    if rest and len(line.moves) + len(rest) == REVIEWED_MOVES:
                        return line.play(*rest)


def time_hints(page: Page, game: Game[Any], day: date) -> tuple[list[float], float]:
    """Time a hint at the start. After a random move, time “Am I on track?” and then another hint."""
    open_graded(page, daily_link(game, day))
    rng = Rng(f"hint {day}")
    if len(game.rules.goals) > 1:
        page.evaluate("(index) => bench.chooseGoal(index)", rng.below(len(game.rules.goals)))
    hints = [page.evaluate("(card) => bench.timePress('Hint', card)", HINT_CARD)]
    box = page.get_by_label("Move or question")
    box.fill(with_random_move(daily(game, day), rng).code)
    box.press("Enter")
    page.wait_for_selector(HINT_CARD, state="detached")
    check = page.evaluate("(card) => bench.timePress('Am I on track', card)", HINT_CARD)
    page.get_by_role("button", name="Got it").press("Enter")
    page.wait_for_selector(HINT_CARD, state="detached")
    return [*hints, page.evaluate("(card) => bench.timePress('Hint', card)", HINT_CARD)], check


def time_tools(page: Page, day: date) -> tuple[float, float]:
    """Time the first preview after switching it on, and the openings after going back to them."""
    open_graded(page, daily_link(GAMES["node-shift"], day))
    page.locator(CELLS).nth(day.day % 16).focus()
    preview = page.evaluate("bench.timePress('Preview', '.ghost')")
    page.keyboard.press("p")
    page.wait_for_selector(".ghost", state="detached")
    page.get_by_role("button", name="Opening 1").press("Enter")
    page.wait_for_selector(".openings [data-once]")
    return preview, page.evaluate("bench.timePress('Undo', '.opening.tried')")


def time_review(page: Page, win: Line) -> float:
    link = Place(win.game, win.start_text).review_link(code=win.code)
    page.evaluate("(link) => bench.timeToBoard(link)", link)
    time: float = page.evaluate("bench.timePress('Explain', '.steps small')")
    return time


def measure_coach(lab: Lab) -> Iterator[Finding]:
    days = [date.today() - timedelta(ago) for ago in range(1, max(HINTED_DAYS, REVIEWED_DAYS) + 1)]
    wins = [wandering_win(daily(GAMES["node-shift"], day), Rng(f"review {day}")) for day in days]
    with lab.profile() as context:
        page = lab.settled(context)
        page.evaluate("bench.acceptAllHelp()")
        previews, openings = zip(*(time_tools(page, day) for day in days), strict=True)
        yield p95_within("A preview", 50, list(previews))
        yield p95_within("The biggest openings", 50, list(openings))
        for game in (game for game in GAMES.values() if game.aided):
            hints, checks = zip(*(time_hints(page, game, day) for day in days[:HINTED_DAYS]), strict=True)
            yield p95_within(f"Am I on track?, {game.name}", 150, list(checks))
            yield p95_within(f"A hint with its reason, {game.name}", 300, [*chain(*hints)])
        reviews = [time_review(page, win) for win in wins[:REVIEWED_DAYS]]
    yield p95_within("A review of a ten-move Node Shift game", 2000, reviews)
