"""Light Grid's coach. It studies each position itself, so no answer depends on the solver's `best`."""

from gridshift.games.coach import Advice, Coach, Grade, Reason, Slip
from gridshift.games.game import Moves
from gridshift.games.search import Search
from gridshift.games.tap_grid.lights.chasing import guided_taps
from gridshift.games.tap_grid.lights.grading import grade_of
from gridshift.games.tap_grid.lights.hints import advise
from gridshift.games.tap_grid.lights.ideas import IDEAS
from gridshift.games.tap_grid.lights.methods import study
from gridshift.games.tap_grid.lights.position import Position
from gridshift.games.tap_grid.lights.reading import greedy_taps
from gridshift.games.tap_grid.lights.slips import better_tap, why_not
from gridshift.games.tap_grid.lights.walk import walk
from gridshift.games.tap_grid.rules import TapBoard, TapRules


class LightCoach(Coach[TapBoard]):
    ideas = IDEAS

    def __init__(self, rules: TapRules) -> None:
        self.rules = rules

    def grade(self, board: TapBoard, goal: str, best: Moves) -> Search[Grade]:
        return grade_of((yield from study(Position.of(board))))

    def advise(self, board: TapBoard, goal: str, best: Moves) -> Search[Advice]:
        found = yield from study(Position.of(board))
        return advise(found, found.first_tap)

    def plan(self, board: TapBoard, goal: str, best: Moves) -> Search[Moves]:
        found = yield from study(Position.of(board))
        return tuple(map(found.position.name, found.taps_in_order))

    def advise_along(self, board: TapBoard, goal: str, plan: Moves) -> Search[Advice]:
        taps = self.rules.tapped_cells(board, plan)
        return advise((yield from study(Position.of(board), frozenset(taps))), taps[0])

    def explain(self, slip: Slip) -> Search[Advice]:
        before = slip.boards[-2]
        (cell,) = self.rules.cells_of(before, slip.moves[-1])
        found = yield from study(Position.of(before))
        return advise(found, better_tap(found, cell))._replace(reason=why_not(found, slip, cell))

    def guided_moves(self, board: TapBoard, moves: Moves) -> int:
        return guided_taps(Position.of(board), self.rules.tapped_cells(board, moves))

    def walk_through(self, board: TapBoard, goal: str, best: Moves) -> Search[tuple[Reason, ...]]:
        return tuple(walk((yield from study(Position.of(board)))))

    def simple_play(self, board: TapBoard, goal: str) -> Search[Moves]:
        position = Position.of(board)
        taps = greedy_taps(position, most=len(board.values))
        yield len(taps)
        return tuple(map(position.name, taps))
