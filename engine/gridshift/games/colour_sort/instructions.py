"""What a hint may tell the player to do. An instruction's sentence and its test use the same facts."""

from collections.abc import Iterator
from string import Formatter
from typing import NamedTuple

from gridshift.games.clues import Clue
from gridshift.games.coach import Reason
from gridshift.games.colour_sort.rules import Stacks, stacks_of, tiles_moved
from gridshift.games.colour_sort.solver import pours
from gridshift.games.colour_sort.tiles import colour_name
from gridshift.words import N_, _


class Facts(NamedTuple):
    """What a player can see of one legal move without searching."""

    colour: str
    """The letter of the colour that moves."""
    source: int
    destination: int
    """Stacks are numbered from 1, as in a sentence."""
    under: str | None
    """The letter of the other colour that the move uncovers, if any."""
    joins: bool
    """Whether the tiles land on their own colour, and not in an empty stack."""
    empties: bool
    splits: bool
    frees: bool
    """Whether the source's new top can then move onto its own colour."""


class Instruction(NamedTuple):
    """A move fits if it has the `fixed` facts, and equals the hinted move in each fact that is named."""

    message: str
    fixed: dict[str, bool]

    @property
    def named_facts(self) -> set[str]:
        return {name for _text, name, *_format in Formatter().parse(self.message) if name}


JOINS, STARTS = {"joins": True}, {"joins": False}
EMPTIES = {"joins": True, "empties": True}
INSTRUCTIONS = (
    Instruction(N_("Empty a stack by moving its {colour} onto more {colour}."), EMPTIES),
    Instruction(N_("Empty a stack by adding its {colour} to stack {destination}."), EMPTIES),
    Instruction(N_("Empty stack {source} by moving its {colour} onto more {colour}."), EMPTIES),
    Instruction(N_("Move only a part of a block of {colour}."), {"splits": True}),
    Instruction(N_("Move only a part of the {colour} block on stack {source}."), {"splits": True}),
    Instruction(N_("Add more {colour} to stack {destination}."), JOINS),
    Instruction(N_("Add a whole block of {colour} to stack {destination}."), JOINS | {"splits": False}),
    # Translators: {under} is a colour too.
    Instruction(N_("Uncover {under} by moving {colour} onto more {colour}."), JOINS),
    Instruction(N_("Uncover {under} by adding {colour} to stack {destination}."), JOINS),
    Instruction(N_("Move the {colour} on stack {source} onto more {colour}."), JOINS),
    Instruction(
        N_("Move the whole {colour} block on stack {source} onto more {colour}."), JOINS | {"splits": False}
    ),
    Instruction(N_("Move {colour} into an empty stack."), STARTS),
    Instruction(
        N_("Move {colour} into an empty stack, to uncover {under} that can then join more {under}."),
        STARTS | {"frees": True},
    ),
    Instruction(N_("Uncover {under} by moving {colour} into an empty stack."), STARTS),
    Instruction(N_("Give an empty stack to the {colour} on stack {source}."), STARTS),
)
"""Among those that suit a move, the instructions that leave the player the most to find come first."""


def facts_of_moves(board: Stacks) -> dict[str, Facts]:
    """Return the facts of every legal move."""
    found = {}
    for move, after in pours(board):
        source, destination = stacks_of(move)
        letter, rest = board[source][-1], after[source]
        splits = rest[-1:] == letter
        found[move] = Facts(
            colour=letter,
            source=source + 1,
            destination=destination + 1,
            under=rest[-1] if rest and not splits else None,
            joins=bool(board[destination]),
            empties=not rest,
            splits=splits,
            frees=any(stack and tiles_moved(rest, stack) for at, stack in enumerate(after) if at != source),
        )
    return found


def instructions_for(move: str, facts: dict[str, Facts], *, uncover_first: bool) -> Iterator[Clue]:
    """Yield each instruction that is true of `move`, as a clue."""
    own = facts[move]._asdict()
    for instruction in sorted(
        INSTRUCTIONS, key=lambda each: uncover_first and "under" not in each.named_facts
    ):
        values = {name: own[name] for name in instruction.named_facts}
        if None not in values.values() and instruction.fixed.items() <= own.items():
            wanted = (values | instruction.fixed).items()
            fits = {other for other, seen in facts.items() if wanted <= seen._asdict().items()}
            cells = tuple(values[name] - 1 for name in ("source", "destination") if name in values)
            values |= {name: colour_name(values[name]) for name in ("colour", "under") if name in values}
            yield Clue(Reason(None, _(instruction.message, **values), cells), fits.__contains__)
