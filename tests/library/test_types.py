"""An argument of the wrong type is named, whichever function it is given to."""

from datetime import date
from inspect import isfunction, signature

import pytest

import gridshift

FUNCTIONS = [found for name in gridshift.__all__ if isfunction(found := getattr(gridshift, name))]
GOOD = {"game": "light-grid", "board": "010/111/010", "code": "B2", "level": "easy"}


@pytest.mark.parametrize("wrong", [["light-grid"], object()], ids=["list", "object"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_argument_of_the_wrong_type_is_named(function, wrong):
    names = list(signature(function).parameters)
    for name in names:
        with pytest.raises(TypeError, match=f"argument '{name}' must be .*, not {type(wrong).__name__}$"):
            function(**{key: GOOD[key] for key in names if key in GOOD} | {name: wrong})


def test_an_argument_is_named_when_it_is_given_by_position():
    with pytest.raises(TypeError, match=r"^solve\(\) argument 'board' must be str, not None$"):
        gridshift.solve("light-grid", None)


def test_a_seed_may_be_any_value_with_a_text_of_its_own():
    assert gridshift.deal("light-grid", "easy", seed=date(2027, 1, 2)) == gridshift.deal(
        "light-grid", "easy", seed="2027-01-02"
    )
