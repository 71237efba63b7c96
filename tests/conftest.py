"""What holds for the whole run."""

import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# Property-based tests draw the same few examples on every run, and none is timed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws literals from the modules imported so far, which vary with the order of the tests.
providers._get_local_constants = lambda: providers._local_constants

LONGEST_FIRST = (
    "tests/games/test_dailies.py",
    "tests/hosting/test_programs.py",
    "tests/browser/",
    "tests/tools/",
)


def pytest_configure(config):
    """One directory for what the run's processes share. They inherit its name from the first."""
    if not hasattr(config, "workerinput"):
        directory = tempfile.TemporaryDirectory(prefix="gridshift-run-")
        config.add_cleanup(directory.cleanup)
        os.environ["GRIDSHIFT_TEST_RUN"] = directory.name


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    # A file of game tests stays in one process, so that the boards which its tests share are solved once.
    for item in items:
        if item.nodeid.startswith("tests/games/"):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}.{item.path.stem}"))
        elif item.nodeid.startswith("tests/browser/") and not item.get_closest_marker("journey"):
            item.add_marker(pytest.mark.everywhere)
    yield
    # Long tests go first, so that no core idles at the end while another finishes one.
    items.sort(key=lambda item: [not item.nodeid.startswith(place) for place in LONGEST_FIRST])
