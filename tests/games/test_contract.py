"""What every registered game promises. A new game is tested here as soon as it has vectors."""

import re
from datetime import date

import pytest

from gridshift.errors import InputError, MalformedBoard, MalformedMove
from gridshift.games import GAMES, find_game
from gridshift.games.dealer import LEVELS
from gridshift.games.line import Line
from gridshift.games.narrator import Narrator
from gridshift.games.rng import Rng
from gridshift.games.rules import MAX_BOARD_BYTES, MAX_MOVES
from gridshift.games.search import finish
from tests.games.sampling import PHRASE, SENTENCES, legal_moves, presses, wander
from tests.known_answers import load_vectors, optima

RULING_OUT = [game.id for game in GAMES.values() if type(game.narrator).ruled_out is not Narrator.ruled_out]


@pytest.fixture(scope="module")
def boards(game):
    return [game.rules.parse_board(vector["board"]) for vector in load_vectors(game.id)]


@pytest.fixture(scope="module")
def won_line(game):
    """A daily board, played to a win by a shortest solution."""
    board = finish(game.daily(date(2027, 1, 4)))
    return Line(game, (board,)).play(*finish(game.search(board, game.rules.goals[0])))


def test_a_game_is_found_by_its_id_in_any_case(game):
    assert find_game(f" {game.id.upper()} ") is game
    with pytest.raises(InputError, match=game.id):
        find_game("chess")


def test_vectors_match_and_their_solutions_replay(game):
    for vector in load_vectors(game.id):
        solutions = finish(game.solve(game.rules.parse_board(vector["board"])))
        assert optima(solutions) == vector["optimal"], vector
        for goal, moves in solutions.items():
            assert moves is None or Line.parse(game, vector["board"], " ".join(moves)).won == goal


def test_board_text_round_trips(game):
    for vector in load_vectors(game.id):
        board = game.rules.parse_board(vector["board"])
        assert game.rules.format_board(board) == vector["board"]
        assert board in {game.rules.parse_board(vector["board"])}


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("/", " "),
        lambda text: text.replace("/", " / "),
        lambda text: text.replace("/", ", "),
        lambda text: text.replace("/", ";"),
        lambda text: text.replace("/", "|"),
        lambda text: text.replace("/", "\u00a0"),
        lambda text: text.replace("/", "\r\n\r\n") + "\r\n",
        lambda text: text.replace("/", "/\n"),
        lambda text: text.replace("/", "/\u200b").replace("-", "–"),
        lambda text: f'\ufeff"{text}"\n',
        lambda text: f" “{text}” ",
    ],
)
def test_a_board_is_read_as_people_type_it(game, boards, retype):
    assert game.rules.parse_board(retype(game.rules.format_board(boards[0]))) == boards[0]


@pytest.mark.parametrize("separator", [" ", ",", ", ", ";", "\r\n", "\u00a0", "\t"])
def test_a_code_is_read_as_people_type_it(game, won_line, separator):
    code = f"\ufeff'{separator.join(won_line.moves).swapcase()}{separator}'"
    assert game.rules.parse_moves(won_line.boards[0], code) == won_line.moves


def test_limits_are_exact(game, won_line):
    text, move = won_line.start_text, won_line.moves[0]
    board = game.rules.parse_board(text.ljust(MAX_BOARD_BYTES))
    with pytest.raises(MalformedBoard, match="4 KB"):
        game.rules.parse_board(text.ljust(MAX_BOARD_BYTES + 1))
    assert len(game.rules.parse_moves(board, f"{move} " * MAX_MOVES)) == MAX_MOVES
    with pytest.raises(MalformedMove, match="10,000"):
        game.rules.parse_moves(board, f"{move} " * (MAX_MOVES + 1))


def test_pressed_cells_make_a_canonical_move_and_back(game, boards):
    moves = list(presses(game, boards[0]))
    assert len({move for _, move in moves}) == len(moves)
    for pressed, move in moves:
        assert game.rules.cells_of(boards[0], move) == pressed
        assert game.rules.parse_moves(boards[0], move) == (move,)


def test_a_chain_ends_on_the_board_that_the_move_leaves(game, boards):
    for move in legal_moves(game, boards[0]):
        chain = game.rules.chain(boards[0], move)
        after = game.rules.grid(game.rules.play(boards[0], move))
        assert bool(chain) == game.has_chains
        assert all(after.values[cell] == value for cell, value in dict(chain).items())


def test_a_won_board_needs_no_move_and_allows_none(game, won_line):
    assert finish(game.search(won_line.board, won_line.won)) == ()
    assert won_line.won not in game.narrator.ruled_out(won_line.board)
    assert legal_moves(game, won_line.board) == []


