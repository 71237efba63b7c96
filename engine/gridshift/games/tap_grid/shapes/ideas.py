"""Shape Shift's ideas, and which of them a board needs."""

from gridshift.games.coach import Idea
from gridshift.games.tap_grid.shapes.aims import shapes_that_add_up
from gridshift.games.tap_grid.shapes.deduction import CROSSES
from gridshift.games.tap_grid.shapes.routes import Survey
from gridshift.words import N_

CROSS = Idea(
    "cross",
    N_("Find the cross"),
    N_("A tap moves a tile and its neighbours on by one shape. Tap the centre of the tiles that are behind."),
)
OVERLAP = Idea(
    "overlap",
    N_("Steps add up"),
    N_("A tile moves one step for each tap on it or beside it. Where two crosses overlap, it moves two."),
)
REPEAT = Idea(
    "repeat",
    N_("Tap it again"),
    N_("A tile may take two or three taps. Stop as soon as it or a neighbour needs no more steps."),
)
CROSS_OUT = Idea(
    "cross-out",
    N_("Cross out"),
    N_("A tile that already has your shape wants no tap on it or beside it. Cross all of those out."),
)
LAST_PLACE = Idea(
    "last-place",
    N_("One place left"),
    N_("When only one tile can still give another its steps, tap it that often. Then cross out again."),
)
AIM = Idea(
    "aim",
    N_("Pick the shape"),
    N_("The shape that looks nearest is often wrong. If a tile cannot get its steps, try another shape."),
)
COUNT = Idea(
    "count",
    N_("Count the taps"),
    N_(
        "Every tap moves exactly one of A2, B4, C1 and D3, so their steps add up to the number of taps. "
        "So do those of A3, B1, C4 and D2."
    ),
)
TRIAL = Idea(
    "trial",
    N_("Try it in your head"),
    N_(
        "When no tap is forced, find a tile with few places left. Try one in your head, and see what follows."
    ),
)
ROUND = Idea(
    "round",
    N_("All the way round"),
    N_("A tile can pass through every shape and come back, so it may need four more steps than it seems to."),
)
CANCEL = Idea(
    "cancel",
    N_("Four taps cancel"),
    N_(
        "Four taps on one tile change nothing. Three more repair a wrong tap, and use up all your spare taps."
    ),
)

IDEAS = (CROSS, OVERLAP, REPEAT, CROSS_OUT, LAST_PLACE, AIM, COUNT, TRIAL, ROUND, CANCEL)


def ideas_needed(survey: Survey) -> tuple[str, ...]:
    """List the ideas that the easiest route needs, hardest first."""
    route = survey.route
    needs = route.start.needs
    tapped = set(route.end.taps)
    in_plain_sight = route.start.undecided == tapped
    overlaps = any(len(tapped.intersection(cross)) > 1 for cross in CROSSES)
    needed = {
        ROUND: bool(route.rounds),
        TRIAL: route.trials > 0,
        AIM: bool(route.decoys),
        COUNT: bool(route.decoys) and shapes_that_add_up(survey.board, survey.optimum) == [route.shape],
        LAST_PLACE: not in_plain_sight,
        # LAST_PLACE includes the next three ideas, so they are named only where it is not needed.
        CROSS_OUT: in_plain_sight and max(needs) > max(needs[tile] for tile in tapped),
        OVERLAP: in_plain_sight and overlaps,
        CROSS: in_plain_sight and not overlaps,
        REPEAT: max(route.plan) > 1,
    }
    return tuple(idea.id for idea, is_needed in needed.items() if is_needed)
