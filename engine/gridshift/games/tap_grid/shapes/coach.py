"""Shape Shift's coach. All that it says comes from the easiest route to a shortest solution."""

from gridshift.games.coach import Advice, Coach, Grade, Reason, Slip
from gridshift.games.game import Moves
from gridshift.games.search import Search
from gridshift.games.tap_grid.rules import TapBoard, TapRules
from gridshift.games.tap_grid.shapes.aims import nearest_first, needs_for
from gridshift.games.tap_grid.shapes.deduction import begin, deduce
from gridshift.games.tap_grid.shapes.hints import advise
from gridshift.games.tap_grid.shapes.ideas import IDEAS, ideas_needed
from gridshift.games.tap_grid.shapes.routes import route_along, survey
from gridshift.games.tap_grid.shapes.slips import explain
from gridshift.games.tap_grid.shapes.walk_through import walk_through
from gridshift.games.tap_grid.shapes.words import name


class ShapeCoach(Coach[TapBoard]):
    ideas = IDEAS

    def __init__(self, rules: TapRules) -> None:
        self.rules = rules

    def grade(self, board: TapBoard, goal: str, best: Moves) -> Search[Grade]:
        if not best:
            return Grade(1)
        known = yield from survey(board)
        return Grade(known.route.band, ideas_needed(known))

    def advise(self, board: TapBoard, goal: str, best: Moves) -> Search[Advice]:
        route = (yield from survey(board)).route
        return advise(route, route.end.taps[0])

    def plan(self, board: TapBoard, goal: str, best: Moves) -> Search[Moves]:
        return tuple(map(name, (yield from survey(board)).route.end.taps))

    def advise_along(self, board: TapBoard, goal: str, plan: Moves) -> Search[Advice]:
        route = yield from route_along(board, self.rules.plan_of(board, plan))
        return advise(route, self.rules.tapped_cells(board, plan)[0])

    def explain(self, slip: Slip) -> Search[Advice]:
        return explain(self.rules, slip, (yield from survey(slip.boards[-2])))

    def walk_through(self, board: TapBoard, goal: str, best: Moves) -> Search[tuple[Reason, ...]]:
        if not best:
            return ()
        return tuple(walk_through((yield from survey(board))))

    def aims(self, board: TapBoard) -> Search[tuple[str, ...]]:
        return tuple(map(str, (yield from survey(board)).shortest_shapes))

    def simple_play(self, board: TapBoard, goal: str) -> Search[Moves]:
        """Cross out and fill last places for each shape, and play the shortest win that this finds.

        Without a win, play the taps that were forced for the most promising shape, and stop.
        """
        workings = [deduce(begin(needs_for(board, shape))) for shape in nearest_first(board)]
        yield len(workings)
        if wins := [working.taps for working in workings if working.solved]:
            shortest = min(wins, key=len)
            return tuple(map(name, shortest))
        furthest = max(workings, key=lambda working: (working.dead_end() is None, len(working.steps)))
        moves = []
        for tile in furthest.taps:
            if self.rules.won(board):
                break
            board = self.rules.tap(board, tile)
            moves.append(name(tile))
        return tuple(moves)
