import pytest

from tools import oldest_browsers
from tools.oldest_browsers import OLDEST, names_in_script, names_in_styles, too_new
from tools.workspace import ROOT


def test_features_that_are_too_new_are_found_and_others_are_not():
    styles = """/* @scope */ @starting-style { a:has(b):popover-open {
      field-sizing: content; color: light-dark(red, blue); margin: calc(1px); } }"""
    expected = {"@starting-style", ":popover-open", "field-sizing:", "field-sizing: content", "light-dark()"}
    assert names_in_styles(styles) & too_new() == expected
    script = """// Promise.try
      Object.groupBy(all.findLast(is)); new CloseWatcher();
      a.showPopover(); b.checkVisibility?.(); c.close()"""
    assert names_in_script(script) & too_new() == {
        "Object.groupBy",
        ".groupBy",
        "CloseWatcher",
        ".showPopover",
    }


@pytest.mark.parametrize(("firefox", "has_it"), [("120", False), ("121", True)])
def test_a_feature_is_supported_from_its_first_version(monkeypatch, firefox, has_it):
    monkeypatch.setitem(OLDEST, "firefox", firefox)
    added = {"chrome": "105", "firefox": "121", "safari": "15.4"}
    support = {browser: {"version_added": version} for browser, version in added.items()}
    assert oldest_browsers.is_supported({"__compat": {"support": support}}) == has_it


def test_the_manual_gives_the_same_minimum():
    stated = "Chrome and Edge {chrome}, Firefox {firefox} and Safari {safari}".format(**OLDEST)
    assert stated in " ".join((ROOT / "docs" / "hosting.md").read_text("utf-8").split())
