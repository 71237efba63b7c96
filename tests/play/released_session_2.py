"""A program written against the second release's `gridshift.bridge.handle`, which uses what that added."""

import json

from tests.play.device import shortest
from tests.play.released_session import LIGHTS, SITE, Program, first_session

GAMES = ("node-shift", "shape-shift", "light-grid", "colour-sort")
DAY = "2026-12-25"


def actions(*kinds):
    return [{"kind": kind} for kind in kinds]


def typed(text):
    return {"kind": "type", "text": text}


def win(program, place, goal="solved", detour=""):
    """Play a shortest win, after a detour that comes back to the start."""
    code = " ".join(shortest(place["game"], program.play("table", [], place=place)["place"]["board"], goal))
    program.play("table", [*actions("reset"), typed(f"{detour} {code}")], place=place)
    return program.play("table", [], place=place)


def use_the_tools(program, game):
    place = {"game": game, "date": DAY}
    program.call("table.grade", place=program.play("table", [], place=place)["place"])
    steps = actions("hint", "hint", "dismiss_hint", "toggle_notes", "toggle_notes", "clear_notes", "aim")
    steps += [
        {"kind": "note", "cell": 0},
        {"kind": "preview", "on": True},
        {"kind": "choose_goal", "goal": "red"},
    ]
    steps += [{"kind": "press", "cell": 5}, {"kind": "press", "cell": 5}, *actions("undo", "redo", "refresh")]
    picture = program.play("table", steps, place=place)["picture"]
    program.call("answer", picture=picture, cursor=0, question="board", subject="")
    for text in (
        "keys",
        "hint",
        "preview on",
        "note 1" if game == "colour-sort" else "note A1",
        "aim",
        "redo",
    ):
        program.call("ask", picture=picture, cursor=0, text=text)


def stay_past_midnight():
    program, place = Program(), {"game": "light-grid", "date": DAY}
    program.play("table", [typed("A1")], place=place)
    program.today = "2026-12-26"
    for date, reading in ((DAY, False), ("2026-12-24", True)):
        new_day = {"kind": "new_day", "opened_on": date, "reading": reading}
        program.play("table", [new_day], place=place | {"date": date})
    program.call("today")
    return program.keys


def second_session():
    program = first_session()
    call, play = program.call, program.play
    call("settings.change", changes={"timer": True, "haptics": False, "preview": False})
    for game in GAMES:
        call("path", game=game)
        call("path.chapters", game=game)
        play("table", actions("hint"), place={"game": game, "path_level": 1})
        play("editor", actions("solve"), game=game, board=None, draft=None)
    call("today")
    for game, goal in zip(GAMES, ("red", "solved", "solved", "solved"), strict=True):
        view = win(program, {"game": game, "date": DAY}, goal, "A3 A3" if game == "light-grid" else "")
        place = view["place"]
        steps = actions("analyse", "next_slip", "forward", "overlay", "deduce", "best")
        play("review", steps, place=place, source={"attempt": view["attempts"][0]["link"].rpartition("=")[2]})
        play("table", actions("reset"), place=place)
        use_the_tools(program, game)
    for number in range(1, 9):
        win(program, {"game": "light-grid", "path_level": number})
    message = call("share.day", day=DAY, site=SITE, proof=True, words=True)["text"]
    friend = Program(program.keys)
    friend.call("receive", text=message)
    friend.call("today")
    call("share", place=place, site=SITE, proof=False)
    call("review.link", place={"game": "light-grid", "board": LIGHTS}, code="A1")
    while call("second_chances", search=True)["searching"]:
        pass
    play("table", [typed("A1")], place={"game": "light-grid", "board": "001/100/011", "level": "easy"})
    call("practice.remove", place=call("practice", most_unfinished=1)["unfinished"][0]["place"])
    program.keys |= stay_past_midnight()
    call("path", game=None)
    call("archive", day=DAY)
    call("statistics")
    call("today")
    backup = json.loads(call("backup.export")["text"])
    texts = {key: json.dumps(record) for key, record in backup["records"].items()}
    call("restore.inspect", outline=json.dumps(backup | {"records": {}}), opening="{", all_text=True)
    call("restore.begin")
    call("restore.finish", counts=call("restore.merge", records=texts, set_aside={}, unedited=True))
    return program
