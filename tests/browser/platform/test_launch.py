"""Later launches reuse what the first one made, and play the same whatever befalls it."""

from playwright.sync_api import expect

from tests.browser.platform.actions import (
    first_visit,
    is_engine,
    run_python,
    started_from,
    wait_for_snapshot,
    win_quickly,
)
from tests.browser.platform.faults import prepend
from tests.browser.play.player import Player
from tests.browser.support.app import open_app, reload, wait_until
from tests.browser.support.site import files_of, release_of

CHANGE_ONE_BIT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const stored = await cache.match("launch/snapshot");
    const bytes = new Uint8Array(await stored.arrayBuffer());
    bytes[bytes.length - 1000] ^= 128;
    await cache.put("launch/snapshot", new Response(bytes, stored));
}"""
MIX_UP = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("launch/snapshot", await cache.match("launch/installed"));
}"""


def test_micropip_runs_once_and_later_launches_start_from_the_snapshot(context, serve, next_site):
    server = serve(next_site)
    page = first_visit(context, server.url)
    assert started_from(page) == "wheel"
    wait_for_snapshot(page)
    Player(page).until(lambda: all(map(is_engine, page.workers)))
    assert page.evaluate("navigator.storage.estimate()")["usage"] <= 60_000_000

    server.stop()
    draws = set()
    for _ in range(2):
        reload(page)
        assert started_from(page) == "snapshot"
        assert run_python(page, "import sys; 'micropip' in sys.modules") is False
        draws.add(run_python(page, "sys.modules['random'].random()"))
    assert len(draws) == 2
    assert run_python(page, "len(sys.modules['gridshift.extra'].BALLAST)") == 12_000_000
    late = "import gridshift, _strptime; open(gridshift.__path__[0] + '/extra.json').read()"
    assert run_python(page, late) == "[7]"
    assert run_python(page, "import gc; gc.isenabled()") is True
    win_quickly(page)


def test_a_damaged_launch_cache_only_makes_the_start_slower(context, server, console):
    page = first_visit(context, server.url)
    wait_for_snapshot(page)
    server.stop()

    page.evaluate(CHANGE_ONE_BIT)
    reload(page)
    assert started_from(page) == "wheel"
    wait_until(page, "caches.match('launch/installed').then(Boolean)")
    reload(page)
    assert started_from(page) == "installed"
    wait_for_snapshot(page)

    # Whole by its checksum, and yet no interpreter can start from it.
    console.allow("fatal error|RuntimeError")
    page.evaluate(MIX_UP)
    reload(page)
    assert started_from(page) == "wheel"
    win_quickly(page)


def test_with_no_room_for_the_snapshot_the_saves_get_all_that_there_is(context, server, console):
    """The browser's estimate is of no use: Chromium always reports 10 GiB more than is used."""
    console.allow("404")  # The manifest names no icon for its own tab, so the browser asks for one.
    page = context.new_page()
    page.goto(f"{server.url}manifest.json")
    room = sum((server.site / path).stat().st_size for path in files_of(server.site)) + 7_000_000
    quota = {"origin": server.url.rstrip("/"), "quotaSize": room}
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page = first_visit(context, server.url)
    wait_for_snapshot(page, "none")
    assert page.evaluate("caches.match('launch/installed').then(Boolean)") is False
    win_quickly(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_ipad_runs_without_the_code_that_crashes_ios(new_context, server, site):
    """WebKit bug 293113: on iOS 18.3, a module that uses wasm-gc takes the tab down."""
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
    # Only without a service worker may the worker's script be another than was built.
    context = new_context(user_agent=mac, service_workers="block")
    spy = """{
        const { instantiate, Instance, Module } = WebAssembly;
        self.helpers = [];
        const noted = (module) => (helpers.push(...Module.exports(module).map(({ name }) => name)), module);
        WebAssembly.instantiate = (module, imports) => instantiate(imports ? module : noted(module), imports);
        WebAssembly.Instance = function (module, imports) { return new Instance(noted(module), imports) };
    }"""
    server.tamper = prepend(server, release_of(site)["worker"], spy)
    gc_helpers = {"trampoline_call", "JsvError_Check"}

    page = open_app(context, server.url)
    assert gc_helpers <= set(page.workers[0].evaluate("helpers"))

    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    reload(page)
    assert not gc_helpers & set(page.workers[-1].evaluate("helpers"))
    win_quickly(page)
    page.goto(f"{server.url}#/settings")
    expect(page.get_by_text("Open the installed app once while you are online")).to_be_visible()
