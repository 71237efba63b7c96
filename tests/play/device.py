"""Stands in for the shell: holds the records, and sends each command until the engine has what it needs."""

import json
from datetime import date, timedelta
from functools import cache
from itertools import count

from gridshift import bridge
from gridshift.games import GAMES
from gridshift.games.line import Line
from gridshift.games.search import finish
from gridshift.play.model.searches import Searches
from tests.words.translations import engine_catalogue

FRIDAY = date(2026, 12, 25)
NODES = "RuBuBlBl/RuBuBlWu/WlBrWuBu/RuWuBrBu"
"""Red 4, blue 3, white 4."""
SHAPES = "3033/2203/1210/3122"
"""Six taps, so a budget of ten."""
LIGHTS = "001/100/010"
STACKS = "acca/abcb/cabb/-/-"

_seeds = count()


class Refused(Exception):
    pass


class Asked(Exception):
    """The engine wants consent."""


@cache
def shortest(game, board, goal="solved"):
    return finish(GAMES[game].search(GAMES[game].rules.parse_board(board), goal))


def longer(game, board, detour, goal="solved"):
    """A winning code that begins with the detour."""
    line = Line.parse(GAMES[game], board, detour)
    return " ".join([*line.moves, *finish(GAMES[game].search(line.board, goal))])


class Device:
    def __init__(self, today=FRIDAY, records=None, language="en"):
        self.today, self.language = today, language
        self.records = dict(records or {})
        self.searches = Searches()
        self.warnings = set()
        self.last_loaded = {}
        self.round_trips = 0

    def respond(self, **request):
        self.round_trips += 1
        return json.loads(json.dumps(bridge.respond(json.loads(json.dumps(request)), self.searches)))

    def read(self, prefixes):
        return {p: {key: text for key, text in self.records.items() if key.startswith(p)} for p in prefixes}

    def call(self, command, *, agreed=False, reads=(), **arguments):
        self.last_loaded = loaded = self.read(reads)
        request = {"today": self.today.isoformat(), "seed": str(next(_seeds)), "build": "test"}
        request["language"] = self.language
        while True:
            reply = self.respond(
                **request, command=command, arguments=arguments, agreed=agreed, records=loaded
            )
            if "load" in reply:
                loaded |= self.read([reply["load"], *reply["also"]])
            elif "language" in reply:
                request["catalogue"] = engine_catalogue(reply["language"])
            elif "search" in reply:
                while self.respond(advance=reply["search"])["positions"] is not None:
                    pass
            elif "consent" in reply:
                raise Asked(reply["consent"])
            elif "refusal" in reply:
                raise Refused(reply["refusal"])
            else:
                self.commit(reply["writes"])
                self.warnings.update(reply["warnings"])
                return reply["result"]

    def commit(self, writes):
        for write in writes:
            assert write.get("was", self.records.get(write["key"])) == self.records.get(write["key"])
            if write["text"] is None:
                self.records.pop(write["key"], None)
            else:
                self.records[write["key"]] = write["text"]

    @property
    def saved(self):
        """The records, without the cached views."""
        return {key: text for key, text in self.records.items() if not key.startswith("view|")}

    def wait(self, days):
        self.today += timedelta(days)

    def set(self, **changes):
        return self.call("settings.change", changes=changes)

    def back_up(self):
        """As web/src/engine/backup.js does it. Returns the file's text."""
        pieces = [self.call("backup.start")]
        for texts in self.read(pieces[0]["prefixes"]).values():
            if texts:
                page = dict(sorted(texts.items()))
                pieces.append(self.call("backup.pack", texts=page, packed=pieces[-1]["packed"]))
        pieces.append(self.call("backup.seal", packed=pieces[-1]["packed"]))
        return "".join(piece["text"] for piece in pieces)

    def restore_steps(self, text):
        """As web/src/engine/restore.js does it. Yields after each step."""
        self.call("backup.admit", size=len(text), opening=text[:200])
        step = self.call("restore.open", text=text)
        while step["say"] is None:
            step = self.call("restore.step", state=step["state"], reads=step["reads"])
            yield step

    def restore(self, text):
        """Returns what is said."""
        return list(self.restore_steps(text))[-1]["say"]

    def do_chores(self):
        number = 0
        while number is not None:
            number = self.call("chore", number=number)["next"]

    def board(self, game, board):
        """A board given as text, with its optima found."""
        place = {"game": game, "board": board}
        self.call("table.prove", place=place)
        return Tab(self, "table", place=place)

    def daily(self, game="light-grid", day=None):
        return Tab(self, "table", place={"game": game, "date": (day or self.today).isoformat()})

    def win_day(self, *, every_goal=True):
        for game in GAMES.values():
            tab = self.daily(game.id)
            for goal in game.rules.goals if every_goal else game.rules.goals[:1]:
                tab.do("reset")
                tab.win(goal)

    def level(self, game, number):
        return Tab(self, "table", place={"game": game, "path_level": number})

    def review(self, tab, *, agreed=False, **source):
        return Tab(self, "review", place=tab.view["place"], source=source, agreed=agreed)

    @property
    def streak(self):
        return self.call("today")["streak"]


class Tab:
    """One open board."""

    def __init__(self, device, screen, **arguments):
        self.device, self.screen = device, screen
        self.take(device.call(f"{screen}.open", **arguments))

    def take(self, reply):
        self.reply, self.view, self.state = reply, reply["view"], reply["state"]
        return reply.get("say")

    def do(self, kind, *, agreed=False, **details):
        """Returns what is said."""
        action = {"kind": kind, **details}
        arguments = {"state": self.state, "action": action, "reads": self.reply.get("reads", ())}
        return self.take(self.device.call(f"{self.screen}.act", agreed=agreed, **arguments))

    def type(self, code):
        return self.do("type", text=code)

    def ask(self, text, cursor=0):
        return self.device.call("ask", picture=self.view["picture"], cursor=cursor, text=text)

    def solution(self, goal="solved"):
        return shortest(self.view["place"]["game"], self.view["place"]["board"], goal)

    def win(self, goal="solved"):
        """Play the rest of the shortest solution."""
        return self.type(" ".join(self.solution(goal)[self.view["moves"] :]))

    def row(self, goal="solved"):
        return next(row for row in self.view["scores"] if row["goal"] == goal)

    def share(self, site="https://example.org/app/"):
        return self.device.call("share", place=self.view["place"], site=site)["text"]

    @property
    def values(self):
        return [cell["value"] for cell in self.view["picture"]["cells"]]
