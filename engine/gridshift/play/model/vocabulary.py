"""All that a player can type besides moves, as one table from phrases to ids.

The phrases of each id are one message of the catalogue. They are accepted in the language in use, and always
in English. A game adds its kinds, goals and modes in its `Terms`, and its questions in its narrator.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from gridshift.games import GAMES
from gridshift.games.game import Game
from gridshift.games.grid import ROW_LETTERS, Grid, cell_name
from gridshift.games.narrator import Question
from gridshift.play.values.dictation import numbers, with_cell_names, with_last_symbol
from gridshift.play.values.phrases import (
    Words,
    after_opening,
    as_text,
    before_ending,
    replaced,
    split,
    without,
)
from gridshift.words import N_, is_translating, translate_typed, typed_words


class Command(NamedTuple):
    id: str
    """The kind of action that it sends."""
    key: str
    """The board's key for it, which may also be typed alone."""
    words: tuple[str, ...]
    padding: tuple[str, ...] = ()
    """Words that may go with the command, and add nothing to its meaning."""


# Translators: words that may go with "undo", "redo", "next" or "previous".
ONE_STEP = typed_words("last, again, once, step, click, tap, go, did, back, latest, most recent, mistake")
# Translators: words that may go with "back", and do not say how far.
GO = typed_words("go, again")
RESET = typed_words("reset, restart, start, start over, try again, reset position, start at the start")
# Translators: words that may go with "reset".
WHOLE_BOARD = typed_words(
    "board, game, puzzle, level, grid, all, everything, attempt, new attempt, anew, and, "
    "again, afresh, fresh, back, to, from, scratch, beginning, at beginning"
)
# Translators: words that may go with "switch".
OTHER_WAY = typed_words("to, direction, directions, rotation, mode, back, again, other, way, around")

COMMANDS = (
    Command("undo", "u", typed_words("undo, undo previous, take back"), ONE_STEP),
    Command("redo", "y", typed_words("redo"), ONE_STEP),
    Command("reset", "", RESET, WHOLE_BOARD),
    Command("switch", "x", typed_words("switch"), OTHER_WAY),
    Command("hint", "h", typed_words("hint"), typed_words("give, a, again, another, next, more, to, board")),
    Command("check", "v", typed_words("on track, check"), typed_words("still, moves, again")),
    Command("more_openings", "", typed_words("more openings, next openings, other openings")),
    Command("opening", "", typed_words("opening"), typed_words("play, take, try, number")),
    Command("pattern", "", typed_words("pattern, patterns"), typed_words("quiet, next, show")),
    Command("choose_goal", "", typed_words("try, goal"), typed_words("to, instead")),
    Command("preview", "p", typed_words("preview"), typed_words("mode, toggle, switch, again")),
    Command("note", "j", typed_words("note")),
    Command("aim", "", typed_words("aim, aim at, aim to")),
    Command(
        "cancel", "", typed_words("cancel, put back"), typed_words("selection, selected, choice, pick, last")
    ),
    Command("forward", "", typed_words("next, forward"), ONE_STEP),
    Command("previous", "", typed_words("previous"), ONE_STEP),
    Command("back", "", typed_words("back, back to last opening"), GO),
)

ABOUT_AXES = (
    Question("row", N_("Row"), "r", typed_words("row")),
    Question("column", N_("Column"), "c", typed_words("column, col")),
    Question("neighbours", N_("Neighbours"), "n", typed_words("neighbours, neighbors")),
)
ABOUT_CELLS = (
    Question("cell", N_("This cell"), "d", typed_words("cell, at, describe")),
    Question("board", N_("Whole board"), "b", typed_words("board")),
    Question("count", N_("Totals"), "k", typed_words("count, counts, totals, total")),
    Question("where", N_("Where this kind is"), "w", typed_words("where, find")),
)
ABOUT_PLAY = (
    Question("last", N_("Last move"), "l", typed_words("last")),
    Question("moves", N_("Moves so far"), "m", typed_words("moves")),
    Question("scores", N_("Scores"), "s", typed_words("scores, score")),
    Question("repeat", N_("Repeat the hint"), "z", typed_words("repeat, say again")),
)
DIRECTION = Question("direction", N_("Turn direction"), "t", typed_words("direction"))
HELD = Question("held", N_("What is chosen"), "i", typed_words("held, holding, chosen"))
NOTES = Question("notes", N_("Your notes"), "q", typed_words("notes, aim"))
ABOUT_TOOLS = (
    Question("openings", N_("Biggest openings"), "o", typed_words("openings, opening, biggest openings")),
    Question("waypoint", N_("Waypoint"), "", typed_words("waypoint")),
    Question("lookup", N_("Table"), "", typed_words("table")),
)
"""A board has each of these only while its picture holds the answer."""
QUESTIONS = (*ABOUT_AXES, *ABOUT_CELLS, *ABOUT_PLAY, DIRECTION, HELD, NOTES, *ABOUT_TOOLS)

