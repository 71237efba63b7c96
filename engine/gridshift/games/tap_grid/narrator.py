"""Tap games in words. The news of a tap is the tapped cell; its neighbours are the details."""

from collections.abc import Sequence

from gridshift.games.grid import Grid, cell_name
from gridshift.games.narrator import Narrator, Report
from gridshift.games.tap_grid.rules import TapBoard, TapRules, crosses
from gridshift.games.text import counted
from gridshift.words import _, all_of, captioned, in_series, joined, ngettext, sentence


class TapNarrator(Narrator[TapBoard]):
    def __init__(self, rules: TapRules) -> None:
        self.rules = rules

    def value(self, value: str) -> str:
        return self.kind_name(self.rules.names[int(value)])

    def move(self, move: str) -> str:
        return move

    def outcome(self, board: TapBoard, move: str, *, full: bool) -> str:
        return joined(*self.report(board, move, full=full))

    def report(self, board: TapBoard, move: str, *, full: bool) -> Report:
        after = self.rules.apply(board, move)
        totals = self.totals(self.rules.grid(after)) if full else None
        return Report(self.tapped(after, move), joined(self.neighbours(after, move), totals))

    def tapped(self, after: TapBoard, move: str) -> str:
        """Say what the tapped cell became: `D4 now circle.`"""
        (cell,) = self.rules.cells_of(after, move)
        # Translators: {kind} is a shape, or "on" or "off" for a light.
        return _("{cell} now {kind}.", cell=move, kind=self.value(str(after.values[cell])))

    def neighbours(self, after: TapBoard, move: str) -> str:
        """Say what the cells beside a tap became, grouped by value: `A2 and B1 square, C2 circle.`"""
        (tapped,) = self.rules.cells_of(after, move)
        groups: dict[int, list[str]] = {}
        for cell in crosses(after.size)[tapped]:
            if cell != tapped:
                groups.setdefault(after.values[cell], []).append(cell_name(cell, after.size))
        changes = [
            # Translators: one item of a list. {kind} is a shape, or "on" or "off" for lights.
            _("{cells} {kind}", cells=all_of(cells), kind=self.value(str(value)))
            for value, cells in groups.items()
        ]
        return sentence(in_series(changes))

    def totals(self, grid: Grid) -> str:
        counts = {kind: grid.values.count(str(value)) for value, kind in enumerate(self.rules.names)}
        return sentence(in_series([self.amount(count, kind) for kind, count in counts.items() if count]))

    def kinds(self, grid: Grid) -> tuple[str, ...]:
        return self.rules.names

    def kind_of(self, value: str) -> str | None:
        return self.rules.names[int(value)]

    def locate(self, grid: Grid, kind: str) -> str:
        cells = [
            cell_name(cell, grid.columns)
            for cell, value in enumerate(grid.values)
            if self.kind_of(value) == kind
        ]
        label = self.amount(len(cells), kind)
        return sentence(captioned(label, in_series(cells)) if cells else label)

    def amount(self, count: int, kind: str) -> str:
        """Return a label for how many cells show a kind: `3 circles`, `No circles`."""
        match kind:
            case "circle":
                return ngettext("{count} circle", "{count} circles", count) if count else _("No circles")
            case "triangle":
                return (
                    ngettext("{count} triangle", "{count} triangles", count) if count else _("No triangles")
                )
            case "square":
                return ngettext("{count} square", "{count} squares", count) if count else _("No squares")
            case "diamond":
                return ngettext("{count} diamond", "{count} diamonds", count) if count else _("No diamonds")
        # The catalogue cannot know the names in another program's rules.
        return counted(count, kind) if count else f"No {kind}s"


class LightNarrator(TapNarrator):
    """Also says how many lights are still on, which a sighted player sees at a glance."""

    def symbols(self, values: Sequence[str]) -> str:
        # Seven lights fit only without spaces. English braille contracts no run of these two letters.
        return "".join("x" if value == "1" else "o" for value in values)

    def report(self, board: TapBoard, move: str, *, full: bool) -> Report:
        after = self.rules.apply(board, move)
        totals = self.totals(self.rules.grid(after)) if any(after.values) else None
        # A neighbour can only have switched, so a brief report leaves the neighbours out.
        return Report(joined(self.tapped(after, move), totals), self.neighbours(after, move) if full else "")

    def totals(self, grid: Grid) -> str:
        return sentence(self.amount(grid.values.count("1"), "on"))

    def victory(self, goal: str) -> str:
        return _("All lights off")

    def amount(self, count: int, kind: str) -> str:
        if kind == "on":
            return ngettext("{count} light on", "{count} lights on", count) if count else _("No lights on")
        return ngettext("{count} light off", "{count} lights off", count) if count else _("No lights off")
