"""A program written against the first release's `gridshift.bridge.handle`, which uses every command."""

import json
from contextlib import suppress
from itertools import count

from gridshift.bridge import handle

LIGHTS, SITE = "001/100/010", "https://example.org/"


class Refused(Exception):
    pass


class Program:
    def __init__(self, keys=None):
        self.records, self.seeds, self.keys = {}, count(), set() if keys is None else keys
        self.today = "2026-12-25"

    def call(self, command, **arguments):
        request = {"command": command, "arguments": arguments, "today": self.today, "build": "any"}
        request |= {"seed": str(next(self.seeds)), "agreed": True, "records": {}}
        while "result" not in (reply := json.loads(handle(json.dumps(request)))):
            if "load" in reply:
                wanted = {key: text for key, text in self.records.items() if key.startswith(reply["load"])}
                request["records"][reply["load"]] = wanted
            elif "refusal" in reply:
                raise Refused(reply["refusal"])
            else:
                while json.loads(handle(json.dumps({"advance": reply["search"]})))["positions"] is not None:
                    pass
        self.records |= {write["key"]: write["text"] for write in reply["writes"]}
        self.records = {key: text for key, text in self.records.items() if text is not None}
        self.keys |= set(paths(reply["result"], command))
        return reply["result"]

    def play(self, screen, actions, **arguments):
        reply = self.call(f"{screen}.open", **arguments)
        for action in actions:
            # Not every game has every action. A key that a refusal hides is still missed.
            with suppress(Refused):
                reply = self.call(f"{screen}.act", state=reply["state"], action=action)
        return reply["view"]


def paths(value, path):
    """Every key in a result. A `state` is only ever sent back, so its keys are the engine's own."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path} {key}"
            if key != "state":
                yield from paths(inner, f"{path} {key}")
    elif isinstance(value, list):
        for inner in value:
            yield from paths(inner, path)


def first_session():
    program = Program()
    call, play = program.call, program.play
    place = {"game": "light-grid", "board": LIGHTS}
    win = {"kind": "type", "text": "A2 A3 B1 B3 C2"}
    call("settings.change", changes={"name": "Player"})
    call("table.prove", place=place)
    call("receive", text=win["text"], name="Friend", place=place)
    steps = [{"kind": kind} for kind in ("hint", "hint", "refresh", "follow", "cancel", "reset")]
    view = play("table", [{"kind": "press", "cell": 0}, {"kind": "undo"}, *steps, win], place=place)
    nodes = [{"kind": "switch"}, {"kind": "preview"}, {"kind": "press", "cell": 5, "other_way": True}]
    play("table", nodes, place={"game": "node-shift", "date": "2026-12-25"})
    play("table", [{"kind": "press", "cell": 0}], place={"game": "shape-shift", "date": "2026-12-25"})
    play(
        "table",
        [{"kind": "type", "text": "1-4"}],
        place={"game": "colour-sort", "board": "acca/abcb/cabb/-/-"},
    )
    steps = [{"kind": kind} for kind in ("forward", "back", "analyse", "best", "look")]
    play("review", steps, place=place, source={"code": "A1"})
    play("lesson", [{"kind": "example"}], game="light-grid", board=LIGHTS, example="A2 A3")
    steps = [{"kind": "brush", "index": 1}, {"kind": "blank", "size": 3}, {"kind": "press", "cell": 0}]
    play("editor", [*steps, {"kind": "solve"}], game="light-grid", board=None)
    for text in ("row a", "undo"):
        call("ask", picture=view["picture"], cursor=0, text=text)
    call("share", place=place, site=SITE)
    call("card", game="light-grid")
    call("introduce", game="light-grid")
    call("new_board", game="light-grid", level="easy", size=None)
    call("archive", day=None)
    call("chore", number=0)
    for command in ("today", "practice", "statistics", "settings.read"):
        call(command)
    call("backup.admit", size=1)
    call("backup.restore", text=call("backup.export")["text"])
    return program
