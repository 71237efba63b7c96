"""Light Grid's ideas. Saved data holds their ids."""

from gridshift.games.coach import Idea
from gridshift.words import N_

WHOLE_CROSS = Idea(
    "whole-cross",
    N_("Whole crosses"),
    N_(
        "When a light and all its neighbours are on, one tap in the centre puts them out. "
        "The edge of the board cuts a cross short."
    ),
)
OVERLAP = Idea(
    "overlap",
    N_("Overlapping crosses"),
    N_("A light that two crosses share is switched twice, so it is off. Look for a cross with a gap in it."),
)
SIDE_BY_SIDE = Idea(
    "side-by-side",
    N_("Side by side"),
    N_("Two taps next to each other hide each other's centres. So a light that is off may need a tap."),
)
FALSE_CROSS = Idea(
    "false-cross",
    N_("False crosses"),
    N_("Parts of several crosses can look like one. Before you tap it, see what it would leave behind."),
)
CHASE = Idea(
    "chase",
    N_("Chase the lights"),
    N_("Go down a row at a time, and tap below each light that is on. That clears every row but the last."),
)
ANY_SIDE = Idea(
    "any-side",
    N_("Chase another way"),
    N_(
        "A chase can also go up, left or right. "
        "Try the edge with the fewest lights on first. If any are left, start again from another."
    ),
)
LAST_ROW = Idea(
    "last-row",
    N_("Read the last row"),
    N_(
        "The lights that a chase leaves in the last row say which taps the top row needs. "
        "Each size has its own table."
    ),
)
CANCEL = Idea(
    "cancel",
    N_("Two taps cancel"),
    N_(
        "Order never matters, and a second tap on a light takes back the first. "
        "A shortest win taps no light twice."
    ),
)
QUIET_PATTERN = Idea(
    "quiet-pattern",
    N_("Quiet patterns"),
    N_(
        "A quiet pattern is a set of taps that together change nothing. "
        "If your win uses more than half of one, use the rest of it instead."
    ),
)

IDEAS = (WHOLE_CROSS, OVERLAP, SIDE_BY_SIDE, FALSE_CROSS, CHASE, ANY_SIDE, LAST_ROW, CANCEL, QUIET_PATTERN)
