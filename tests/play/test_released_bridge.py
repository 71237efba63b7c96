import pytest

from tests.known_answers import ROOT
from tests.play.released_session import first_session
from tests.play.released_session_2 import second_session


@pytest.mark.parametrize(("release", "session"), [(1, first_session), (2, second_session)])
def test_a_program_of_an_earlier_release_still_finds_every_key(release, session):
    """Each fixture lists the keys that its session saw with that release's engine."""
    text = (ROOT / f"tests/fixtures/bridge-keys-{release}.txt").read_text(encoding="utf-8")
    released = set(text.splitlines())
    assert len(released) > 400
    assert released - session().keys == set()


def test_a_move_has_its_outcome_and_a_review_goes_where_it_went(device):
    tab = device.board("light-grid", "001/100/010")
    tab.type("A2")
    assert tab.reply["outcome"].startswith("A2 now on.")
    review = device.review(tab, code="A2 B2 C2")
    review.do("reset", to=2)
    assert review.view["at"] == 2
    review.do("go")
    assert review.view["at"] == 0
