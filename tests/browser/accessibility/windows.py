"""A browser's window on Orca's desktop."""

import os
import signal
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Page
from selenium import webdriver

from tests.browser.accessibility.desktop import program, wait_for
from tests.browser.accessibility.orca import Orca
from tests.browser.support.app import TIMEOUT_MS

IS_READY = """() => document.documentElement.matches("[data-engine=ready][data-offline=ready]")"""


@dataclass
class Window:
    orca: Orca
    page: Page | None = None
    """Only Chromium has one."""

    def once_ready(self):
        wait_for(lambda: self.orca.run(IS_READY, None), "The app did not start.")
        return self


@contextmanager
def chromium_window(browser, desktop, url, locale="en-GB", **options):
    """A first visit, on a fixed day."""
    page = browser.new_page(no_viewport=True, locale=locale, timezone_id="UTC", **options)
    page.set_default_timeout(TIMEOUT_MS)
    page.clock.set_fixed_time("2026-12-25T12:00Z")
    orca = Orca(desktop, page.evaluate).catch_up()
    page.goto(url)
    # The focus starts in the address bar.
    page.bring_to_front()
    orca.skip_to("Finished loading")
    yield Window(orca, page)
    page.context.close()


@contextmanager
def firefox_window(desktop, url):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    service = webdriver.FirefoxService(
        program("geckodriver"),
        env=desktop.env | {"GNOME_ACCESSIBILITY": "1"},
        popen_kw={"start_new_session": True},
    )
    driver = webdriver.Firefox(options, service)
    try:
        orca = Orca(
            desktop,
            lambda function, value: driver.execute_script(f"return ({function})(...arguments)", value),
        )
        orca.catch_up()
        driver.get(url)
        # The screen may or may not have set its title by then.
        orca.skip_to("Finished loading Today", "Finished loading Gridshift")
        # Orca reads a new page aloud until a key is pressed.
        orca.press("Tab")
        yield Window(orca)
    finally:
        os.killpg(service.process.pid, signal.SIGKILL)
