"""Every screen and dialog is held to WCAG 2.2 AA: by axe-core in both themes, and by measuring."""

from pathlib import Path

from tests.browser.accessibility.tour import tour, troubled_tour
from tools.workspace import NODE_MODULES

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
RUN_AXE = """async (options) => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, rules, ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
}"""
# A theme changes only colours, so the other rules need not run twice.
THEMES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
MEASURES = Path(__file__).with_name("measures.js")
NARROW = {"width": 320, "height": 568}


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        # The content security policy allows no script tag.
        page.evaluate(AXE.read_text("utf-8"))
    faults = {}
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        faults[f"axe, {theme}"] = page.evaluate(RUN_AXE, options)
    return faults


def layout_faults(page):
    measures = page.evaluate_handle(MEASURES.read_text("utf-8"))
    faults = {
        "under 44 px": measures.evaluate("measures => measures.small()"),
        "too wide": measures.evaluate("measures => measures.overflowing()"),
    }
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    faults["too wide with 200% text"] = measures.evaluate("measures => measures.overflowing()")
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.emulate_media(forced_colors="active")
    faults["unreadable in forced colours"] = measures.evaluate("measures => measures.unreadable()")
    page.emulate_media(forced_colors="none")
    return faults


def faults_at(page, stop):
    found = axe_faults(page) | layout_faults(page)
    return [f"{stop}: {check}: {fault}" for check, faults in found.items() for fault in faults]


def test_every_screen_and_dialog(visit):
    page = visit(viewport=NARROW, reduced_motion="reduce")
    assert [fault for stop in tour(page) for fault in faults_at(page, stop)] == []


def test_loading_and_failures(new_context, server, console):
    console.allow("Failed to load resource")
    stops = troubled_tour(new_context(viewport=NARROW), server)
    assert [fault for page, stop in stops for fault in faults_at(page, stop)] == []


def test_the_checks_can_fail(visit):
    page = visit("#/nowhere", viewport=NARROW)
    page.get_by_role("link", name="Today’s boards").evaluate(
        "(link, cssText) => { link.className = ''; Object.assign(link.style, { cssText }); }",
        "color: #888; background: #999; width: 400px; forced-color-adjust: none",
    )
    assert all((axe_faults(page) | layout_faults(page)).values())
