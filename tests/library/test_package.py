"""`import gridshift`, as a program, a type checker and a reader of the manual meet it."""

import doctest
import re
import subprocess
import sys

import gridshift
from tests.known_answers import ROOT

MANUAL = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_manual_shows_what_is_returned():
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, {}, "library.md", None, None)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted) == (0, MANUAL.count(">>> "))


def test_every_public_name_loads_and_is_in_the_manual():
    for name in gridshift.__all__:
        assert getattr(gridshift, name).__name__.endswith(name)
        assert name in dir(gridshift)
        assert re.search(rf"`(gridshift\.)?{name}\b", MANUAL), name
    assert not hasattr(gridshift, "finish")


def test_importing_the_package_loads_only_its_errors_and_their_words():
    script = "import sys, gridshift; print(*sorted(name for name in sys.modules if 'gridshift' in name))"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT / "engine", text=True)
    assert loaded.split() == ["gridshift", "gridshift.errors", "gridshift.words"]
