"""Any text gets an answer or a one-line refusal."""

from hypothesis import given, settings
from hypothesis import strategies as st

from gridshift.errors import IllegalMove, MalformedBoard, MalformedMove
from gridshift.games.line import Line
from gridshift.games.search import finish
from tests.known_answers import load_vectors

# Among them digits that are not ASCII, letters whose case changes their length, and half a surrogate pair.
AWKWARD = [*"/-  \n\r\t,;\"'0149aAlLrRBWuv^<>→²٣ßİ\u212a\x00\x1b\x85\u2028\ufeff\ud800", "9" * 5000, "to"]
NOISE = st.text(max_size=20) | st.lists(st.sampled_from(AWKWARD), max_size=3).map("".join)


@st.composite
def damaged(draw, text):
    """A valid text with a few stretches replaced, which gets further into a parser than noise does."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(NOISE) + text[start + draw(st.integers(0, 3)) :]
    return text


def assert_fit_to_show(error):
    message = str(error)
    assert message.isprintable()
    assert message.endswith(".")
    assert len(message) < 350


def test_any_board_text(game):
    @settings(max_examples=400)
    @given(NOISE | damaged(load_vectors(game.id)[0]["board"]))
    def check(text):
        try:
            board = game.rules.parse_board(text)
        except MalformedBoard as error:
            assert_fit_to_show(error)
        else:
            canonical = game.rules.format_board(board)
            assert canonical.isascii()
            assert game.rules.parse_board(canonical) == board

    check()


def test_any_code(game):
    text = load_vectors(game.id)[0]["board"]
    code = " ".join(finish(game.search(game.rules.parse_board(text), game.rules.goals[0])))

    @settings(max_examples=400)
    @given(NOISE | damaged(code))
    def check(typed):
        try:
            line = Line.parse(game, text, typed)
        except (MalformedMove, IllegalMove) as error:
            assert_fit_to_show(error)
        else:
            assert line.code.isascii()
            assert Line.parse(game, text, line.code) == line

    check()
