"""A first visit, with the runtime held back in the server for as long as a test likes."""

import gzip
import json
import threading
from datetime import timedelta
from itertools import product

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES
from gridshift.games.line import Line
from gridshift.play.model.claims import BoardClaims, Claim, Token
from gridshift.play.model.token import write_token
from tests.browser.play.player import FRIDAY_NOON, Player, best, daily
from tests.browser.support.app import wait_for_engine, wait_for_offline
from tests.browser.support.site import release_of, sources
from tests.words.pseudo import TAG, unmarked_words
from tools.site.first_views.dailies import FIRST_DAY, LAST_DAY, all_days

FETCH_REPLIES = "(folder) => fetch(`${folder}/en/light-grid.bin`).then((file) => file.text())"
LABELS = "(cells) => cells.map((cell) => cell.getAttribute('aria-label'))"


@pytest.fixture
def runtime_may_arrive(server):
    event = threading.Event()

    def hold(path, reply):
        if path.endswith(".wasm"):
            event.wait()
        return reply

    server.tamper = hold
    yield event
    event.set()


@pytest.fixture
def newcomer(new_context, server, runtime_may_arrive):
    return Player(new_context(dealt=False, reduced_motion="reduce").new_page())


def test_a_friends_link_takes_taps_that_survive_a_reload_and_land_once(newcomer, server, runtime_may_arrive):
    page, start = newcomer.page, daily("node-shift")
    claims = BoardClaims(start, (Claim(start.play(*best(start, "white"))),))
    token = write_token(Token("Ada", FRIDAY_NOON.date(), (claims,)))
    line, turns = page.locator(".waiting-line"), page.locator(".waiting-order")
    page.goto(f"{server.url}#/node-shift/2026-12-25?score={token}")
    newcomer.sees(start)
    for told in (line, newcomer.status):
        expect(told).to_contain_text("Moves will work")
        expect(told).to_contain_text("Your friend’s score will be added then.")

    newcomer.cells.nth(5).click()
    newcomer.press("Clockwise")
    newcomer.cells.nth(0).click()
    newcomer.cells.nth(9).click()
    expect(turns).to_have_text(["2", "1", "3"])
    expect(newcomer.main.get_by_role("button", name="Undo")).to_be_enabled()
    newcomer.press("Take back")
    expect(newcomer.status).to_have_text("Taken back. Waiting: B2, switch direction, A1.")
    page.reload()
    expect(line).to_contain_text("Waiting: B2, switch direction, A1.")
    expect(newcomer.cells.first).to_have_accessible_name("A1, white left, waiting tap 2")

    runtime_may_arrive.set()
    wait_for_engine(page)
    newcomer.sees(played := start.play("rB2", "lA1"))
    expect(line).to_have_count(0)
    for told in (page.locator(".offer"), newcomer.status):
        expect(told).to_contain_text("Ada")
    expect(newcomer.status).to_contain_text("Moves work now.")
    wait_for_offline(page)
    server.log.clear()
    newcomer.reload()
    newcomer.cells.last.click()
    newcomer.sees(played.play("lD4"))
    assert server.log == []


