"""A route in words: the shape and why, any tiles that go round, then each decision."""

from collections.abc import Iterator

from gridshift.games.coach import Reason
from gridshift.games.tap_grid.shapes.aims import COUNTING_SETS, needs_for, set_need, shapes_that_add_up
from gridshift.games.tap_grid.shapes.deduction import CROSSES, SHAPE_COUNT, Step, Working, begin, deduce
from gridshift.games.tap_grid.shapes.ideas import AIM, COUNT, CROSS_OUT, LAST_PLACE, ROUND, TRIAL
from gridshift.games.tap_grid.shapes.routes import Route, Survey
from gridshift.games.tap_grid.shapes.words import TIMES, marks, name, names, plural, tell_aim, tell_rounds
from gridshift.words import _, all_of, joined, ngettext


def walk_through(survey: Survey) -> Iterator[Reason]:
    """Yield the steps of the deduction, for a board that is not yet won."""
    route = survey.route
    yield _name_the_shape(survey)
    yield from _tell_the_shapes_apart(survey)
    yield from _go_round(survey)
    yield _cross_out(route)
    afters = [*(step.before for step in route.end.steps[1:]), route.end]
    for step, after in zip(route.end.steps, afters, strict=True):
        if step.is_trial:
            yield _get_stuck(step)
        yield _decide(step, after)


def _name_the_shape(survey: Survey) -> Reason:
    costs = (
        ngettext(
            "A win with {shapes} takes {count} tap.",
            "A win with {shapes} takes {count} taps.",
            survey.taps_for(shape),
            shapes=plural(shape),
        )
        for shape in sorted(range(SHAPE_COUNT), key=survey.taps_for)
    )
    return Reason(AIM.id, joined(tell_aim(survey.route.shape), *costs))


def _tell_the_shapes_apart(survey: Survey) -> Iterator[Reason]:
    """Say how a person could have chosen the shape."""
    route = survey.route
    adding_up = shapes_that_add_up(survey.board, survey.optimum)
    count_helps = route.shape in adding_up and len(adding_up) < SHAPE_COUNT
    # With a round, even the right shape nearly always meets a dead end, so only counting helps.
    if count_helps and (route.rounds or (route.decoys and len(adding_up) == 1)):
        first, second = COUNTING_SETS
        sets = _(
            "Every tap moves exactly one of {tiles}, and one of {others}.",
            tiles=names(first),
            others=names(second),
        )
        only = ngettext(
            "Only for {shapes} does each set need {count} step.",
            "Only for {shapes} does each set need {count} steps.",
            survey.optimum,
            shapes=all_of([plural(shape) for shape in adding_up]),
        )
        yield Reason(COUNT.id, joined(sets, only), marks(*first, *second))
    elif not route.rounds:
        longer = (shape for shape in range(SHAPE_COUNT) if shape not in survey.shortest_shapes)
        if dead_ends := [found for shape in longer if (found := _dead_end(survey, shape))]:
            text = joined(*(found.text for found in dead_ends))
            yield Reason(AIM.id, text, marks(*(found.cells[0] for found in dead_ends)))


def _dead_end(survey: Survey, shape: int) -> Reason | None:
    """Name a tile that cannot get its steps for a shape, unless some tile goes round."""
    stuck = deduce(begin(needs_for(survey.board, shape))).dead_end()
    if stuck is None:
        return None
    text = _("For {shapes}, {tile} cannot get its steps.", shapes=plural(shape), tile=name(stuck))
    return Reason(ROUND.id, text, (stuck,))


def _go_round(survey: Survey) -> Iterator[Reason]:
    route = survey.route
    if not route.rounds:
        return
    if found := _dead_end(survey, route.shape):
        so = _("So some tile must go all the way round, through every shape.")
        yield found._replace(text=joined(found.text, so))
    for tiles in COUNTING_SETS:
        need = set_need(survey.board, route.shape, tiles)
        if need < survey.optimum:
            seeming = ngettext(
                "{tiles} seem to need only {count} step in all.",
                "{tiles} seem to need only {count} steps in all.",
                need,
                tiles=names(tiles),
            )
            so = _("Every tap of the win moves one of them, so at least one of them goes round.")
            yield Reason(COUNT.id, joined(seeming, so), tiles)
    yield Reason(ROUND.id, tell_rounds(route.rounds), marks(*route.rounds))


def _cross_out(route: Route) -> Reason:
    if all(route.start.needs):
        return Reason(CROSS_OUT.id, _("Every tile needs a step, so none can be crossed out yet."))
    left = route.start.undecided
    text = _(
        "Cross out each tile that needs no step, and its neighbours. That leaves {tiles}.", tiles=names(left)
    )
    return Reason(CROSS_OUT.id, text, marks(*left))


def _tell_places(step: Step) -> str:
    return ngettext(
        "{tile} needs {count} more step, which can come only from {places}.",
        "{tile} needs {count} more steps, which can come only from {places}.",
        step.before.needs[step.source],
        tile=name(step.source),
        places=names(step.before.places(step.source)),
    )


def _get_stuck(step: Step) -> Reason:
    text = joined(_("No tap is forced."), _tell_places(step))
    return Reason(TRIAL.id, text, marks(step.source, *step.before.places(step.source)))


def _decide(step: Step, after: Working) -> Reason:
    if step.is_trial:
        idea, text, cells = TRIAL, _try(step), marks(step.tile)
    else:
        tap = _(TIMES[step.taps], tile=name(step.tile))
        idea, text, cells = LAST_PLACE, joined(_tell_places(step), tap), marks(step.source, step.tile)
    if after.solved:
        text = joined(text, _("That wins."))
    elif crossed_out := step.before.undecided - after.undecided - {step.tile}:
        finished = [
            tile for tile in CROSSES[step.tile] if not after.needs[tile] and crossed_out & set(CROSSES[tile])
        ]
        so = _(
            "That finishes {tiles}, so cross out {others}.", tiles=names(finished), others=names(crossed_out)
        )
        text = joined(text, so)
    return Reason(idea.id, text, cells)


def _try(step: Step) -> str:
    """Describe a trial. If every other number of taps reaches a dead end, say that this number is certain."""
    tile = name(step.tile)
    if not step.taps:
        return _("Try leaving out {tile}.", tile=tile)
    others = (count for count in range(step.before.room(step.tile) + 1) if count != step.taps)
    if all(
        deduce(step.before.decide(step.source, step.tile, count)).dead_end() is not None for count in others
    ):
        return joined(
            _(TIMES[step.taps], tile=tile), _("Any other number of taps there leads to a dead end.")
        )
    return ngettext("Try {count} tap on {tile}.", "Try {count} taps on {tile}.", step.taps, tile=tile)
