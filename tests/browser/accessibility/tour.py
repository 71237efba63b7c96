"""Every screen and dialog in turn, on one page, since each start of the engine is costly."""

import re
from datetime import date
from threading import Event

from playwright.sync_api import expect

from gridshift.games import GAMES, NODE_SHIFT
from tests.browser.accessibility.boards import NODES, ONE_TAP, SHAPES, TWELVE_COLOURS
from tests.browser.support.app import wait_for_engine, wait_until
from tests.browser.support.server import not_found
from tests.browser.support.site import files_of
from tests.play.device import Device
from tools.autoplay import CELLS, play_moves, shortest_win


def settle(page):
    wait_until(
        page,
        """() => !document.querySelector("[data-waiting], .search, [data-moving]")
          && !document.getAnimations().length""",
    )


def wait_for_optima(page):
    expect(page.locator(".count .optimal")).to_have_text(re.compile(r"\d"))


def go(page, link):
    assert not page.url.endswith(link), "The address would not change, so this would wait for ever."
    page.evaluate(
        "link => new Promise((shown) => { onhashchange = () => shown(); location.hash = link; })", link
    )
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def open_ask_or_type(page):
    page.get_by_text("Ask or type", exact=True).first.click()
    expect(page.get_by_role("button", name="Go", exact=True)).to_be_visible()


def type_text(page, text):
    page.get_by_label("or question").fill(text)
    page.keyboard.press("Enter")


def dialog(page, title):
    """Waits for a dialog, and gives the name of that stop."""
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    return f"dialog: {title}"


def showing(page, text):
    expect(page.locator("main").filter(has=page.get_by_text(text))).to_be_visible()


def tour(page):
    """Yields the name of each stop, once it is at rest. The page must be a newcomer's, on Today."""
    for part in (node_shift, other_games, coaching, pages, friends_and_erasing):
        for name in part(page):
            settle(page)
            yield name


def node_shift(page):
    expect(page.locator(".placeholder")).to_have_count(0)
    yield "Today, for a newcomer"
    page.get_by_role("link", name="Start playing").click()
    expect(page.get_by_role("link", name="Skip")).to_be_visible()
    yield "A first level, with Skip"
    go(page, f"#/node-shift?board={NODES}")
    open_ask_or_type(page)
    type_text(page, "rZ9")
    expect(page.locator(".message.refusal")).to_be_visible()
    yield "Node Shift, with Ask or type and a refusal"
    press(page, "Keys")
    yield dialog(page, "Keys")
    press(page, "Close")
    board = NODE_SHIFT.rules.parse_board(NODES)
    moves = shortest_win(NODE_SHIFT, board)
    play_moves(page, NODE_SHIFT, board, moves)
    yield dialog(page, "Perfect")
    press(page, "Share")
    yield dialog(page, "Share")
    press(page, "Close")
    press(page, "Close")
    press(page, "More")
    press(page, "Add a friend’s score")
    press(page, "Add score")
    expect(page.locator(".feedback.refusal")).to_be_visible()
    yield dialog(page, "Add a friend’s score")
    page.get_by_label("Their message").fill(" ".join(moves))
    page.get_by_label("Their name").fill("Somebody with a rather long name")
    press(page, "Add score")
    showing(page, "Sent to you")
    yield "Node Shift, with a received score"
    press(page, "More")
    yield dialog(page, "This board")
    press(page, "Close")
    press(page, "Reset")
    page.locator(".shares button").nth(1).click()
    press(page, "Hint")
    yield dialog(page, "Take help?")
    press(page, "Take help")
    expect(page.locator(".coach")).to_be_visible()
    yield "Node Shift, with a hint"
    go(page, "#/node-shift/level/73")
    page.get_by_role("button", name="Opening 2").hover()
    expect(page.locator(".ghost")).to_be_visible()
    yield "A level, with a waypoint and an opening's result"
    type_text(page, "opening 2")
    press(page, "Am I on track?")
    showing(page, "Off track")
    yield "A level, off track"
    go(page, "#/light-grid?board=00000/00000/00000/00000/10001")
    type_text(page, "note a1")
    press(page, "Quiet patterns")
    expect(page.locator(".overlaid").first).to_be_visible()
    yield "Light Grid, with its table and a quiet pattern"


