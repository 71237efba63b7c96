import re

from playwright.sync_api import expect

from gridshift.games import GAMES
from tests.browser.platform.actions import first_visit, forget_http_cache, win_quickly
from tests.browser.support.app import wait_for_engine


def test_it_installs_and_launches_standalone_with_the_server_stopped(profile, serve, site):
    server = serve(site, "/gridshift/")
    context = profile.start()
    page = first_visit(context, f"{server.url}#/settings")
    session = context.new_cdp_session(page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    shortcuts = [shortcut["url"] for shortcut in manifest["manifest"]["shortcuts"]]
    first_game, *others = GAMES
    # Chrome for Android shows the first three.
    assert shortcuts == [f"{server.url}#/{link}" for link in (first_game, "train", "path", *others)]
    expect(page.get_by_role("button", name="Install")).to_be_visible()

    app = {"manifestId": server.url}
    session.send("PWA.install", app)
    session.send("PWA.changeAppUserSettings", app | {"displayMode": "standalone"})
    forget_http_cache(page)
    server.stop()
    with context.expect_page() as launch:
        session.send("PWA.launch", app)
    window = launch.value
    wait_for_engine(window)
    assert window.evaluate("matchMedia('(display-mode: standalone)').matches")
    window.get_by_role("link", name="Settings").click()
    expect(window.get_by_text("is installed on this device")).to_be_visible()
    win_quickly(window)


def test_the_install_button_uses_the_offer_once(visit):
    page = visit("#/settings")
    page.evaluate("""() => {
        globalThis.prompts = 0;
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => prompts++ }));
    }""")
    page.get_by_role("button", name="Install").click()
    expect(page.get_by_role("button", name="Install")).to_have_count(0)
    assert page.evaluate("prompts") == 1


def test_an_iphone_gets_instructions(playwright, new_context, server):
    page = new_context(user_agent=playwright.devices["iPhone 15"]["user_agent"]).new_page()
    page.goto(f"{server.url}#/settings")
    # In its compact layout, iOS 26 hides Share behind one button and Add to Home Screen behind another.
    expect(page.get_by_text("Add to Home Screen")).to_contain_text(re.compile("Safari.*….*View More"))
    expect(page.get_by_label("Vibration")).to_have_count(0)
