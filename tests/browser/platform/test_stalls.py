"""An engine's worker that stops moving is reported. See also tests/shell/downloads.test.js."""

import pytest
from playwright.sync_api import expect

from tests.browser.platform.actions import FAILED_FETCH, first_visit
from tests.browser.platform.faults import Held
from tests.browser.support.app import wait_for_engine, wait_until
from tests.browser.support.site import release_of


@pytest.fixture(autouse=True)
def _downloads_fail(console):
    console.allow(f"{FAILED_FETCH}|could not be stored whole")


def test_without_a_service_worker_a_stall_is_named_too(new_context, server, site):
    context = new_context(service_workers="block")
    page, wasm = context.new_page(), release_of(site)["runtime"]["wasm"]
    server.break_file(wasm, Held(pieces=2))
    # A busy worker takes a while to end, and the HTTP cache joins any new request to its stalled one.
    page.add_init_script("Worker.prototype.terminate = () => {}")
    with page.expect_response(server.url + wasm):
        page.goto(server.url)
    # A piece that arrives meanwhile starts the count again.
    while not page.get_by_role("alert").count():
        page.clock.run_for(20_000)
    expect(page.get_by_role("alert")).to_contain_text("The download stopped moving")
    page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)


def test_a_silent_worker_is_reported_within_45_seconds(context, server):
    page = first_visit(context, server.url)
    page.add_init_script("""
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...all) {
            if (globalThis.isHeard) postMessage.apply(this, all);
            globalThis.wasAsked = true;
        };
        const match = caches.match.bind(caches);
        globalThis.reading = 0;
        caches.match = (...all) => (reading++, match(...all).finally(() => reading--));
    """)
    page.reload()
    # Storage has a time limit too, which must not be what runs out.
    wait_until(page, "globalThis.wasAsked && reading === 0")
    page.clock.run_for(44_000)
    expect(page.get_by_role("alert")).to_contain_text("did not finish starting")
    page.evaluate("globalThis.isHeard = true")
    page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)
