"""A first load that is cut short, and a cache that the browser empties, mend themselves once online."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.platform.actions import FAILED_FETCH, build_of, first_visit, forget_http_cache, win_quickly
from tests.browser.support.app import reload, wait_for_engine, wait_for_offline, wait_until
from tests.browser.support.server import cut_off
from tests.browser.support.site import files_of, release_of

EVICT_SCRIPTS = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const { url } of await cache.keys()) if (/\\.(js|wasm)$/.test(url)) await cache.delete(url);
}"""
SHORTEN = """async ([path, length]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const stored = await cache.match(path);
    await cache.put(path, new Response((await stored.arrayBuffer()).slice(0, length), stored));
}"""
NOTE_REPORTS = """globalThis.MessageChannel = class extends MessageChannel {
    constructor() {
        super();
        this.port1.addEventListener("message", ({ data }) => { globalThis.problem ??= data?.problem });
    }
}"""


@pytest.fixture(autouse=True)
def _downloads_fail(console):
    console.allow(f"{FAILED_FETCH}|could not be stored whole")


def assert_plays_offline(page, server):
    wait_for_offline(page)
    server.stop()
    forget_http_cache(page)
    reload(page)
    win_quickly(page)


def test_an_interrupted_first_load_fetches_only_the_rest(page, server, site):
    runtime = release_of(site)["runtime"]
    server.break_file(runtime["library"], cut_off)
    page.goto(server.url)
    wait_for_engine(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert page.locator("html").get_attribute("data-offline") is None

    server.log.clear()
    server.tamper = None
    wait_for_engine(page)
    assert runtime["wasm"] not in server.log
    assert_plays_offline(page, server)


def test_evicted_files_are_replaced_by_a_server_that_has_moved_on(context, server, next_site):
    page = first_visit(context, server.url)
    page.evaluate(EVICT_SCRIPTS)
    forget_http_cache(page)
    server.site = next_site
    reload(page)
    wait_for_offline(page)
    expect(page.get_by_role("button", name="Update now")).to_have_count(0)
    assert_plays_offline(page, server)
    assert build_of(page) == release_of(server.site)["build"]


def test_a_damaged_file_is_named_while_offline_and_mended_once_online(context, server, site):
    page = first_visit(context, server.url)
    runtime = release_of(site)["runtime"]
    page.evaluate(SHORTEN, [runtime["wasm"], 1_000_000])
    forget_http_cache(page)
    server.stop()
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("damaged on this device.*not be reached"))
    expect(page.get_by_text("Ready offline")).to_have_count(0)

    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_engine(page)
    wait_for_offline(page)

    # Online, the player sees nothing of it.
    page.evaluate(SHORTEN, [runtime["library"], 1_000_000])
    forget_http_cache(page)
    server.log.clear()
    reload(page)
    assert [path for path in server.log if path != "service-worker.js"] == [runtime["library"]]
    wait_for_offline(page)


def test_a_lost_script_is_named_while_offline_and_a_damaged_one_is_mended(context, server, site, console):
    console.allow("SyntaxError|Unexpected|Invalid|Unterminated|missing|Private field")
    page = first_visit(context, server.url)
    page.evaluate(SHORTEN, [next(path for path in files_of(site) if "/main-" in path), 20_000])
    page.reload(wait_until="commit")
    wait_for_engine(page)

    page.evaluate(EVICT_SCRIPTS)
    forget_http_cache(page)
    server.stop()
    page.add_init_script(NOTE_REPORTS)
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("missing or damaged on this device")
    # Or the page's own try at mending might succeed, and leave no button to press.
    wait_until(page, "globalThis.problem")
    server.start()
    page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)


def test_a_full_disk_is_named_and_play_goes_on(page, server):
    session = page.context.new_cdp_session(page)
    page.goto(f"{server.url}manifest.json")
    session.send("Storage.overrideQuotaForOrigin", {"origin": server.url.rstrip("/"), "quotaSize": 3_000_000})
    page.goto(server.url)
    expect(page.get_by_text("not enough free space")).to_be_visible()
    win_quickly(page)
