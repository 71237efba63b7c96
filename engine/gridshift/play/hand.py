"""From a press, a key or typed text to moves: the same on every live board."""

from dataclasses import dataclass, replace

from gridshift.errors import IllegalMove, InputError, MalformedMove
from gridshift.games.game import Moves
from gridshift.games.line import Line
from gridshift.play.saves.fields import Json
from gridshift.play.scores import sentence


@dataclass(frozen=True)
class Hand:
    """What decides the meaning of the next press."""

    mode: int = 0
    held: int | None = None
    """The first cell of a move that takes two."""


@dataclass(frozen=True)
class Gesture:
    """What an action came to: legal moves, or else a sentence."""

    hand: Hand
    moves: Moves = ()
    say: str = ""
    refused: bool = False


def interpret(line: Line, hand: Hand, action: Json) -> Gesture:
    """Read a `press`, `type`, `switch` or `cancel` action."""
    rules = line.game.rules
    empty = replace(hand, held=None)
    try:
        match action["kind"]:
            case "press":
                gesture = press(line, hand, action["cell"], other_way=action.get("other_way", False))
            case "type":
                gesture = typed(line, hand, action["text"])
            case "switch" if rules.modes:
                mode = (hand.mode + 1) % len(rules.modes)
                gesture = Gesture(replace(hand, mode=mode), say=sentence(rules.modes[mode]))
            case "cancel":
                gesture = Gesture(empty, say="" if hand.held is None else "Put back.")
            case _:
                raise InputError(f"There is no {action['kind']} here.")
        line.play(*gesture.moves)
    except IllegalMove as error:
        return Gesture(empty, say=str(error), refused=True)
    return gesture


def press(line: Line, hand: Hand, cell: int, *, other_way: bool) -> Gesture:
    game, empty = line.game, replace(hand, held=None)
    if not 0 <= cell < len(game.rules.grid(line.board).values):
        raise IllegalMove("That is not on the board.")
    if line.won:
        raise IllegalMove("The board is already won.")
    if cell == hand.held:
        return Gesture(empty, say="Put back.")
    cells = (cell,) if hand.held is None else (hand.held, cell)
    if len(cells) < game.rules.cells_per_move:
        return Gesture(replace(hand, held=cell), say=game.narrator.pick(line.board, cell))
    mode = (hand.mode + other_way) % (len(game.rules.modes) or 1)
    return Gesture(empty, (game.rules.move_from(line.board, cells, mode),))


def typed(line: Line, hand: Hand, text: str) -> Gesture:
    """A code, or one cell's name, which is pressed. Raises MalformedMove."""
    grid = line.game.rules.grid(line.board)
    names = [line.game.narrator.cell_name(cell, grid.columns).lower() for cell in range(len(grid.values))]
    name = " ".join(text.lower().split())
    if name in names:
        return press(line, hand, names.index(name), other_way=False)
    moves = line.game.rules.parse_moves(line.board, text)
    if not moves:
        raise MalformedMove("Type a move or a question.")
    return Gesture(replace(hand, held=None), moves)
