"""The first load fetches each file once; after it, nothing is fetched at all."""

import threading

import pytest
from playwright.sync_api import expect

from gridshift.games import GAMES
from tests.browser.platform.actions import first_visit, forget_http_cache, go, win_a_daily, win_quickly
from tests.browser.support.app import open_app, reload, wait_for_offline, wait_until
from tests.browser.support.site import files_of, release_of


def downloaded(server):
    """Without the one week of replies that the first screen was painted from."""
    assert sum(path.startswith("replies/") for path in server.log) <= 1
    return sorted(path for path in server.log if not path.startswith("replies/"))


@pytest.mark.journey
def test_each_file_is_downloaded_once_and_then_the_server_can_go(profile, serve, site):
    server = serve(site, "/games/my%20puzzles/")
    page = first_visit(profile.start(), server.url)
    expect(page.get_by_text("Ready offline")).to_be_visible()
    assert downloaded(server) == files_of(site)

    forget_http_cache(page)
    server.stop()
    win_quickly(open_app(profile.start(), f"{server.url}index.html?from=bookmark"))


def test_the_runtime_is_downloaded_once_from_a_host_that_knows_no_types_or_caching(context, server, site):
    def plain_host(path, reply):
        unknown = {"Content-Type": "application/octet-stream"} if path.startswith("runtime/") else {}
        return reply._replace(headers=reply.headers | unknown | {"Cache-Control": "no-store"})

    server.tamper = plain_host
    first_visit(context, server.url)
    runtime = [path for path in files_of(site) if path.startswith("runtime/")]
    assert sorted(path for path in server.log if path.startswith("runtime/")) == runtime


def test_no_request_through_reloads_whole_games_and_a_restart(profile, server, site):
    page = first_visit(profile.start(), server.url)
    assert downloaded(server) == files_of(site)
    server.log.clear()
    reload(page)
    for game_id in GAMES:
        win_a_daily(page, game_id)

    page = first_visit(profile.start(), server.url)
    win_quickly(page)
    # The check that the browser would make by itself a little later.
    page.evaluate(
        "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})"
    )
    go(page, "#/settings")
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("body")).to_contain_text("Mozilla Public License")
    assert server.log == []


def test_progress_counts_bytes(page, server, site):
    sizes = {path: (site / path).stat().st_size for path in files_of(site) if path != "service-worker.js"}
    held, release = release_of(site)["runtime"]["library"], threading.Event()
    server.break_file(held, lambda reply: release.wait(60) and reply)
    page.goto(server.url)

    arrived = 1 - sizes[held] / sum(sizes.values())
    wait_until(page, "least => document.querySelector('progress')?.value > least", arrived - 0.011)
    assert page.locator("progress").evaluate("bar => bar.value") <= arrived + 1e-9
    assert page.locator("html").get_attribute("data-offline") is None
    release.set()
    wait_for_offline(page)
    expect(page.locator("progress")).to_have_count(0)


def test_without_service_workers_the_app_plays_and_does_not_claim_to_be_offline(context, server):
    context.add_init_script("delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks")
    page = open_app(context, server.url)
    expect(page.get_by_text("does not allow offline play")).to_be_visible()
    win_quickly(page)
    assert page.locator("html").get_attribute("data-offline") is None
