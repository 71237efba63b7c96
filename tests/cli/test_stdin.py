import pytest

BOARDS = ["001/100/010", "010/111/010"]


def solve(run, stdin):
    result = run("solve", "light-grid", "--json", stdin=stdin)
    return result.status, [record["board"] for record in result.records], result.err


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", name) for name in ("utf-8", "cp1252", "utf-16-le", "utf-16-be")),
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_ending(run, mark, encoding, newline):
    text = mark + newline.join(["001\u00a0100\u00a0010", "", " \t", "“010/111/010”"])
    assert solve(run, text.encode(encoding)) == (0, BOARDS, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"001/100", "2 rows"),
        (b"\x81\xff\xfe\x00", "column 1"),
        (b"0" * 100_000, "4 KB"),
        (b" " * 5000 + b"001/100/010", "4 KB"),
        (b"001/100/010".ljust(4097), "4 KB"),
    ],
    ids=["short", "binary", "huge", "indented", "one over"],
)
def test_a_bad_line_is_named_once_and_the_rest_are_answered(run, line, cause):
    status, boards, err = solve(run, b"001/100/010".ljust(4096) + b"\n\n" + line + b"\n010/111/010\n")
    assert (status, boards, err.count("\n")) == (2, BOARDS, 1)
    assert err.startswith("gridshift: Line 3: ")
    assert cause in err


def test_utf_16_cut_short_is_refused_and_not_misread(run):
    status, boards, err = solve(run, "\n".join(BOARDS).encode("utf-16")[:-1])
    assert (status, boards) == (2, BOARDS[:1])
    assert "Line 2: Row 3, column 3" in err
