"""Why a tap was a slip. `survey` is always of the board just before the slip."""

from collections import Counter

from gridshift.games.coach import Advice, Reason, Slip
from gridshift.games.tap_grid.rules import TapBoard, TapRules
from gridshift.games.tap_grid.shapes.aims import gain
from gridshift.games.tap_grid.shapes.deduction import CROSSES, SHAPE_COUNT
from gridshift.games.tap_grid.shapes.hints import advise
from gridshift.games.tap_grid.shapes.ideas import ideas_needed
from gridshift.games.tap_grid.shapes.routes import Route, Survey
from gridshift.games.tap_grid.shapes.words import name, names, plural
from gridshift.words import _, joined, ngettext


def explain(rules: TapRules, slip: Slip, survey: Survey) -> Advice:
    """Say what was wrong with the tap, and give the hint for the position before it.

    The idea is the hardest that the position needs, since a second chance later asks the player to solve it.
    """
    move, route = slip.moves[-1], survey.route
    (tile,) = rules.cells_of(survey.board, move)
    mistake = _tell_cancelled(slip) or _tell_wrong_shape(rules, slip, survey)
    advice = advise(route, route.end.taps[0], "" if mistake else _tell_harm(route, tile))
    assert advice.reason
    reason = advice.reason._replace(idea=ideas_needed(survey)[0], text=joined(mistake, advice.reason.text))
    return advice._replace(reason=reason)


def reason_for(rules: TapRules, slip: Slip, survey: Survey) -> Reason | None:
    return explain(rules, slip, survey).reason


def _tell_cancelled(slip: Slip) -> str:
    move = slip.moves[-1]
    if (slip.moves + slip.later_moves).count(move) < SHAPE_COUNT:
        return ""
    return _("Four taps on one tile cancel out, as yours did on {tile}.", tile=move)


def _tell_wrong_shape(rules: TapRules, slip: Slip, survey: Survey) -> str:
    """Say that the taps led to a wrong shape. The aim is not saved, so take the commonest shape at the end.

    Say so only if the player won with that shape, or if every tap made more of it and not of a right shape.
    """
    last_board: TapBoard = slip.boards[-1]
    for later in slip.later_moves:
        last_board = rules.apply(last_board, later)
    aim = Counter(last_board.values).most_common(1)[0][0]

    def every_tap_gains(shape: int) -> bool:
        played = zip(slip.boards, slip.moves, strict=False)
        return all(gain(board, shape, *rules.cells_of(board, move)) > 0 for board, move in played)

    is_plain = rules.won(last_board) or (
        every_tap_gains(aim) and not any(map(every_tap_gains, survey.shortest_shapes))
    )
    if aim in survey.shortest_shapes or not is_plain:
        return ""
    return ngettext(
        "Your taps led towards {shapes}, which take {count} tap more than the best shape.",
        "Your taps led towards {shapes}, which take {count} taps more than the best shape.",
        survey.taps_for(aim) - survey.optimum,
        shapes=plural(aim),
    )


def _tell_harm(route: Route, tile: int) -> str:
    """Say what the tap does to the route's needs."""
    if finished := [moved for moved in CROSSES[tile] if not route.start.needs[moved]]:
        return _("Tapping {tile} moves {tiles} one step too far.", tile=name(tile), tiles=names(finished))
    if (stuck := route.start.dead_end_after(tile)) is not None:
        return _("Tapping {tile} leads to a dead end at {stuck}.", tile=name(tile), stuck=name(stuck))
    return _("No shortest win from here taps {cell}.", cell=name(tile))
