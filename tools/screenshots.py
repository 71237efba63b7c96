"""Plays the built app on a fixed day and photographs it, for the README and the manifest."""

import base64
import threading
from datetime import date, datetime, time

from playwright.sync_api import Browser, Page, expect, sync_playwright

from gridshift.games import GAMES
from gridshift.games.search import finish
from gridshift.hosting.server import HOST, SiteServer
from tools.autoplay import launch_options, play_moves, shortest_win
from tools.workspace import ROOT, SITE, say

FOLDER = ROOT / "docs" / "screenshots"
DAY = date(2027, 1, 17)


def open_app(browser: Browser, url: str, width: int, height: int, scale: float) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        locale="en-GB",
        reduced_motion="reduce",
    )
    page.clock.set_fixed_time(datetime.combine(DAY, time(8, 15)))
    page.add_init_script("navigator.storage.persist = async () => true")
    page.goto(url)
    page.wait_for_selector("html[data-engine=ready][data-offline=ready]")
    return page


def play_daily(page: Page, game_id: str, moves: int) -> None:
    """The first moves of a shortest solution."""
    game = GAMES[game_id]
    board = finish(game.daily(DAY))
    played = shortest_win(game, board)[:moves]
    page.evaluate("link => { location.hash = link }", f"#/{game.id}")
    expect(page.get_by_role("grid", name=game.name)).to_be_visible()
    play_moves(page, game, board, played)


def photograph(page: Page, name: str | None = None) -> bytes:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # The optima are proven in the background, and fill in later.
    return page.screenshot(path=name and FOLDER / f"{name}.png", animations="disabled")


def photograph_phone(page: Page) -> list[bytes]:
    play_daily(page, "light-grid", 1)
    play_daily(page, "shape-shift", 2)
    shape_shift = photograph(page)
    page.emulate_media(color_scheme="dark")
    play_daily(page, "colour-sort", 4)
    colour_sort = photograph(page, "colour-sort")
    page.emulate_media(color_scheme="light")
    play_daily(page, "node-shift", 1)
    node_shift = photograph(page, "node-shift")
    page.evaluate("location.hash = '#/'")
    return [photograph(page, "today"), node_shift, shape_shift, colour_sort]


def compose(browser: Browser, pictures: list[bytes]) -> None:
    page = browser.new_page(viewport={"width": 1600, "height": 100})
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
