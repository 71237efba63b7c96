"""A player of the first release updates and finds everything, and a tab left on that release does no harm."""

import io
import json
import re
import subprocess
import tarfile
from datetime import timedelta

from playwright.sync_api import expect

from gridshift.games.path import path_of
from tests.browser.play.player import FRIDAY_NOON, Player, best, custom, daily
from tests.browser.support.app import open_app, wait_for_engine, wait_for_offline
from tests.browser.support.site import scratch_directory
from tools.setup import MICROPIP
from tools.workspace import BUILDER, CACHE, NODE_MODULES, ROOT, run

FIRST_RELEASE = "0b7ab39"
SATURDAY = FRIDAY_NOON + timedelta(1)


def build_first_release():
    """Its site, made by its own build. None in a copy without the history, such as a shallow clone."""
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        return None
    source = scratch_directory()
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(source, filter="data")
    (source / ".tools").mkdir()
    for shared in (NODE_MODULES, MICROPIP):
        (source / shared.relative_to(ROOT)).symlink_to(shared)
    variables = {"PYTHONPATH": str(source / "engine"), "GRIDSHIFT_CACHE": str(CACHE)}
    lightly_compressed = "import tools.site.output as output; output.QUALITY = 1; import tools.site.__main__"
    run(BUILDER / "bin" / "python", "-c", lightly_compressed, cwd=source, env=variables)
    return source / "build" / "site"


def play_as_the_fixtures_did(player):
    """Enough of it for `finds_everything`."""
    player.choose("Dark")
    nodes = player.open(daily("node-shift"), "#/node-shift")
    player.win(nodes, "blue")
    player.dismiss()
    player.press("Reset")
    player.sees(nodes)
    player.play(nodes, "lC3")
    player.go("#/")
    player.wake_at(SATURDAY)
    player.win(player.open(daily("light-grid", "2026-12-26"), "#/light-grid"))
    stacks = custom("colour-sort", "acca/abcb/cabb/-/-")
    player.play(player.open(stacks, f"#/colour-sort?board={stacks.start_text}&level=easy"), "1-4")


def finds_everything(player):
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.figure("Day streak")).to_have_text("2")
    player.open(daily("node-shift").play("lC3"), "#/node-shift/2026-12-25")
    expect(player.main).to_contain_text(re.compile(r"Blue\s+\d\s+perfect"))
    lights = daily("light-grid", "2026-12-26")
    player.open(lights.play(*best(lights)), "#/light-grid")
    player.go("#/practice")
    player.press("Practice · ")
    player.sees(custom("colour-sort", "acca/abcb/cabb/-/-").play("1-4"))
    expect(player.page.get_by_role("alert")).to_have_count(0)


def write_what_is_new(player):
    player.choose("Timer")
    level = path_of("light-grid").levels[0]
    line = custom("light-grid", level.board)
    player.win(player.open(line, "#/light-grid/level/1"))
    player.open(daily("shape-shift", "2026-12-26"), "#/shape-shift")
    player.cells.first.press("j")
    expect(player.page.locator(".note")).to_have_count(1)
    player.go("#/settings")
    player.finishes_chores()
    return line


def test_an_update_from_the_first_release_keeps_everything(serve, site, new_context):
    released = build_first_release()
    server, context = serve(released or site), new_context(reduced_motion="reduce")
    old = Player(open_app(context, server.url))
    wait_for_offline(old.page)
    if released is None:
        old.store(json.loads((ROOT / "tests/fixtures/records-1.json").read_text("utf-8")))
        old.wake_at(SATURDAY)
        old.reload()
        finds_everything(old)
        return
    play_as_the_fixtures_did(old)

    server.site = site
    new = Player(open_app(context, f"{server.url}#/settings"))
    new.press("Check for updates")
    with new.page.expect_event("load"):
        new.press("Update now")
    wait_for_engine(new.page)
    finds_everything(new)

    level = write_what_is_new(new)
    newer = {key: text for key, text in new.records().items() if text.startswith('{"v":2')}
    own = {
        key: text
        for key, text in newer.items()
        if key == "settings" or "|attempt|" in key or "|workings" in key
    }
    assert len(own) >= 3
    old.page.bring_to_front()
    old.go("#/settings")
    old.page.get_by_label("Sound").click()
    old.win(old.open(level))
    shapes = old.win(old.open(daily("shape-shift", "2026-12-26"), "#/shape-shift"))
    expect(old.page.get_by_role("alert")).to_contain_text("from a newer version")
    stored = old.records()
    assert {key: stored.get(key) for key in own} == own
    assert stored.keys() >= newer.keys()
    assert [key for key in stored if key.startswith("aside|")] == []
    new.page.bring_to_front()
    new.open(shapes, "#/shape-shift")
