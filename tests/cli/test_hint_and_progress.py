import re
import sys

import pytest

from gridshift.cli import output

LEVEL_38 = "ccca/bbda/ca/dd/dabb"


def test_a_hint_is_readable(run):
    assert run("hint", "colour-sort", LEVEL_38).out.splitlines()[-5:-1] == [
        "Optimal: 8 moves",
        "Let a match wait: Joining the red on stacks 1 and 3 now would lose the shortest way. "
        "Uncover green by moving red onto more red.",
        "Moves that fit: 2-3",
        "Play: 2-3",
    ]


def test_hint_reads_and_refuses_boards_as_solve_does(run):
    boards = f"-/aaab/bbba\naaa\n{LEVEL_38}\n".encode()
    hinted, solved = (run(command, "colour-sort", "--json", stdin=boards) for command in ("hint", "solve"))
    assert (hinted.status, hinted.err) == (2, solved.err)
    assert [record["remaining"] for record in hinted.records] == [3, 8]
    assert run("hint", "colour-sort", "-/aaab/bbba", "--json").records == hinted.records[:1]


def test_a_bad_goal_is_refused_once(run):
    result = run("hint", "colour-sort", LEVEL_38, LEVEL_38, "--goal", "red")
    assert result == (2, "", "gridshift: Colour Sort has no goal 'red'. The only one is solved.\n")


@pytest.mark.parametrize("at_terminal", [True, False])
def test_a_long_review_shows_progress_only_at_a_terminal(run, monkeypatch, at_terminal):
    monkeypatch.setattr(output, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: at_terminal)
    result = run("review", "light-grid", "010/111/010", "A1 A2 A3", "--json")
    assert len(result.records) == 1
    if at_terminal:
        shares = [int(share) for share in re.findall(r"\rReviewing: (\d+)%", result.err)]
        assert shares == sorted(set(shares))
        assert shares[0] < 50 < shares[-1]
        assert re.search(r"\r +\r$", result.err)
    else:
        assert result.err == ""
