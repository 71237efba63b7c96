"""Why a click was a slip: what went wrong, then the clue that leads to a better click."""

from gridshift.games.coach import Advice, Reason
from gridshift.games.node_shift import ideas
from gridshift.games.node_shift.board import DIRECTIONS
from gridshift.games.node_shift.chains import Cells, Chain, Plan, cells_in, unpainted_exits
from gridshift.games.node_shift.hints import NARRATOR, Lead, advise, few, names, opened_up, two_exits
from gridshift.games.node_shift.narrator import colour_name
from gridshift.games.search import Search, finish
from gridshift.words import _, joined, ngettext


def explain(played: Chain, plan: Plan, goal: str) -> Search[Advice]:
    """Explain a slip. `plan` is a shortest solution from where `played` was played."""
    better = plan[0].move
    fault = None if played.start.own & ~played.end.own else _fault(played, plan)
    wrong, cells = (fault.text, fault.cells) if fault else _harm(played, plan, goal)
    # A fault that shows an idea takes the place of the hint's lead.
    advice = yield from advise(plan, goal, Lead(fault.idea) if fault else None)
    if clue := advice.reason:
        text = joined(wrong, _("Here is a clue to a better click."), clue.text)
        return advice._replace(reason=Reason(clue.idea, text, tuple(sorted({*clue.cells, *cells_in(cells)}))))
    idea = fault.idea if fault else ideas.LOOK_AHEAD
    instead = _("{move} was the click to play in its place.", move=NARRATOR.move(better))
    if gained := plan[0].end.own & ~plan[0].start.own:
        text = joined(wrong, instead, _("It gains {nodes}.", nodes=names(gained)))
    else:
        text = joined(wrong, instead, _("It gains nothing, but prepares a later click."))
    return Advice(better, Reason(idea.id, text, cells_in(cells)))


def why(played: Chain, plan: Plan, goal: str) -> Reason | None:
    """Return the reason that `explain` gives. Other programs may call this."""
    return finish(explain(played, plan, goal)).reason


def _harm(played: Chain, plan: Plan, goal: str) -> tuple[str, Cells]:
    """Say what a slip lost or failed to gain, and return the cells to mark."""
    move, colour = NARRATOR.move(played.move), colour_name(goal)
    if not played.end.own:
        text = _(
            "{move} painted over the last of {colour}, which cannot come back.", move=move, colour=colour
        )
        return text, 0
    if lost := few(played.start.own & ~played.end.own):
        text = _("{move} spread another colour, which painted over {nodes}.", move=move, nodes=names(lost))
        return text, lost
    return _result(played, plan), 0


def _fault(played: Chain, plan: Plan) -> Lead | None:
    """Say what went wrong, where that shows an idea."""
    move = NARRATOR.move(played.move)
    if len(plan) == 1:
        exits = two_exits(played, played.direction)
        return exits and exits._replace(text=joined(_result(played, plan), exits.text))
    if plan[1].move == played.move and (missed := few(opened_up(plan), 3)):
        text = _("{move} came too early, and missed {nodes}.", move=move, nodes=names(missed))
        return Lead(ideas.LOOK_AHEAD, text, missed)
    clockwise, counter = (few(unpainted_exits(played.end, direction), 2) for direction in DIRECTIONS)
    if len(plan) == 2 and clockwise.bit_count() == counter.bit_count() == 2:
        text = _(
            "After {move}, no click could win: {clockwise} would turn off the board clockwise, "
            "and {counter} counter-clockwise.",
            move=move,
            clockwise=names(clockwise),
            counter=names(counter),
        )
        return Lead(ideas.EXITS, text, clockwise | counter)
    return None


def _result(played: Chain, plan: Plan) -> str:
    """Say what a slip painted, and why that was not enough."""
    move, gain = NARRATOR.move(played.move), played.painted.bit_count()
    if len(plan) == 1:
        return _("{move} missed {nodes}.", move=move, nodes=names(few(played.end.unpainted)))
    if gain:
        did = ngettext("{move} gained {count} node.", "{move} gained {count} nodes.", gain, move=move)
    else:
        did = _("{move} gained no node.", move=move)
    left = ngettext(
        "After it, a win still needed more than {count} click.",
        "After it, a win still needed more than {count} clicks.",
        len(plan) - 1,
    )
    return joined(did, left)
