import pytest

from gridshift.errors import IllegalMove, InputError, MalformedBoard, MalformedMove
from gridshift.games.colour_sort import COLOUR_SORT, RULES
from gridshift.games.line import Line

BOARD = "abb/ccb/aa/accb/-"


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("1-5", "a/ccb/aa/accb/bb"),
        ("1-2", "ab/ccbb/aa/accb/-"),
        ("4-1", "abbb/ccb/aa/acc/-"),
        ("3-5", "abb/ccb/-/accb/aa"),
    ],
)
def test_a_move_takes_as_much_of_the_top_run_as_fits(move, after):
    assert RULES.format_board(Line.parse(COLOUR_SORT, BOARD, move).board) == after


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("5-1", "Stack 5 is empty."),
        ("1-1", "Stack 1 cannot go onto itself."),
        ("1-4", "Stack 4 is full."),
        ("1-3", "Stack 3 has red on top, not blue."),
    ],
)
def test_an_illegal_move_says_why(move, why):
    with pytest.raises(IllegalMove) as refusal:
        Line.parse(COLOUR_SORT, BOARD, move)
    assert str(refusal.value) == why


def test_a_colour_split_over_two_stacks_is_no_win():
    assert Line.parse(COLOUR_SORT, "-/aaaa/llll").won == "solved"
    assert Line.parse(COLOUR_SORT, "aa/aa/llll").won is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("aaaa//bbbb", "Stack 2 is missing"),
        ("aaaa/bbbb/", "Stack 3 is missing"),
        ("aaaa/bbbm", "Stack 2 holds 'm', which has 1 tile in all; a colour needs 4."),
        ("RRBB/BBRR/....", "Stack 3 holds '.'."),
        ("1122/2211/0000", "Stack 3 is '0000'. Write - alone for an empty stack."),
        ("/".join(letter * 4 for letter in "abcdefghijklm"), "The board has 13 colours; the most is 12."),
        ("aaa-/a", "Stack 1 holds '-'."),
        ("aaaab/bbb", "Stack 1 has 5 tiles; the most is 4."),
        ("aaaa/bbb/-", "Blue (b) has 3 tiles; a colour needs 4."),
        ("aaaa/aaaa", "Red (a) has 8 tiles; a colour needs 4."),
        ("aaaa" + "/-" * 14, "The board has 15 stacks; the most is 14."),
        ("-/-", "The board has no tiles."),
    ],
)
def test_a_malformed_board_is_told_where_and_why(text, message):
    with pytest.raises(MalformedBoard) as refusal:
        RULES.parse_board(text)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("BROO/BRBR/OBRO/-/-", "baff/baba/fbaf/-/-"),
        ("1112/2221/-", "aaab/bbba/-"),
        ("1,1,1,2/2,2,2,1/-", "aaab/bbba/-"),
        ("1 1 1 2\n2 2 2 1\n-", "aaab/bbba/-"),
        ("a,a,a,b;b,b,b,a;-", "aaab/bbba/-"),
        ("B R O O / B R B R / O B R O / - / -", "baff/baba/fbaf/-/-"),
        ("1,1,1,1,-", "a/a/a/a/-"),
        ("a a/a a", "a/a/a/a"),
        ("0001/1110/-", "aaab/bbba/-"),
        ("🟩🟩🟥🟥/🟥🟥🟩🟩/-", "ddaa/aadd/-"),
        ("❤️❤️🔴🔴/🔴🔴❤️❤️/-", "aabb/bbaa/-"),
        ("GGgy/YYYG/-", "dddc/cccd/-"),
        ("cccc/mmmm", "cccc/aaaa"),
        ("GGGB/BBBG/-", "gggb/bbbg/-"),
    ],
)
def test_any_symbol_is_a_colour_unless_all_are_our_own_letters(text, board):
    assert RULES.format_board(RULES.parse_board(text)) == board


@pytest.mark.parametrize(
    "code",
    [
        *["1-14", "1–14", "1\u00a0-\u00a014", "1>14", "1->14", "1→14", "1 TO 14", "from 1 to 14"],
        *[
            "move 1 to 14",
            "Stack 1 to stack 14",
            "from stack 1 onto stack 14",
            COLOUR_SORT.narrator.move("1-14"),
        ],
    ],
)
def test_ways_to_write_a_move(code):
    assert RULES.parse_moves(("",) * 14, f"{code} 2-3") == ("1-14", "2-3")


