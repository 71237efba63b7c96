"""The Path's screen and its row on Today."""

import pytest

from gridshift.games import GAMES
from gridshift.games.path import path_of
from tests.play.device import Device, Refused, longer

LEVELS = path_of("light-grid").levels


def tiles(view):
    return [tile for chapter in view["chapters"] for tile in chapter["levels"]]


def suggested(device, game=None):
    view = device.call("path", game=game)
    return view["game"], [tile["number"] for tile in tiles(view) if tile["suggested"]]


def win_slowly(device, number):
    device.level("light-grid", number).type(longer("light-grid", LEVELS[number - 1].board, "A1 A1"))


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_can_open_every_level_and_is_pointed_to_the_first(device, game):
    view = device.call("path", game=game)
    assert [tile["link"] for tile in tiles(view)] == [
        f"#/{game}/level/{level.number}" for level in path_of(game).levels
    ]
    assert (view["stars"], view["celebration"]) == (0, None)
    assert [tile["label"] for tile in tiles(view) if tile["suggested"]] == [
        "Level 1, suggested next" for _ in path_of(game).levels[:1]
    ]


def test_an_unknown_game_is_refused(device):
    with pytest.raises(Refused, match="chess"):
        device.call("path", game="chess")


def test_the_suggestion_follows_the_last_move_and_not_a_mere_look(device):
    device.level("shape-shift", 1).win()
    device.level("light-grid", 8).win()
    device.level("shape-shift", 40)
    assert suggested(device) == ("light-grid", [9])
    assert suggested(device, "shape-shift") == ("shape-shift", [2])
    device.level("shape-shift", 30).type("A1")
    assert suggested(device) == ("shape-shift", [30])
    device.level("light-grid", len(LEVELS)).win()
    assert suggested(device) == ("light-grid", [1])


def test_tiles_chapters_and_the_whole_path_say_how_they_stand(device):
    device.level("light-grid", 1).win()
    win_slowly(device, 2)
    device.level("light-grid", 3).type("A1")
    view = device.call("path", game="light-grid")
    assert [tile["standing"] for tile in tiles(view)[:4]] == ["perfect", "solved", "begun", "new"]
    assert tiles(view)[0]["label"] == "Level 1, Solved in 1 tap, perfect"
    assert (view["next_level"]["title"], view["chapters"][0]["finished"]) == ("Continue level 3", False)

    device.level("light-grid", 3).do("reset")
    for level in LEVELS[2:]:
        device.level("light-grid", level.number).win()
    view = device.call("path", game="light-grid")
    assert [chapter["tally"] for chapter in view["chapters"][:2]] == [
        "Complete · 5 of 6 perfect",
        "All perfect",
    ]
    assert (view["celebration"]["title"], view["next_level"]["title"]) == ("Path complete", "Improve level 2")

    tab = device.level("light-grid", 2)
    tab.do("reset")
    tab.win()
    view = device.call("path", game="light-grid")
    assert (view["celebration"]["title"], view["next_level"]) == ("A perfect Path", None)
    assert view["stars"] == len(LEVELS)
    assert suggested(device)[0] != "light-grid"


def test_progress_is_restored_from_a_backup(device):
    device.level("shape-shift", 1).win()
    for number in (1, 2):
        device.level("light-grid", number).win()
    other = Device()
    other.call("backup.restore", text=device.call("backup.export")["text"])
    assert other.call("path", game=None) == device.call("path", game=None)
    assert suggested(other) == ("light-grid", [3])


def test_the_guide_opens_at_the_idea_in_hand(device):
    assert device.daily().view["guide_link"] == "#/light-grid/guide"
    assert device.level("light-grid", 25).view["guide_link"] == "#/light-grid/guide?idea=chase"
    tab = device.board("light-grid", "00000/00000/00100/01110/00100")
    tab.do("hint", agreed=True)
    assert tab.view["guide_link"] == "#/light-grid/guide?idea=whole-cross"
    chance = {"game": "light-grid", "board": "010/111/010", "retry_goal": "solved", "retry_idea": "overlap"}
    assert device.call("table.open", place=chance)["view"]["guide_link"] == "#/light-grid/guide?idea=overlap"


def test_an_idea_links_to_the_chapter_that_is_about_it(device):
    links = device.call("path.chapters", game="shape-shift")["by_idea"]
    assert links["cross"]["link"] == "#/shape-shift/path?chapter=first-taps"
    assert links["aim"]["link"] == "#/shape-shift/path?chapter=aim"
