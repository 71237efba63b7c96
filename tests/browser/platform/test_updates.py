"""An update in a real browser. tests/shell/updates.test.js has the faults that can befall one."""

from playwright.sync_api import expect

from tests.browser.platform.actions import (
    FAILED_FETCH,
    build_of,
    engine_of,
    first_visit,
    forget_http_cache,
    go,
    is_engine,
    run_python,
    win_quickly,
)
from tests.browser.play.test_saves import FULL
from tests.browser.support.app import reload, wait_for_engine, wait_for_offline, wait_until
from tests.browser.support.site import files_of, release_of
from tools.autoplay import CELLS

OLD, NEXT = [None, None, None], ["next", "next", "next"]


def editions(page):
    """Of the shell, the styles and the engine."""
    return [
        page.locator("html").get_attribute("data-edition"),
        page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--edition')") or None,
        run_python(page, "import gridshift.bridge as bridge; getattr(bridge, 'EDITION', None)"),
    ]


def changed_files(old, new):
    def differs(path):
        return not (old / path).exists() or (old / path).read_bytes() != (new / path).read_bytes()

    return list(filter(differs, files_of(new)))


def check_for_updates(page, news):
    go(page, "#/settings")
    page.get_by_role("button", name="Check for updates").click()
    expect(page.get_by_text(news)).to_be_visible()


def update_now(page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Update now").click()
    wait_for_engine(page)


def test_only_changed_files_are_fetched_and_the_player_chooses_when(
    context, server, site, next_site, console
):
    page = first_visit(context, f"{server.url}#/settings")
    expect(page.get_by_text(f"Version {release_of(site)['version']}")).to_be_visible()
    server.log.clear()
    check_for_updates(page, "You have the latest version")
    assert set(server.log) == {"service-worker.js"}
    assert page.evaluate("navigator.serviceWorker.ready.then((found) => found.updateViaCache)") == "all"
    console.allow(FAILED_FETCH)
    server.stop()
    check_for_updates(page, "Could not check for updates. The server could not be reached")
    server.start()

    forget_http_cache(page)
    server.site = next_site
    server.log.clear()
    check_for_updates(page, "A new version is ready")
    changed = changed_files(site, next_site)
    assert len(changed) == 5  # The page, the service worker and the three that were edited.
    assert sorted(set(server.log)) == changed
    assert all(server.log.count(path) == 1 for path in changed if path != "service-worker.js")

    server.stop()
    reload(page)
    win_quickly(page)
    assert editions(page) == OLD
    go(page, "#/")
    update_now(page)
    assert editions(page) == NEXT
    wait_until(page, "caches.keys().then((names) => names.length === 1)")
    expect(page.get_by_role("button", name="Update now")).to_have_count(0)


def test_an_old_tab_keeps_its_version_even_when_its_worker_restarts(context, server, site, next_site):
    old_tab, new_tab = first_visit(context, server.url), first_visit(context, server.url)
    server.site = next_site
    check_for_updates(new_tab, "A new version is ready")
    update_now(new_tab)
    wait_for_offline(new_tab)
    server.stop()
    forget_http_cache(old_tab)

    with old_tab.expect_worker(is_engine):
        engine_of(old_tab).evaluate("setTimeout(close), 0")
    win_quickly(old_tab)
    assert (editions(old_tab), editions(new_tab)) == (OLD, NEXT)
    assert build_of(old_tab) == release_of(site)["build"]

    # With a move that storage did not take, the update asks first.
    old_tab.evaluate(f"() => {{ {FULL} }}")
    go(old_tab, "#/light-grid")
    old_tab.locator(CELLS).first.click()
    expect(old_tab.get_by_role("alert")).to_contain_text("Progress is not being saved")
    old_tab.get_by_role("button", name="Dismiss").press("Enter")
    go(old_tab, "#/")
    old_tab.get_by_role("button", name="Update now").press("Enter")
    expect(old_tab.get_by_role("dialog")).to_contain_text("back them up first")
    with old_tab.expect_event("load"):
        old_tab.get_by_role("dialog").get_by_role("button", name="Update now").press("Enter")
    wait_for_engine(old_tab)
    assert editions(old_tab) == NEXT