def test_boards_and_rules_come_before_the_runtime_and_are_the_engines(newcomer, server, runtime_may_arrive):
    page = newcomer.page
    page.goto(server.url)
    expect(page.locator(".thumbnail:not(.placeholder)")).to_have_count(len(GAMES))
    newcomer.press("Start playing")
    expect(newcomer.main).to_contain_text("Make every node blue")
    newcomer.press("Skip")
    newcomer.sees(daily("node-shift"))
    early = {}
    for link in [*(f"#/{game}/2026-12-23" for game in GAMES), "#/light-grid/level/1"]:
        newcomer.go(link)
        expect(page.locator(".waiting-line")).to_be_visible()
        early[link] = newcomer.cells.evaluate_all(LABELS)
    for closed_or_not_built in ("2026-12-26", FIRST_DAY - timedelta(1)):
        newcomer.go(f"#/light-grid/{closed_or_not_built}")
        # By the time that this has come, so would the board.
        page.evaluate(FETCH_REPLIES, release_of(server.site)["replies"]["folder"])
        expect(page.locator(".board.placeholder")).to_be_visible()

    # Taps on a position that turns out to be another are not played.
    lights = newcomer.open(daily("light-grid"), "#/light-grid")
    newcomer.cells.first.click()
    page.evaluate("""() => {
      const key = Object.keys(sessionStorage).find((each) => sessionStorage[each].includes('"position"'));
      const kept = JSON.parse(sessionStorage.getItem(key));
      sessionStorage.setItem(key, JSON.stringify({ ...kept, position: "another" }));
    }""")

    how_to = json.loads((sources() / "web/src/games/node-shift/how-to.json").read_bytes())
    example = next(section["example"] for section in how_to["sections"] if "example" in section)
    whole = Line.parse(GAMES["node-shift"], example["board"], example["code"])
    newcomer.go("#/node-shift/how-to")
    first = page.locator(".example").first
    watcher = Player(page)
    watcher.cells = first.locator("[role=grid] button")
    watcher.sees_board(whole.first(0))
    first.get_by_role("button", name="Play").click()
    watcher.sees_board(whole.first(1))
    expect(newcomer.status).not_to_be_empty()
    watcher.cells.first.click()
    expect(first.locator(".waiting-line")).to_contain_text("Waiting: A1.")
    expect(page.locator("html")).not_to_have_attribute("data-engine", "ready")

    runtime_may_arrive.set()
    expect(first).to_contain_text("2 clicks", timeout=45_000)
    newcomer.go("#/light-grid")
    expect(newcomer.main).to_contain_text("the waiting taps were not played")
    newcomer.play(lights, "C3")
    for link, labels in early.items():
        newcomer.go(link)
        newcomer.until(lambda labels=labels: newcomer.cells.evaluate_all(LABELS) == labels)


def test_a_player_with_saves_is_never_shown_an_unplayed_board(newcomer, server, console):
    console.allow("404")  # The licences name no icon, so the browser asks for one.
    newcomer.page.goto(f"{server.url}licences.txt")
    newcomer.store({"settings": '{"v":1}'})
    newcomer.page.goto(f"{server.url}#/light-grid")
    expect(newcomer.page.locator(".download")).to_be_visible()
    newcomer.page.evaluate(FETCH_REPLIES, release_of(server.site)["replies"]["folder"])
    expect(newcomer.page.locator(".board.placeholder")).to_be_visible()


def test_a_kept_reply_is_painted_before_the_engine_only_while_its_stamp_holds(new_context, server):
    page = new_context(reduced_motion="reduce").new_page()
    player = Player(page)
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-chores", "done", timeout=45_000)
    wait_for_offline(page)
    page.add_init_script("Worker.prototype.postMessage = () => {}")  # The engine never starts.
    cards, streak = page.locator(".thumbnail:not(.placeholder)"), page.locator(".streak")
    page.reload()
    expect(cards).to_have_count(len(GAMES))
    expect(streak).to_be_visible()

    board = daily("light-grid").start_text
    player.store({f"board|light-grid|{board}|help": "changed"})
    page.reload()
    expect(cards).to_have_count(len(GAMES) - 1)
    # A later screen reads storage for itself.
    player.go("#/node-shift")
    player.sees(daily("node-shift"))
    page.evaluate("(tag) => { document.documentElement.lang = tag }", TAG)
    player.go("#/")
    expect(page.locator(".thumbnail.placeholder")).to_have_count(len(GAMES))


def test_a_year_of_boards_is_built_in_small_files(site):
    built, replies = release_of(site)["replies"], {}
    assert (built["from"], built["until"]) == (str(FIRST_DAY), str(LAST_DAY))
    assert (LAST_DAY - FIRST_DAY).days > 365
    for file in (site / built["folder"] / "en").iterdir():
        assert file.stat().st_size < 32_000
        replies |= json.loads(gzip.decompress(file.read_bytes()))
    assert sum(not key.startswith("|") for key in replies) == len(all_days()) * (len(GAMES) + 1)
    for day, game in product(map(str, (FIRST_DAY, FIRST_DAY + timedelta(100), LAST_DAY)), GAMES):
        assert replies[f"{day}|#/{game}/{day}"]["place"]["board"] == daily(game, day).start_text
        assert replies[f"{day}|#/"]["first_levels"][game] == f"#/{game}/level/1"


def test_a_first_visit_paints_in_the_players_language(new_context, server, runtime_may_arrive):
    page = new_context(dealt=False, locale=TAG).new_page()
    page.goto(server.url)
    expect(page.locator(".streak")).to_be_visible()
    assert not unmarked_words(page.locator("#day-title").inner_text())
    assert [path.split("/")[2] for path in server.log if path.startswith("replies/")] == [TAG]
