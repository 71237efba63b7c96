"""A shortest way to fill the board with one colour, by breadth-first search."""

from gridshift.games.game import Moves
from gridshift.games.node_shift.board import CELLS, COLOURS, NEIGHBOURS, TURNED, Board
from gridshift.games.node_shift.notation import CLICKS
from gridshift.games.search import Search

FULL = 0xFFFF
TURNS = {
    direction: [
        [(a ^ "urdl".index(to[arrow]), NEIGHBOURS[cell].get(to[arrow], -1)) for a, arrow in enumerate("urdl")]
        for cell in CELLS
    ]
    for direction, to in TURNED.items()
}


def shortest(board: Board, goal: str) -> Search[Moves | None]:
    arrows = sum("urdl".index(node[1]) << 2 * cell for cell, node in enumerate(board))
    own = sum(1 << cell for cell, node in enumerate(board) if COLOURS[node[0]] == goal)
    if own == FULL:
        return ()
    layer: list[tuple[int, int, Moves]] = [(arrows, own, ())] if own else []
    seen = {(arrows, own)}
    while layer:
        previous, layer = sorted(layer, key=lambda state: -state[1].bit_count()), []
        for arrows, own, moves in previous:
            for move, (direction, start) in CLICKS.items():
                now, visited, cell, turn = arrows, 0, start, TURNS[direction]
                while cell >= 0:
                    visited |= 1 << cell
                    flip, following = turn[cell][now >> 2 * cell & 3]
                    now, cell = now ^ flip << 2 * cell, following
                mine = own | visited if own >> start & 1 else own & ~visited
                if mine == FULL:
                    return (*moves, move)
                if mine and (now, mine) not in seen:
                    seen.add((now, mine))
                    layer.append((now, mine, (*moves, move)))
            yield len(CLICKS)
    return None
