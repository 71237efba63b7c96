"""Orca's fixtures. They last for a module, so that its tests share one start of Orca and of the engine."""

import pytest

from tests.browser.accessibility.desktop import Desktop
from tests.browser.accessibility.orca import Orca
from tests.browser.support.app import wait_for_engine, wait_for_offline
from tests.browser.support.server import Server
from tools.autoplay import launch_options


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    desktop = Desktop(tmp_path_factory.mktemp("orca"))
    try:
        desktop.start()
        yield desktop
    finally:
        desktop.stop()


@pytest.fixture(scope="module")
def window(playwright, desktop):
    options = launch_options()
    options["args"] = [*options.get("args", []), "--force-renderer-accessibility"]
    browser = playwright.chromium.launch(**options, headless=False, env=desktop.env)
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def listener(window, desktop, site):
    server = Server(site)
    orca = Orca(desktop, window, server.url)
    wait_for_engine(orca.page)
    wait_for_offline(orca.page)
    yield orca
    server.stop()


@pytest.fixture
def orca(listener, console):
    """One tab serves every test, each of which starts from a quiet screen and has boards of its own."""
    console.watch(listener.page.context)
    listener.page.bring_to_front()
    return listener.go("#/stats").skip_to("Statistics")