# Translators: asks for the list of keys.
KEYS = typed_words("keys, help")
# Translators: goes with "preview" or "aim", to switch it on or off.
SETTINGS = {"on": typed_words("on"), "off": typed_words("off, none, nothing")}
# Translators: goes with "undo", to ask for more than one move.
SEVERAL = typed_words("all, everything, twice")
# Translators: goes with a cell's name, to press that cell.
PRESS = typed_words("tap, click, press, play, choose, pick up, turn, rotate, toggle")
# Translators: goes with moves, as in "pour from 1 to 4, and then from 2 onto 3".
AROUND_MOVES = typed_words("and, then, pour, from, to, onto, on")
# Translators: those of the words around moves that mark where tiles go. # stands for the stack's number.
DESTINATION = typed_words("to #, onto #, on #")
# Translators: begins or ends a question. Text with one of these never changes the board.
ASKING = typed_words("what, what's, is, are, am")
# Translators: names one move. With it, "reset" is not understood, since that would clear every move.
A_MOVE = typed_words("move, turn")
# Translators: small words that are ignored wherever they stand.
FILLERS = typed_words(
    "the, this, that, it, whole, of, move, over, turn, my, me, i, for, in, with, now, please"
)


def _spellings(typed: tuple[str, ...]) -> list[Words]:
    return [words for phrase in (*translate_typed(typed), *typed) if (words := split(phrase))]


def _is_english_command(words: Words) -> bool:
    """Whether the words are a command and its padding, as in `undo once`, which ends in Spanish for 11."""
    return any(words[:-1] in map(split, each.words) and words[-1] in each.padding for each in COMMANDS)