def other_games(page):
    go(page, f"#/colour-sort?board={TWELVE_COLOURS}")
    page.locator(CELLS).first.click()
    expect(page.locator(".held")).to_be_visible()
    yield "Colour Sort, with a stack held"
    go(page, "#/light-grid/new?level=easy&size=7")
    page.locator(CELLS).nth(24).click()
    expect(page.locator(".count b")).to_have_text("1")
    yield "Light Grid, at its largest"
    go(page, f"#/shape-shift?board={SHAPES}")
    open_ask_or_type(page)
    type_text(page, "A1 A1")
    expect(page.locator(".count b")).to_have_text("2")
    press(page, "square")
    type_text(page, "note b2")
    expect(page.locator(".note")).to_be_visible()
    yield "Shape Shift, with an aim and a note"
    press(page, "Start over")
    yield dialog(page, "Start over?")
    press(page, "Keep playing")
    type_text(page, "A1 " * 8)
    yield dialog(page, "Out of taps")


def coaching(page):
    page.get_by_role("link", name="Review").click()
    press(page, "Explain my moves")
    press(page, "Take help")
    showing(page, "no nearer")
    yield "Review, analysed"
    go(page, f"#/node-shift/edit?board={NODES}")
    press(page, "Solve")
    showing(page, "and no fewer")
    yield "Editor, solved"
    go(page, "#/colour-sort/edit")
    yield "Editor, blank"


def pages(page):
    go(page, "#/light-grid")
    lights = "".join(page.locator(CELLS).evaluate_all("cells => cells.map((cell) => cell.dataset.value)"))
    game = GAMES["light-grid"]
    board = game.rules.parse_board("/".join(lights[at : at + 5] for at in range(0, 25, 5)))
    play_moves(page, game, board, shortest_win(game, board))
    dialog(page, "Perfect")
    go(page, "#/")
    press(page, "Share today")
    page.get_by_label("Add proof").check()
    expect(page.get_by_label("Your name")).to_be_visible()
    yield dialog(page, "Share your day")
    press(page, "Close")
    for link in ("stats", "", "archive", "practice", "settings", "licences", "node-shift/guide", "nowhere"):
        go(page, f"#/{link}")
        yield f"#/{link}"
    go(page, "#/day")
    yield "The day's ending"
    go(page, "#/shape-shift/path")
    press(page, "Example")
    expect(page.get_by_role("grid")).to_be_visible()
    yield "The Path, with an example"
    go(page, "#/train")
    showing(page, "A second chance")
    yield "Train, with a second chance"
    press(page, "Drill an idea")
    yield dialog(page, "Drill an idea")
    press(page, "Close")
    for game_id in GAMES:
        go(page, f"#/{game_id}/how-to")
        page.get_by_text("All keys").click()
        yield f"How to play {game_id}"


def friends_and_erasing(page):
    friend = Device(date.fromisoformat(page.evaluate("new Date().toLocaleDateString('sv')")))
    friend.set(name="8" * 40)
    friend.daily().win()
    message = friend.call("share.day", day=str(friend.today), site="http://localhost/", proof=True)["text"]
    go(page, f"#/?score={message.split()[-1]}")
    expect(page.locator(".friends")).to_be_visible()
    yield "Today, with a friend's day"
    press(page, "Rename or remove a friend")
    yield dialog(page, "Friends")
    press(page, "Close")
    go(page, "#/day")
    yield "The day's ending, with a friend"
    go(page, "#/settings")
    press(page, "Erase all progress")
    yield dialog(page, "Back up before you erase?")
    press(page, "Skip backup")
    yield dialog(page, "Erase all progress?")
    press(page, "Keep my progress")


def troubled_tour(context, server):
    """What is seen before the engine runs, or in its place."""
    page = context.new_page()
    wasm = next(path for path in files_of(server.site) if path.endswith(".wasm"))
    seen = Event()
    # The largest file is held back until the download has been looked at, and is then lost.
    server.break_file(wasm, lambda reply: seen.wait() and not_found(reply))
    page.goto(f"{server.url}#/light-grid?board={ONE_TAP}")
    expect(page.get_by_role("progressbar")).to_be_visible()
    yield page, "The first download"
    seen.set()
    wait_for_engine(page, "failed")
    yield page, "The banner of a failed start"
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }")
    server.tamper = None
    page.reload()
    wait_for_engine(page)
    page.locator(CELLS).first.click()
    expect(page.get_by_role("button", name="Back up")).to_be_visible()
    yield page, "The banner of denied storage"
    page.add_init_script("delete window.structuredClone")
    page.reload()
    expect(page.get_by_role("heading", name="too old")).to_be_visible()
    yield page, "A browser that is too old"
