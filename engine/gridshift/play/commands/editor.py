"""The board editor. A draft is any grid; it becomes a board once its text parses."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from gridshift.errors import InputError
from gridshift.games import find_game
from gridshift.games.game import Game
from gridshift.games.grid import Grid
from gridshift.play.model.context import Context
from gridshift.play.model.ledger import Ledger
from gridshift.play.model.place import Place, with_query
from gridshift.play.values.scores import goal_label
from gridshift.play.views.picture import grid_picture
from gridshift.play.views.symbols import add_symbols
from gridshift.words import _, joined, sentence

if TYPE_CHECKING:
    from gridshift.play.contract.editor import (
        Draft,
        EditorAction,
        EditorAnswer,
        EditorReply,
        EditorState,
        EditorView,
    )

MOST_UNDOS = 100


@dataclass
class Editor:
    game: Game[Any]
    draft: Grid
    brush: int
    earlier: list[Draft] = field(default_factory=list)
    later: list[Draft] = field(default_factory=list)

    def change(self, draft: Grid) -> None:
        if draft != self.draft:
            self.earlier, self.later = [*self.earlier, _stored(self.draft)][-MOST_UNDOS:], []
            self.draft = draft

    def step(self, source: list[Draft], destination: list[Draft]) -> None:
        destination.append(_stored(self.draft))
        self.draft = _grid(source.pop())


def _stored(draft: Grid) -> Draft:
    return {"columns": draft.columns, "values": list(draft.values)}


def _grid(draft: Draft) -> Grid:
    return Grid(draft["columns"], tuple(draft["values"]))


def open_editor(context: Context, game: str, board: str | None, draft: str | None = None) -> EditorReply:
    chosen = find_game(game)
    if board:
        grid = chosen.rules.grid(chosen.rules.parse_board(board))
    else:
        grid = chosen.palette.parse_draft(draft) if draft else chosen.palette.blank(None)
    return reply(Editor(chosen, grid, _first_useful_brush(chosen, grid)))


def _first_useful_brush(game: Game[Any], draft: Grid) -> int:
    """Return the index of the first brush that changes a blank cell."""
    blank = game.palette.blank(None).values[0]
    for index, brush in enumerate(game.palette.brushes(draft)):
        with suppress(InputError):
            if game.palette.paint(blank, brush) != blank:
                return index
    return 0


def act(context: Context, state: EditorState, action: EditorAction) -> EditorReply:
    game = find_game(state["game"])
    editor = Editor(game, _grid(state), state["brush"], state.get("earlier", []), state.get("later", []))
    palette, draft, say = game.palette, editor.draft, ""
    match action["kind"]:
        case "brush":
            editor.brush = action["index"]
        case "press" if not 0 <= action["cell"] < len(draft.values):
            # A press can follow a change of size that is not drawn yet.
            raise InputError(_("That is not on the board."))
        case "press":
            values, cell = list(draft.values), action["cell"]
            values[cell] = palette.paint(values[cell], palette.brushes(draft)[editor.brush])
            editor.change(Grid(draft.columns, tuple(values)))
            say = sentence(grid_picture(game, editor.draft)["cells"][cell]["label"])
        case "blank":
            size = action.get("size")
            editor.change(palette.blank(size) if size else _emptied(game, draft))
            say = _("Blank board.")
        case "resize":
            editor.change(palette.resize(draft, action["step"]))
            say = sentence(palette.size_name(editor.draft) or "")
        case "type":
            editor.change(game.rules.grid(game.rules.parse_board(action["text"])))
            say = _("Board entered.")
        case "undo" if editor.earlier:
            editor.step(editor.earlier, editor.later)
            say = _("Undone.")
        case "redo" if editor.later:
            editor.step(editor.later, editor.earlier)
            say = _("Redone.")
        case "undo":
            raise InputError(_("There is nothing to undo."))
        case "redo":
            raise InputError(_("There is nothing to redo."))
        case "solve":
            answers = solve(Ledger(context, game, game.rules.format_grid(draft)))
            return {**reply(editor, answers), "say": joined(*(answer["text"] for answer in answers))}
        case "cancel":
            pass
        case _:
            raise InputError(_("That cannot be done in the editor."))
    return {**reply(editor), "say": say}


def _emptied(game: Game[Any], draft: Grid) -> Grid:
    return Grid(draft.columns, game.palette.blank(None).values[:1] * len(draft.values))


def solve(ledger: Ledger) -> list[EditorAnswer]:
    """Tell the optimum of each goal. Seeing the moves counts as help, so they are only linked to."""
    game = ledger.game
    answers: list[EditorAnswer] = []
    for goal, moves in ledger.prove().items():
        name = goal_label(game, goal)
        if moves is None:
            text = _("{goal} cannot win.", goal=name) if name else _("This board is unsolvable.")
        elif not moves:
            text = _("{goal} has already won.", goal=name) if name else _("This board is already solved.")
        elif name:
            text = game.ngettext(
                "{goal} can win in {count} <move>, and no fewer.",
                "{goal} can win in {count} <move>s, and no fewer.",
                len(moves),
                goal=name,
            )
        else:
            text = game.ngettext(
                "Solvable in {count} <move>, and no fewer.",
                "Solvable in {count} <move>s, and no fewer.",
                len(moves),
            )
        link = Place(game, ledger.board).review_link(best=goal) if moves else None
        answers.append({"goal": goal, "name": name, "text": text, "link": link})
    return answers


def reply(editor: Editor, answers: list[EditorAnswer] | None = None) -> EditorReply:
    game, draft, palette = editor.game, editor.draft, editor.game.palette
    text, brushes = game.rules.format_grid(draft), palette.brushes(draft)
    brush = editor.brush if 0 <= editor.brush < len(brushes) else 0
    place, problem = None, None
    try:
        place = Place(game, game.rules.format_board(game.rules.parse_board(text)))
    except InputError as error:
        problem = str(error)
    view: EditorView = {
        "picture": add_symbols(grid_picture(game, draft)),
        "text": text,
        "problem": problem,
        "place": place.to_json() if place else None,
        "link": place.link if place else None,
        "edit_link": place.edit_link if place else with_query(f"#/{game.id}/edit", draft=text),
        "brushes": [
            {"name": _(each.name), "sample": each.sample, "part": palette.brush_part(each)}
            for each in brushes
        ],
        "brush": brush,
        "sizes": [{"size": size, "name": game.dealer.size_name(size)} for size in game.dealer.sizes],
        "size_name": palette.size_name(draft),
        "text_key": _(palette.text_key),
        "is_blank": draft == _emptied(game, draft),
        "can_undo": bool(editor.earlier),
        "can_redo": bool(editor.later),
        "answers": answers,
    }
    state: EditorState = {
        "game": game.id,
        "columns": draft.columns,
        "values": list(draft.values),
        "brush": brush,
        "earlier": editor.earlier,
        "later": editor.later,
    }
    return {"view": view, "state": state}
