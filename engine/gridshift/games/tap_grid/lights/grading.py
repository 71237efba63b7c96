"""A board's band and ideas, from the simplest method that solves it perfectly."""

from itertools import combinations

from gridshift.games.coach import Grade, Idea
from gridshift.games.tap_grid.lights import ideas
from gridshift.games.tap_grid.lights.chasing import Chase
from gridshift.games.tap_grid.lights.methods import ByEye, ByTopRow, Study

# The most taps in band 1, for each size. On a small board, fewer crosses already overlap.
MOST_GENTLE_TAPS = {3: 2, 4: 3, 5: 5, 6: 6, 7: 7}
MOST_TRICKY_TAPS = 18


def grade_of(study: Study) -> Grade:
    if not study.win:
        return Grade(1)
    return Grade(_band(study), tuple(idea.id for idea, needed in _needs(study) if needed))


def _band(study: Study) -> int:
    taps = len(study.win)
    match study.method:
        case ByEye():
            short = taps <= MOST_GENTLE_TAPS[study.position.size]
            return 1 if short and not study.false_crosses else 2
        case Chase():
            return 3
        case ByTopRow(quiet_pattern=quiet_pattern):
            return 5 if quiet_pattern or taps > MOST_TRICKY_TAPS else 4


def _needs(study: Study) -> list[tuple[Idea, bool]]:
    """List the ideas of the study's method, hardest first, with whether this board needs each."""
    position, wins = study.position, study.shortest_wins
    false_cross = (ideas.FALSE_CROSS, bool(study.false_crosses))
    match study.method:
        case ByEye():
            cross, pairs = position.cross, [list(combinations(win, 2)) for win in wins]
            return [
                false_cross,
                (ideas.SIDE_BY_SIDE, all(any(a in cross(b) for a, b in win) for win in pairs)),
                (ideas.OVERLAP, all(any(cross(a) & cross(b) for a, b in win) for win in pairs)),
                (ideas.WHOLE_CROSS, all(win & position.whole_crosses() for win in wins)),
            ]
        case Chase():
            return [(ideas.ANY_SIDE, all(map(position.top_row, wins))), (ideas.CHASE, True), false_cross]
        case ByTopRow(trial, _, quiet_pattern):
            return [
                (ideas.QUIET_PATTERN, bool(quiet_pattern)),
                (ideas.LAST_ROW, bool(trial.left_on)),
                (ideas.CHASE, True),
                # Some tap of the first chase has to be taken back.
                (ideas.CANCEL, all(trial.taps - win for win in wins)),
                false_cross,
            ]
