"""Reads a hint's English as a literal-minded player would. It shares no code with the coach."""

import re

from gridshift.games.colour_sort.rules import COLOURS
from tests.games.colour_sort.plain import legal

COLOUR = f"({'|'.join(COLOURS.values())})"


def top(stack):
    return COLOURS.get(stack[-1:])


def moves_that_obey(text, board, best):
    """Check the hint's first sentence against the board, and return the legal moves that obey its second."""
    observation, instruction = text.removesuffix(".").split(". ")
    assert _is_true(observation, board, best), (board, text)
    return moves_that_follow(instruction, board)


def moves_that_follow(instruction, board):
    instruction = instruction.removesuffix(".")
    return {move for move, after in legal(board) if _obeys(instruction, board, *move, after)}


def _obeys(instruction, board, source, destination, after):
    moved, left, onto = top(board[source]), top(after[source]), top(board[destination])
    can_join = any(start == source and after[end] for (start, end), _ in legal(after))
    phrases = {
        r"Empty a stack": lambda: left is None,
        r"Empty stack (\d+)": lambda number: left is None and int(number) == source + 1,
        rf"(?:Uncover|to uncover) {COLOUR}": lambda colour: left == colour != moved,
        rf"that can then join more {COLOUR}": lambda colour: left == colour and can_join,
        rf"Move only a part of (?:a block of|the) {COLOUR}(?: block)?": lambda colour: (
            moved == left == colour
        ),
        rf"(?:Add a whole block of|Move the whole) {COLOUR}(?: block)?": lambda colour: (
            moved == colour != left
        ),
        rf"(?:Add|Move|by adding|by moving)(?: its| more| the)? {COLOUR}": lambda colour: moved == colour,
        rf"Give an empty stack to the {COLOUR}": lambda colour: moved == colour and onto is None,
        rf"onto more {COLOUR}": lambda colour: onto == colour,
        r"into an empty stack,?": lambda: onto is None,
        r"to stack (\d+)": lambda number: int(number) == destination + 1,
        r"on stack (\d+)": lambda number: int(number) == source + 1,
    }
    verdicts = []
    for pattern, holds in phrases.items():
        if found := re.search(pattern, instruction):
            verdicts.append(holds(*found.groups()))
            instruction = instruction.replace(found[0], "")
    assert not instruction.strip(), f"Not understood: {instruction}"
    return all(verdicts)


def _is_true(observation, board, best):
    stacks = [int(number) - 1 for number in re.findall(r"\d+", observation)]
    colour = next(iter(re.findall(rf"\b{COLOUR}\b", observation.lower())), None)
    homes = [at for at, stack in enumerate(board) if top(stack[:1]) == colour]
    on_top = all(top(board[at]) == colour for at in stacks)
    joins = {move for move, _ in legal(board) if set(move) == set(stacks)}
    into_empty = {move for move, _ in legal(board) if not board[move[1]]}
    claims = {
        "holds only": lambda: on_top and len(set(board[stacks[0]])) == 1,
        "must move later": lambda: on_top and len(set(board[stacks[0]])) > 1,
        "but needs only one": lambda: homes == stacks and len(homes) > 1,
        "No stack has": lambda: not homes,
        "only one way is shortest": lambda: on_top and len(joins) == 2 and len(joins & best) == 1,
        "would lose the shortest way": lambda: on_top and joins and not joins & best,
        "It matters which": lambda: into_empty & best and into_empty - best,
        "the only stack with": lambda: len(homes) == 1,
        "takes an extra move": lambda: best,
    }
    return next(holds for words, holds in claims.items() if words in observation)()
