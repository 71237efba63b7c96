"""The boards that the app deals when idle on a first visit. That takes seconds, so the tests share them."""

import json
from datetime import UTC, datetime, time

from playwright.sync_api import expect

from gridshift.play.views.cache import kept_key
from tests.browser.support.app import TIMEOUT_MS, Console, open_app
from tests.browser.support.server import Server
from tests.browser.support.site import built_site, release_of
from tools.site.cache import cached, recipe
from tools.workspace import CACHE, locked


def dealt_ahead(browser, day):
    """The `indexedDB` of a Playwright storage state, made by the app itself on that day."""
    site = built_site()
    inputs = [release_of(site)["build"], str(day), recipe(__file__)]
    with locked(CACHE / "dealt-ahead.lock"):
        stored = cached("dealt-ahead", inputs, lambda: _idle_first_visit(browser, site, day))
    return json.loads(stored)


def _idle_first_visit(browser, site, day):
    server, console = Server(site), Console()
    try:
        with browser.new_context(timezone_id="UTC") as context:
            console.watch(context)
            context.clock.install(time=datetime.combine(day, time(12), UTC))
            page = open_app(context, server.url)
            expect(page.locator("html")).to_have_attribute("data-chores", "done", timeout=4 * TIMEOUT_MS)
            (origin,) = context.storage_state(indexed_db=True)["origins"]
    finally:
        server.stop()
    assert not console.errors, f"The browser logged errors on a first visit: {console.errors}"
    # Without that day's views, a test's first screen still has to come from the engine, as a newcomer's does.
    for store in (store for database in origin["indexedDB"] for store in database["stores"]):
        store["records"] = [record for record in store["records"] if not is_view_of(record["key"], day)]
    return json.dumps(origin["indexedDB"]).encode()


def is_view_of(key, day):
    return key.startswith(kept_key(day, "")) or key.endswith("|#/")
