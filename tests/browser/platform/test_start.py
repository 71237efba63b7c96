"""When the app cannot start it says why, and when its worker dies it carries on."""

import pytest
from playwright.sync_api import expect

from tests.browser.platform.actions import FAILED_FETCH, engine_of, go, is_engine, run_python, win_quickly
from tests.browser.support.app import open_app, wait_for_engine
from tests.browser.support.server import captive_portal, cut_off, not_found, truncated
from tests.browser.support.site import files_of, release_of
from tools.autoplay import CELLS

CRASH = "fatal error|RuntimeError: unreachable|Aborted"
KEEP_WORKERS = """
    globalThis.Worker = class extends Worker {
        constructor(url, options) {
            super(url, options);
            if (url.endsWith("#engine")) globalThis.lastWorker = this;
        }
    }
"""


def test_the_page_says_which_way_the_engine_failed_and_tries_again(new_context, server, site, console):
    console.allow(FAILED_FETCH)
    release = release_of(site)
    runtime = release["runtime"]
    page = new_context(service_workers="block").new_page()
    page.route("**", lambda route: route.continue_())  # Routing switches the HTTP cache off.
    for path, fault, cause in [
        (release["worker"], not_found, "did not supply"),
        (runtime["loader"], captive_portal, "sign-in page"),
        (runtime["wasm"], cut_off, "cut short"),
        (runtime["library"], not_found, "did not supply"),
        (runtime["micropip"], captive_portal, "sign-in page"),
        (runtime["engine"], cut_off, "cut short"),
    ]:
        server.break_file(path, fault)
        page.goto(server.url)
        wait_for_engine(page, "failed")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    server.tamper = None
    page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)
    win_quickly(page)


def test_without_a_service_worker_trying_again_replaces_a_damaged_file(new_context, server, site):
    page = new_context(service_workers="block").new_page()
    server.break_file(release_of(site)["runtime"]["library"], truncated)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("arrived damaged")
    server.tamper = None
    page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)


def test_a_lost_script_gets_a_clear_page(page, server, site, console):
    console.allow(FAILED_FETCH)
    server.break_file(next(path for path in files_of(site) if "/main-" in path), not_found)
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("Gridshift did not load")
    server.tamper = None
    page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)


@pytest.mark.parametrize(
    "ageing",
    [
        "delete globalThis.WebAssembly",
        "WebAssembly.validate = () => false",
        "delete globalThis.HTMLDialogElement",
        "globalThis.Worker = function (url) {}",
        "CSS.supports = (condition) => !condition.includes(':has')",  # Firefox 120.
    ],
)
def test_an_old_browser_gets_a_clear_page_and_nothing_more(page, server, ageing):
    page.add_init_script(ageing)
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Gridshift")
    wait_for_engine(page, "failed")
    expect(page.locator("script[type=module]")).to_have_count(0)


def test_safari_before_16_4_is_told_before_the_download(page, server, console):
    """It has all else that is needed, but cannot parse a static block, of which Pyodide has many."""
    console.allow("SyntaxError|Content Security Policy")
    unparsable = (server.site / "index.html").read_text("utf-8").replace("static {", "static # {")
    page.route(server.url, lambda route: route.fulfill(content_type="text/html", body=unparsable))
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Gridshift")
    assert not [path for path in server.log if path.startswith(("runtime/", "service-worker"))]


def test_without_javascript_the_page_says_so(new_context, server):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("Gridshift needs JavaScript")


def test_the_saved_theme_applies_before_there_is_a_body(page, server):
    page.add_init_script("""
        localStorage.setItem("gridshift-theme", "dark");
        const look = () => { globalThis.early ??= !document.body && document.documentElement.dataset.theme };
        new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-theme"] });
    """)
    page.goto(server.url)
    assert page.evaluate("early") == "dark"


def test_however_the_worker_dies_the_next_move_counts(context, server, console):
    console.allow(CRASH)
    context.add_init_script(KEEP_WORKERS)
    page = open_app(context, f"{server.url}#/light-grid?board=11111/11111/11111/11111/11111")
    server.stop()

    def hang():
        page.evaluate("globalThis.hung = lastWorker, 0")
        engine_of(page).evaluate("setTimeout(() => { for (;;); }), 0")

    deaths = [
        lambda: page.evaluate("lastWorker.terminate()"),
        lambda: engine_of(page).evaluate("setTimeout(close), 0"),
        lambda: run_python(page, "import os, gridshift.bridge as b; b.respond = lambda *_: os.abort()"),
        hang,
    ]
    for taps, die in enumerate(deaths, start=1):
        with page.expect_worker(is_engine):
            die()
            page.locator(CELLS).nth(taps).click()
            if die is hang:
                while page.evaluate("lastWorker === hung"):
                    page.clock.run_for(5000)
        wait_for_engine(page)
        expect(page.get_by_role("status")).to_contain_text(f"{taps} tap")


def test_a_request_that_raises_or_always_crashes_fails_alone(context, serve, next_site, console):
    console.allow(f"No such luck|too much for this device|{CRASH}")
    page = open_app(context, serve(next_site).url)
    for board, message in [("111/000/111", "No such luck"), ("101/101/101", "too much for this device")]:
        with page.expect_console_message(lambda logged, message=message: message in logged.text):
            go(page, f"#/light-grid?board={board}")
    win_quickly(page)
