"""One short game in Spanish, with real Orca. Its own words, such as roles, stay in its desktop's English."""

import re

import pytest

from tests.browser.accessibility.boards import ONE_TAP
from tests.browser.accessibility.windows import chromium_window
from tests.words.translations import translated, wording

pytestmark = [pytest.mark.everywhere, pytest.mark.xdist_group("orca")]


@pytest.fixture(scope="module")
def window(headed_chromium, desktop, address):
    with chromium_window(headed_chromium, desktop, address, locale="es-MX") as window:
        yield window.once_ready()


def test_a_game_is_spoken_in_spanish(orca):
    orca.go(f"#/light-grid?board={ONE_TAP}").skip_to(translated("es", "Light Grid")).hear_out()
    orca.press("h").skip_to(translated("es", "Board")).let_jump_land()
    orca.press("Tab").skip_to("A1, ").hear_out()
    assert wording("es", "Row {row}: {cells}.").fullmatch(orca.press("r").next())
    orca.walk("A1", "B2")
    heard = " ".join(orca.press("Return").skip_to(translated("es", "Perfect")).hear_out())
    assert translated("es", "No shorter way exists.") in " ".join([*orca.since_key, heard])
    assert not re.search(r"\b(the|taps?|lights?)\b", heard)
