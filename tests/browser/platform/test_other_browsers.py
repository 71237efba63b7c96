"""Firefox and WebKit, driven by Selenium, each start without micropip and win with the server stopped."""

import os
import shutil
import signal

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gridshift.games import SHAPE_SHIFT
from tests.browser.support.app import TIMEOUT_MS
from tests.known_answers import load_vectors
from tools.autoplay import CELLS, shortest_win

pytestmark = [
    pytest.mark.everywhere,
    # Selenium's WebKitGTK class calls a deprecated part of Selenium.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. docs/development.md lists what `./dev test --all` needs."
    return found


def start_firefox(scratch):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"), popen_kw={"start_new_session": True})
    return webdriver.Firefox(options, service)


def start_webkit(scratch):
    # WebKitGTK has no headless mode, so its driver runs with a screen and a session bus of its own.
    driver = scratch / "driver"
    driver.write_text(f'#!/bin/sh\nexec xvfb-run -a dbus-run-session -- {program("WebKitWebDriver")} "$@"\n')
    driver.chmod(0o755)
    service = webdriver.WebKitGTKService(
        str(driver), env=os.environ | {"HOME": str(scratch)}, popen_kw={"start_new_session": True}
    )
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[start_firefox, start_webkit], ids=["Firefox", "WebKit"])
def driver(request, tmp_path):
    driver = request.param(tmp_path)
    group = driver.service.process.pid
    yield driver
    driver.close()
    os.killpg(group, signal.SIGTERM)


KEPT_INSTALLED = """const done = arguments[0];
caches.keys().then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
  .then((requests) => done(requests.flat().some(({ url }) => url.includes("installed"))));"""


def test_a_game_is_won_offline(driver, server):
    def wait_for(selector, timeout_ms=TIMEOUT_MS):
        return WebDriverWait(driver, timeout_ms / 1000, 0.1).until(
            lambda _: driver.find_elements(By.CSS_SELECTOR, selector), f"Never appeared: {selector}"
        )

    text = load_vectors("shape-shift")[0]["board"]
    driver.get(f"{server.url}#/shape-shift?board={text}")
    wait_for("html[data-engine=ready][data-offline=ready]")
    if isinstance(driver, webdriver.Firefox):
        wait_for("html[data-chores=done]", 4 * TIMEOUT_MS)
        wait_for("html[data-snapshot=stored]")
        sources = {"snapshot"}
    else:
        WebDriverWait(driver, TIMEOUT_MS / 1000, 0.1).until(
            lambda _: driver.execute_async_script(KEPT_INSTALLED)
        )
        sources = {"snapshot", "installed"}
    server.stop()
    # Selenium's own refresh would bypass the service worker.
    driver.execute_script("document.documentElement.dataset.stale = ''; location.reload()")
    (root,) = wait_for("html[data-engine=ready][data-offline=ready]:not([data-stale])")
    assert root.get_dom_attribute("data-started-from") in sources

    board = SHAPE_SHIFT.rules.parse_board(text)
    moves = shortest_win(SHAPE_SHIFT, board)
    for move in moves:
        (cell,) = SHAPE_SHIFT.rules.cells_of(board, move)
        wait_for(CELLS)[cell].click()
    (dialog,) = wait_for("dialog[open]")
    assert SHAPE_SHIFT.count(len(moves)) in dialog.get_property("textContent")