class Vocabulary:
    """Reads typed words about one board, in the language in use."""

    def __init__(self, game: Game[Any], grid: Grid) -> None:
        self.game, self.grid = game, grid

    @cached_property
    def questions(self) -> dict[str, tuple[str, list[Words]]]:
        """The key and the phrases of each question, by id."""
        found = {each.id: (each.key, self.phrases(each.words)) for each in self.every_question}
        # Players do not keep the games' names for a cell apart.
        for game in GAMES.values():
            found["cell"][1].extend(self.phrases(game.terms.cell_nouns))
        return found

    @property
    def every_question(self) -> tuple[Question, ...]:
        return (*QUESTIONS, *self.game.narrator.questions, *self.game.narrator.aim_questions)

    @cached_property
    def _meaningful(self) -> set[Words]:
        meanings = [each.words for each in COMMANDS] + [each.words for each in self.every_question]
        meanings += [KEYS, *SETTINGS.values(), *self.game.terms.typed.values()]
        return {phrase for typed in meanings for phrase in _spellings(typed)}

    @cached_property
    def _fillers(self) -> set[Words]:
        """A small word of one language is kept if it means something in the other, or is a row's letter."""
        return {*_spellings(FILLERS), *_spellings(ASKING)} - self._meaningful - {*map(split, ROW_LETTERS)}

    def read(self, text: str) -> Words:
        """Return the words of the text, without the small ones."""
        words = self._split(text)
        ends_with_phrase = before_ending(words, self._meaningful) is not None or _is_english_command(words)
        return without(words if ends_with_phrase else with_last_symbol(words), self._fillers)

    def _split(self, text: str) -> Words:
        return with_cell_names(split(text)) if self.game.has_axes else split(text)

    def as_code(self, text: str) -> str:
        """Return the code for moves that are worded in another language, and other text as it is."""
        if not is_translating():
            return text
        terms = self.game.terms
        padding = (PRESS, AROUND_MOVES, FILLERS, terms.cell_nouns, terms.cell_prefixes)
        meanings: dict[Words, Words] = {phrase: () for typed in padding for phrase in _spellings(typed)}
        # French would drop the `l` of `l A1` as its article.
        meanings |= {(letter,): (letter,) for letter in terms.code_letters}
        meanings |= {phrase: (own,) for own, typed in terms.typed.items() for phrase in _spellings(typed)}
        cells = range(len(self.grid.values)) if self.game.has_axes else ()
        names = [cell_name(cell, self.grid.columns) for cell in cells]
        meanings |= numbers() | {split(name): (name,) for name in names}
        words = replaced(self._split(text), meanings)
        if not names and self._is_out_of_order(text, meanings):
            return text
        places = [word for word in words if word not in terms.typed]
        if not places or not all(word in names or (word.isdecimal() and not names) for word in places):
            return text
        return re.sub(r"\b(\d+) (\d+)\b", r"\1-\2", as_text(words))

    def _is_out_of_order(self, text: str, meanings: Mapping[Words, Words]) -> bool:
        """Whether the numbers are not a source and then a destination: `to 3 from 1`, `one tile to 4`."""
        nouns = dict.fromkeys(_spellings(self.game.terms.cell_nouns), ("noun",))
        if re.search(r"\d noun", " ".join(replaced(split(text), numbers() | nouns))):
            return True
        marks: dict[Words, Words] = dict.fromkeys(_spellings(PRESS), ("press",))
        for phrase in _spellings(DESTINATION):
            marks[without(phrase, [("#",)])] = ("after",) if phrase[0] == "#" else ("before",)
        # The `on` of `tap on 1` marks no destination.
        words = without(replaced(split(text), {**meanings, **marks}), [("press", "before"), ("press",)])
        stacks = re.findall(r"(before )?\d+( after)?", " ".join(words))
        is_marked = [any(marks_around) for marks_around in stacks]
        return any(first > second for first, second in zip(is_marked[::2], is_marked[1::2], strict=False))

    def phrases(self, typed: tuple[str, ...]) -> list[Words]:
        """Return the phrases of a `typed_words` as `read` would, in the language in use and in English."""
        return [words for phrase in _spellings(typed) if (words := without(phrase, self._fillers))]

    def is_question(self, text: str) -> bool:
        words, markers = split(text), _spellings(ASKING)
        return after_opening(words, markers) is not None or before_ending(words, markers) is not None

    def names_a_move(self, text: str) -> bool:
        return without(split(text), _spellings(A_MOVE)) != split(text)

    def own_phrases(self, own_id: str) -> list[Words]:
        """Return the phrases for one of the game's kinds, goals or modes."""
        return self.phrases(self.game.terms.typed.get(own_id, (own_id, f"{own_id}s")))

    def named(self, words: Words, own_ids: Iterable[str]) -> str | None:
        """Return the kind, goal or mode that all the words together name."""
        return next((own_id for own_id in own_ids if words in self.own_phrases(own_id)), None)

    def chosen(self, words: Words, choices: Mapping[str, tuple[str, ...]]) -> str | None:
        return next((choice for choice, typed in choices.items() if words in self.phrases(typed)), None)

    def cell(self, words: Words) -> int | None:
        """Return the cell that all the words together name: `b 2`, or its number if the board has no rows."""
        cells, columns = range(len(self.grid.values)), self.grid.columns
        codes = [split(cell_name(cell, columns) if self.game.has_axes else str(cell + 1)) for cell in cells]
        code = without(words, _spellings(self.game.terms.cell_prefixes))
        return codes.index(code) if code in codes else None

    def pressed_cell(self, text: str) -> int | None:
        """Return the cell that the text asks to press, if it names one cell and no more."""
        return self.cell(without(split(text), _spellings(PRESS)))
