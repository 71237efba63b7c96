import pytest

from gridshift.games import GAMES


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    """Each registered game in turn."""
    return GAMES[request.param]
