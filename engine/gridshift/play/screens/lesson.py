"""The live boards of the how-to pages and the guide: the real rules, with nothing saved or scored."""

from gridshift.games import find_game
from gridshift.games.line import Line
from gridshift.play.context import Context
from gridshift.play.hand import Gesture, Hand, interpret
from gridshift.play.picture import line_picture, motion, tell_count, tell_moves
from gridshift.play.saves.fields import Json


def open_lesson(context: Context, game: str, board: str, example: str) -> Json:
    state = {"game": game, "board": board, "example": example, "code": "", "mode": 0, "held": None}
    return reply(state, Line.parse(find_game(game), board), Hand())


def act(context: Context, state: Json, action: Json) -> Json:
    line = Line.parse(find_game(state["game"]), state["board"], state["code"])
    hand = Hand(state["mode"], state["held"])
    match action["kind"]:
        case "reset":
            return {**reply(state, line.first(0), Hand(hand.mode)), "say": "Reset."}
        case "undo" if line.game.aided and line.moves:
            line = line.first(len(line.moves) - 1)
            return {**reply(state, line, Hand(hand.mode)), "say": f"Undone. {tell_count(line)}"}
        case "example":
            # One move a press. Off the example's path or past its end, it begins again.
            example = Line.parse(line.game, state["board"], state["example"])
            if len(line.moves) >= len(example.moves) or example.moves[: len(line.moves)] != line.moves:
                line = line.first(0)
            move = example.moves[len(line.moves)]
            gesture = Gesture(Hand(mode_of(line, move)), (move,))
        case _:
            gesture = interpret(line, hand, action)
    if not gesture.moves:
        return {**reply(state, line, gesture.hand), "say": gesture.say, "refused": gesture.refused}
    line = line.play(*gesture.moves)
    say = f"{tell_moves(line, len(gesture.moves), full=context.settings.full_speech)} {tell_count(line)}"
    return {**reply(state, line, gesture.hand), "say": say, "motion": motion(line)}


def mode_of(line: Line, move: str) -> int:
    """Where the switch stands when a plain press makes this move."""
    rules = line.game.rules
    cells = rules.cells_of(line.board, move)
    return next(
        (mode for mode in range(len(rules.modes)) if rules.move_from(line.board, cells, mode) == move), 0
    )


def reply(state: Json, line: Line, hand: Hand) -> Json:
    example = line.game.rules.parse_moves(line.board, state["example"])
    played = len(line.moves)
    picture = line_picture(line, hand)
    picture["answers"]["scores"] = tell_count(line)
    view = {
        "picture": picture,
        "count": tell_count(line).removesuffix("."),
        "trace": line.game.narrator.trace(line.boards[-2], line.moves[-1]) if played else None,
        "example_length": len(example),
        "example_played": played if played < len(example) and example[:played] == line.moves else 0,
    }
    return {"view": view, "state": {**state, "code": line.code, "mode": hand.mode, "held": hand.held}}