def test_the_rest_of_a_shortest_solution_is_shortest(game, won_line):
    for played, board in enumerate(won_line.boards):
        assert len(finish(game.search(board, won_line.won))) == len(won_line.moves) - played


def test_a_search_yields_progress_and_can_be_dropped(game, won_line):
    board = won_line.boards[0]
    dropped = game.solve(board)
    next(dropped)
    dropped.close()
    steps = list(game.solve(board))
    assert min(steps) >= 0
    assert sum(steps) > 0
    assert len(finish(game.search(board, won_line.won))) == len(won_line.moves)


@pytest.mark.parametrize("level", LEVELS)
def test_deals_are_solvable_unsolved_and_repeatable(game, level):
    assert game.dealer.usual_size(level) in (game.dealer.sizes or [None])
    for size in (None, *game.dealer.sizes):
        board, again = (finish(game.dealer.practice(Rng("contract"), level, size)) for _ in range(2))
        assert board == again == game.rules.parse_board(game.rules.format_board(board))
        assert game.rules.won(board) is None
        assert all(finish(game.solve(board)).values())
        assert len(game.rules.grid(board).values) == len(
            game.palette.blank(size or game.dealer.usual_size(level)).values
        )


def test_narration_is_words_without_symbols(game, boards, won_line):
    narrator = game.narrator
    assert PHRASE.fullmatch(narrator.victory(won_line.won))
    for board in [*boards[:5], *won_line.boards[:-1]]:
        grid = game.rules.grid(board)
        names = [narrator.cell_name(cell, grid.columns) for cell in range(len(grid.values))]
        assert len(set(names)) == len(names)
        assert len(set(map(narrator.value, grid.values))) == len(set(grid.values))
        phrases = [*names, *map(narrator.value, grid.values)]
        sentences = [narrator.locate(grid, kind) for kind in narrator.kinds(grid)]
        for move in legal_moves(game, board):
            phrases.append(narrator.move(move))
            sentences += [narrator.outcome(board, move, full=full) for full in (False, True)]
            if game.rules.cells_per_move > 1:
                sentences.append(narrator.pick(board, game.rules.cells_of(board, move)[0]))
            assert narrator.trace(board, move)
        assert [phrase for phrase in phrases if not PHRASE.fullmatch(phrase)] == []
        assert [sentence for sentence in sentences if not SENTENCES.fullmatch(sentence)] == []


def test_every_cell_shows_a_kind_that_can_be_asked_after(game, boards):
    for grid in map(game.rules.grid, boards):
        kinds = game.narrator.kinds(grid)
        assert all(re.fullmatch("[a-z]+", kind) for kind in kinds)
        assert set(map(game.narrator.kind_of, grid.values)) <= {*kinds, None}


@pytest.mark.parametrize("game", RULING_OUT, indirect=True)
def test_a_goal_that_is_ruled_out_is_out_of_reach(game, boards):
    rng = Rng("ruled out")
    positions = {position for board in boards[-40:] for position in wander(game, board, rng, 20).boards}
    claims = [(board, *claim) for board in positions for claim in game.narrator.ruled_out(board).items()]
    assert len(claims) >= 10
    for board, goal, why in claims:
        assert finish(game.search(board, goal)) is None
        assert SENTENCES.fullmatch(why)


def test_whatever_a_move_is_called_can_be_typed_back(game, boards):
    board = max(boards, key=lambda board: len(game.rules.grid(board).values))
    moves = tuple(move for _, move in presses(game, board))
    names = [game.narrator.move(move) for move in moves]
    for move, name in zip(moves, names, strict=True):
        for typed in (name, name.upper(), f"Play {name}."):
            assert game.rules.parse_moves(board, typed) == (move,)
    assert game.rules.parse_moves(board, ", then ".join(names)) == moves


def test_the_brushes_can_paint_any_cell_of_a_dealt_board(game, won_line):
    blank = game.palette.blank(None)
    wanted = game.rules.grid(won_line.boards[0])
    brushes = game.palette.brushes(wanted)
    assert len({brush.name for brush in brushes}) == len(brushes)
    assert all(PHRASE.fullmatch(game.narrator.value(brush.sample)) for brush in brushes)
    painted, pending = set(), {blank.values[0]}
    while pending:
        painted.add(value := pending.pop())
        for brush in brushes:
            try:
                pending |= {game.palette.paint(value, brush)} - painted
            except InputError:
                continue
    assert set(wanted.values) <= painted
    assert game.rules.format_grid(blank).count(blank.values[0]) == len(blank.values)