@pytest.mark.parametrize(
    ("code", "cause"),
    [("1-15", "1 to 14"), ("0-1", "1 to 14"), ("1-12-3", "space"), ("1-2-3", "space"), ("1 2", "like 1-4")],
)
def test_malformed_moves(code, cause):
    with pytest.raises(MalformedMove, match=f"^Move 2 .*{cause}"):
        RULES.parse_moves(("",) * 14, f"2-3 {code}")


def test_more_than_seven_stacks_stand_in_two_rows():
    columns = [COLOUR_SORT.palette.blank(size).columns for size in COLOUR_SORT.dealer.sizes]
    assert columns == [5, 6, 7, 4, 5, 5, 6, 6, 7, 7]


def test_brushes_add_and_remove_one_tile():
    palette = COLOUR_SORT.palette
    red, blue, *_, remove = palette.brushes(palette.blank(None))
    assert [palette.paint("-", red), palette.paint("a", blue)] == ["a", "ab"]
    assert [palette.paint("ab", remove), palette.paint("a", remove)] == ["a", "-"]
    with pytest.raises(InputError, match="full"):
        palette.paint("abab", red)
    with pytest.raises(InputError, match="empty"):
        palette.paint("-", remove)


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("pk lb pk lb/lb pk lb pk/-/-", "ghgh/hghg/-/-"),
        ("PK,LB,PK,LB\nLB,PK,LB,PK\n- - - -", "ghgh/hghg/-"),
        ("pk,lb,pk,lb lb,pk,lb,pk - -", "ghgh/hghg/-/-"),
        ("lb dg lb dg/dg lb dg lb/-", "hdhd/dhdh/-"),
        ("red blue red blue, blue red blue red, -", "abab/baba/-"),
        ("10 11 10 11/11 10 11 10/-", "abab/baba/-"),
        ('[["red","blue","red","blue"],["blue","red","blue","red"],[],[]]', "abab/baba/-/-"),
        ("[['Gray', 'Gray', 'Gray', 'sky'], ['sky', 'sky', 'sky', 'Gray'], []]", "llla/aaal/-"),
        ("[[0,0,0,10],[10,10,null,null],[0,10]]", "aaab/bb/ab"),
        ('["aaab", "bbba", "", "-"]', "aaab/bbba/-/-"),
        ("ｃｃｃｄ／ｄｄｄｃ／－", "cccd/dddc/-"),
        ("ab ab/ab ab/-", "ab/ab/ab/ab/-"),
        ("ab ab/ab ba -", "ab/ab/ab/ba/-"),
        ("BR,BR/BR,BR/-", "ba/ba/ba/ba/-"),
        ("red red/red red", "aa/aa"),
        ("acca abcb/cabb - -", "acca/abcb/cabb/-/-"),
    ],
)
def test_tiles_may_be_words_or_items_of_a_list(text, board):
    assert RULES.format_board(RULES.parse_board(text)) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ab cd ab cd/cd ab cd ab/-", "ambiguous. If each word is a tile, write abab/baba/-. If each"),
        ("a b a b/b a b a/-", "is a stack, write a/b/a/b/b/a/b/a/-."),
        ("red blue red blue/blue red blue rde/-", "Stack 2 holds 'rde', which has 1 tile"),
        ("pk lb pk lb//lb pk lb pk", "there is a slash too many"),
        ("[[1,2,1,0],[2,1,2,0],[1,2,0,0]]", "If 0 stands for no tile"),
        ("[[1,null,1,1],[1]]", "Stack 1 holds ''"),
        ("[[1,1,1,1],[]", "not valid JSON, at character 14"),
        ("[[1,1,1,1],[[]]]", "Item 2 of the board is not a list"),
    ],
)
def test_named_tiles_that_could_be_misread_are_refused(text, message):
    with pytest.raises(MalformedBoard) as refusal:
        RULES.parse_board(text)
    assert message in str(refusal.value)
