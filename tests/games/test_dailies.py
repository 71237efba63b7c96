"""A released daily board never changes. If this fails, mend the dealer and leave the data alone."""

from datetime import date, timedelta

import pytest

from gridshift.games.search import finish
from tests.known_answers import load_vectors, optima

YEAR = [date(2026, 12, 25) + timedelta(days=offset) for offset in range(365)]


def test_a_year_of_dailies_is_as_pinned(game):
    pinned = [record for record in load_vectors("dailies") if record["game"] == game.id]
    assert len({record["board"] for record in pinned}) > 0.98 * len(YEAR)
    for day, record in zip(YEAR, pinned, strict=True):
        board = finish(game.daily(day))
        assert record == {
            "game": game.id,
            "date": day.isoformat(),
            "board": game.rules.format_board(board),
            "optimal": optima(finish(game.solve(board))),
        }


@pytest.mark.parametrize("day", [date.min, date(2028, 2, 29), date.max], ids=str)
def test_any_date_has_a_board(game, day):
    assert all(finish(game.solve(finish(game.daily(day)))).values())
