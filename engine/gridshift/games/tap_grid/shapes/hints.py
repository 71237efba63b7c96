"""The clues that lead a person to the next tap of a route."""

from collections.abc import Iterator

from gridshift.games.coach import Advice, Reason
from gridshift.games.tap_grid.advice import CellClue, advise_tap
from gridshift.games.tap_grid.shapes.deduction import CROSSES, SIZE, Working
from gridshift.games.tap_grid.shapes.ideas import CROSS, LAST_PLACE, ROUND, TRIAL
from gridshift.games.tap_grid.shapes.routes import Route
from gridshift.games.tap_grid.shapes.words import marks, name, names, tell_aim, tell_rounds
from gridshift.words import _, joined


def advise(route: Route, tap: int, remark: str = "") -> Advice:
    """Give the hint for one tap of a route: the aim, the tiles that go round, any `remark`, then the clue."""
    win = set(route.end.taps)
    advice = advise_tap(SIZE, tap, win, _clues(route.start, win, tap))
    assert advice.reason
    idea, clue, cells = advice.reason
    text = joined(tell_aim(route.shape), tell_rounds(route.rounds), remark, clue)
    return advice._replace(
        reason=Reason(ROUND.id if route.rounds else idea, text, marks(*cells, *route.rounds))
    )


def _clues(working: Working, win: set[int], tap: int) -> Iterator[CellClue]:
    """Yield the plainer clue first. The second names the places to avoid, so only best taps pass it."""
    text = _("Tap the centre of a cross in which every tile still needs a step.")
    yield Reason(CROSS.id, text), working.undecided.__contains__

    def wrong_places(source: int) -> list[int]:
        return [place for place in working.places(source) if place not in win]

    # A source other than the tap itself leaves the player something to find.
    source = min(
        CROSSES[tap], key=lambda tile: (len(wrong_places(tile)), len(working.places(tile)), tile == tap)
    )
    yield _places_of(working, source, wrong_places(source))


def _places_of(working: Working, source: int, wrong: list[int]) -> CellClue:
    places = working.places(source)
    text = _("Find a tap that moves {tile}, and moves only tiles that still need a step.", tile=name(source))
    if wrong and all(working.dead_end_after(place) is not None for place in wrong):
        text = joined(text, _("Leave out {tiles}, where a tap leads to a dead end.", tiles=names(wrong)))
    elif wrong:
        text = joined(text, _("Leave out {tiles}.", tiles=names(wrong)))
    idea = LAST_PLACE if len(places) == 1 else TRIAL
    return Reason(idea.id, text, (source,)), lambda tile: tile in places and tile not in wrong
