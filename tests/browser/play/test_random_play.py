"""A seeded wanderer. After every step the screen must show what the rules, run in CPython, say it should."""

import random
import re
from dataclasses import dataclass
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from gridshift.errors import IllegalMove
from gridshift.games import GAMES
from gridshift.games.line import Line
from tests.browser.play.player import FRIDAY_NOON, best, daily

STEPS = 32
ELSEWHERE = ["#/", "#/archive", "#/stats", "#/train", "#/practice", "#/settings", "#/light-grid/how-to"]


@dataclass
class Progress:
    line: Line
    budget: int | None
    cleared: Line | None = None
    touched: bool = False

    @property
    def ended(self):
        return bool(self.line.won) or len(self.line.moves) == self.budget


class Wanderer:
    def __init__(self, player, seed):
        self.player, self.random = player, random.Random(seed)
        self.now, self.boards, self.wins = FRIDAY_NOON, {}, set()
        self.open()

    def open(self, game=None):
        game, self.day = game or self.random.choice(list(GAMES)), f"{self.now:%F}"
        start = daily(game, self.day)
        spare = start.game.spare_moves
        self.here = self.boards.setdefault(
            (game, self.day), Progress(start, spare and len(best(start)) + spare)
        )
        self.player.go(f"#/{game}")

    def play(self, move):
        here = self.here
        here.line, here.touched = self.player.play(here.line, move), True
        if here.line.won:
            self.wins.add((here.line.game.id, self.day, here.line.won))
        if here.ended:
            here.cleared = None
            expect(self.player.dialog).to_be_visible()
            self.player.dismiss()

    def move(self):
        line, rules = self.here.line, self.here.line.game.rules
        if self.here.ended:
            return self.reset()
        for _ in range(50):
            cells = self.random.sample(range(len(rules.grid(line.board).values)), rules.cells_per_move)
            move = rules.move_from(line.board, cells, self.random.randrange(len(rules.modes) or 1))
            try:
                rules.play(line.board, move)
            except IllegalMove:
                continue
            return self.play(move)
        return self.reset()

    def win(self):
        self.reset()
        self.check()
        for move in best(self.here.line, self.random.choice(self.here.line.game.rules.goals)):
            self.play(move)

    def undo(self):
        here = self.here
        if not here.line.game.aided:
            return
        self.player.cells.first.press("u")
        if here.line.moves:
            here.line = here.line.first(len(here.line.moves) - 1)
        elif here.cleared:
            here.line, here.cleared = here.cleared, None

    def reset(self):
        here = self.here
        self.player.press("Reset" if here.line.game.aided else "Start over")
        if here.line.moves and not (here.line.game.aided or here.ended):
            expect(self.player.dialog).to_contain_text("cannot be undone")
            self.player.press("Start over")
        if here.line.moves:
            here.line, here.cleared = here.line.first(0), None if here.ended else here.line

    def stray(self):
        self.player.go(self.random.choice(ELSEWHERE))
        self.player.page.go_back()

    def reload(self):
        self.player.reload()

    def change_date(self):
        self.now += timedelta(self.random.choice([-1, 1, 1, 3]))
        self.player.wake_at(self.now)
        if self.here.ended or not self.here.touched:
            self.open(self.here.line.game.id)
        else:
            expect(self.player.page).to_have_url(re.compile(f"{self.day}$"))
            self.check()
            self.open()

    def check(self):
        self.player.sees(self.here.line)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_screen_always_agrees_with_the_engine(arrive, seed):
    wanderer = Wanderer(arrive(reduced_motion="reduce" if seed == 1 else "no-preference"), seed)
    weights = {
        "move": 40,
        "undo": 12,
        "reset": 5,
        "win": 3,
        "open": 10,
        "stray": 6,
        "reload": 3,
        "change_date": 4,
    }
    # Each kind of step is taken at least once.
    steps = [*weights, *wanderer.random.choices(list(weights), list(weights.values()), k=STEPS)]
    wanderer.random.shuffle(steps)
    for step in steps:
        wanderer.check()
        getattr(wanderer, step)()
    wanderer.check()
    wanderer.win()
    wanderer.player.wake_at(FRIDAY_NOON + timedelta(400))
    expect(wanderer.player.figure("Daily wins")).to_have_text(str(len(wanderer.wins)))
