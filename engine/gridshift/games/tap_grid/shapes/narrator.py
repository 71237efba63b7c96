"""Shape Shift's method by ear: what the aim's dots and the notes show, in few words."""

from collections.abc import Mapping, Sequence

from gridshift.games.grid import ROW_LETTERS, cell_name
from gridshift.games.narrator import Question
from gridshift.games.tap_grid.narrator import TapNarrator
from gridshift.games.tap_grid.rules import NO_TAP, TapBoard, crosses
from gridshift.words import N_, _, all_of, captioned, in_series, joined, ngettext, sentence, typed_words


class ShapeNarrator(TapNarrator):
    aim_questions = (
        Question("needs", N_("Steps that each tile needs"), "e", typed_words("needs, steps")),
        Question("finished", N_("Finished tiles"), "f", typed_words("finished, done")),
        Question("places", N_("Places left for this tile"), "g", typed_words("places, place")),
    )

    def symbols(self, values: Sequence[str]) -> str:
        return " ".join(self.rules.names[int(value)][0] for value in values)

    def answer_for_aim(
        self, question: str, board: TapBoard, aim: str, cell: int, notes: Mapping[int, str]
    ) -> str:
        needs, size = self.rules.steps_to(board, aim), board.size
        finished = [tile for tile, need in enumerate(needs) if not need]
        if question == "needs":
            rows = (
                in_series([str(need) for need in needs[at : at + size]]) for at in range(0, len(needs), size)
            )
            lines = zip(ROW_LETTERS, rows, strict=False)
            return joined(*(sentence(captioned(letter, row)) for letter, row in lines))
        if question == "finished":
            tiles = in_series([cell_name(tile, size) for tile in finished])
            return _("Finished: {tiles}.", tiles=tiles) if finished else _("No tile is finished.")
        if not needs[cell]:
            return _("{tile} is finished.", tile=cell_name(cell, size))
        places = [
            cell_name(place, size)
            for place in crosses(size)[cell]
            if notes.get(place) != NO_TAP.id and all(needs[moved] for moved in crosses(size)[place])
        ]
        need = ngettext(
            "{tile} needs {count} step.",
            "{tile} needs {count} steps.",
            needs[cell],
            tile=cell_name(cell, size),
        )
        return joined(
            need, _("Places left: {tiles}.", tiles=all_of(places)) if places else _("No place is left.")
        )

    def new_needs(self, board: TapBoard, move: str, aim: str) -> str:
        (tapped,) = self.rules.cells_of(board, move)
        needs = self.rules.steps_to(self.rules.tap(board, tapped), aim)
        moved = [
            # Translators: a tile and the steps that it needs, as one item of a list.
            _("{tile} needs {number}", tile=cell_name(tile, board.size), number=needs[tile])
            for tile in crosses(board.size)[tapped]
        ]
        return sentence(in_series(moved))
