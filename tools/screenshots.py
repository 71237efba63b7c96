"""Plays the built app on a fixed day and photographs it, for the README and the manifest."""

import base64
import threading
from datetime import date, datetime, time, timedelta

from playwright.sync_api import Browser, Page, expect, sync_playwright

from gridshift.games import GAMES
from gridshift.games.path import path_of
from gridshift.games.search import finish
from gridshift.hosting.server import HOST, SiteServer
from tools.autoplay import launch_options, play_moves, shortest_win
from tools.workspace import ROOT, SITE, say

FOLDER = ROOT / "docs" / "screenshots"
DAY = date(2027, 1, 17)
LONG_OPENING_DAY = date(2026, 12, 28)


def open_app(browser: Browser, url: str, width: int, height: int, scale: float) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        has_touch=width < height,
        locale="en-GB",
        reduced_motion="reduce",
    )
    page.clock.set_fixed_time(datetime.combine(DAY, time(8, 15)))
    page.add_init_script("navigator.storage.persist = async () => true")
    page.goto(url)
    page.wait_for_selector("html[data-engine=ready][data-offline=ready]")
    return page


def open_board(page: Page, game_id: str, link: str = "") -> None:
    page.evaluate("link => { location.hash = link }", f"#/{game_id}{link}")
    expect(page.get_by_role("grid", name=GAMES[game_id].name)).to_be_visible()
    expect(page.locator(".count b")).to_have_text("0")


def play_daily(page: Page, game_id: str, moves: int | None, day: date = DAY) -> None:
    """The first moves of a shortest solution, or with None all of them."""
    game = GAMES[game_id]
    board = finish(game.daily(day))
    open_board(page, game_id, f"/{day}")
    play_moves(page, game, board, shortest_win(game, board)[:moves])
    if moves is None:
        expect(page.get_by_role("dialog")).to_be_visible()


def win_levels(page: Page, game_id: str, count: int) -> None:
    game = GAMES[game_id]
    for level in path_of(game_id).levels[:count]:
        board = game.rules.parse_board(level.board)
        open_board(page, game_id, f"/level/{level.number}")
        moves = finish(game.search(board, level.goal))
        play_moves(page, game, board, moves or ())
        expect(page.get_by_role("dialog")).to_be_visible()


def win_the_week(page: Page) -> None:
    """One board on each day before, and every board of the day itself."""
    for ago in reversed(range(6)):
        day = DAY - timedelta(ago)
        page.clock.set_fixed_time(datetime.combine(day, time(8, 15)))
        for game_id in ["light-grid"] if ago else GAMES:
            play_daily(page, game_id, None, day)


def photograph(page: Page, name: str | None = None) -> bytes:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # The optima are proven in the background, and fill in later.
    return page.screenshot(path=name and FOLDER / f"{name}.png", animations="disabled")


def preview_opening(page: Page, day: date) -> None:
    open_board(page, "node-shift", f"/{day}")
    page.get_by_role("button", name="Opening 1:").tap()
    expect(page.get_by_text("Showing the result")).to_be_visible()


def photograph_phone(page: Page) -> list[bytes]:
    win_levels(page, "node-shift", 8)
    win_the_week(page)
    result = photograph(page, "result")
    page.evaluate("location.hash = '#/'")
    today = photograph(page, "today")
    page.emulate_media(color_scheme="dark")
    page.get_by_role("link", name="See your day").click()
    ending = photograph(page, "ending")
    page.emulate_media(color_scheme="light")
    preview_opening(page, LONG_OPENING_DAY)
    openings = photograph(page, "node-shift")
    page.evaluate("location.hash = '#/train'")
    return [today, openings, result, ending, photograph(page, "train")]


def compose(browser: Browser, pictures: list[bytes]) -> None:
    page = browser.new_page(viewport={"width": 1900, "height": 100})
    style = "flex: 1; min-width: 0; border-radius: 28px; border: 1px solid #8888"
    sources = (f"data:image/png;base64,{base64.b64encode(picture).decode()}" for picture in pictures)
    images = "".join(f'<img style="{style}" src="{source}">' for source in sources)
    page.set_content(f'<body style="display: flex; align-items: start; gap: 20px; margin: 0">{images}')
    page.screenshot(path=FOLDER / "overview.png", full_page=True, omit_background=True)


def main() -> None:
    with SiteServer(SITE, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://{HOST}:{server.server_port}/"
        browser = playwright.chromium.launch(**launch_options())
        compose(browser, photograph_phone(open_app(browser, url, 390, 844, 2)))
        desktop = open_app(browser, url, 1280, 720, 1)
        play_daily(desktop, "node-shift", 1)
        photograph(desktop, "desktop")
        server.shutdown()
    say(f"Wrote {FOLDER}. The next build puts them in the manifest.")


if __name__ == "__main__":
    main()
