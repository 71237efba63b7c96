"""The editor's brushes: each sets a node's colour or its arrow, and keeps the other."""

from gridshift.games.grid import Grid
from gridshift.games.node_shift.board import CELLS, SIZE
from gridshift.games.palette import Brush, Palette
from gridshift.words import N_

# Translators: a colour to paint a node with, in the editor.
COLOUR_BRUSHES = (Brush(N_("red"), "Ru"), Brush(N_("blue"), "Bu"), Brush(N_("white"), "Wu"))
# Translators: the way to point an arrow, in the editor.
ARROW_BRUSHES = (
    Brush(N_("up"), "Wu"),
    Brush(N_("right"), "Wr"),
    Brush(N_("down"), "Wd"),
    Brush(N_("left"), "Wl"),
)


class NodeShiftPalette(Palette):
    text_key = N_(
        "Two letters a node: R, B or W for its colour, then u, r, d or l for its arrow. "
        "Put a slash between rows."
    )

    def blank(self, size: int | None) -> Grid:
        return Grid(SIZE, ("Wu",) * len(CELLS))

    def brushes(self, draft: Grid) -> tuple[Brush, ...]:
        return COLOUR_BRUSHES + ARROW_BRUSHES

    def paint(self, value: str, brush: Brush) -> str:
        return brush.sample[0] + value[1] if brush in COLOUR_BRUSHES else value[0] + brush.sample[1]

    def brush_part(self, brush: Brush) -> str:
        return "colour" if brush in COLOUR_BRUSHES else "arrow"
