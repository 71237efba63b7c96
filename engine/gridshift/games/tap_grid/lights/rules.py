"""Light Grid's rules: those of any tap game, with the last-row table and the quiet patterns as tools."""

from collections.abc import Collection

from gridshift.games.rules import Lookup, Overlay
from gridshift.games.tap_grid.rules import TapBoard, TapRules


class LightRules(TapRules):
    """The tables are imported on first use, since a launch has no need of them."""

    def lookup(self, board: TapBoard, pressed_since: Collection[int] = ()) -> Lookup | None:
        if any(board.values[: -board.size]):
            return None
        from gridshift.games.tap_grid.lights import position, tables

        return tables.lookup(position.Position.of(board), pressed_since)

    def overlays(self, board: TapBoard, tapped: Collection[int]) -> tuple[Overlay, ...]:
        from gridshift.games.tap_grid.lights import tables

        return tables.overlays(board.size, tapped)
