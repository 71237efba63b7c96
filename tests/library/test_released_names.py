"""Programs written against any release keep working.

Each line of released-names.txt is a public name of a release, then its parameters, with `=` after those
that had a default. If this fails, put the name back: no line is ever changed or removed.
"""

from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

RELEASED = Path(__file__).with_name("released-names.txt").read_text(encoding="utf-8").splitlines()


def breakage(line):
    name, *released = line.split()
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError):
        return "is gone"
    if not released:
        return None
    parameters = signature(found).parameters
    if list(parameters)[: len(released)] != [parameter.rstrip("=") for parameter in released]:
        return f"takes {list(parameters)}"
    required = {name for name, parameter in parameters.items() if parameter.default is parameter.empty}
    return None if required <= set(released) else f"requires {sorted(required)}"


def test_every_released_name_still_takes_its_arguments():
    assert len(RELEASED) > 800
    assert {line: broken for line in RELEASED if (broken := breakage(line))} == {}


def test_each_kind_of_breakage_is_seen():
    assert breakage("gridshift.games.text:unheard_of") == "is gone"
    assert breakage("gridshift.games.text:counted noun count") == "takes ['count', 'noun']"
    assert breakage("gridshift.games.text:counted count noun=") == "requires ['count', 'noun']"
