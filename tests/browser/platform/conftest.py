import pytest

from tests.browser.support.site import build_variant


@pytest.fixture(scope="session")
def next_site():
    """A later version, whose shell, styles and engine have each changed and can each say so."""
    return build_variant(
        {
            "web/src/main.js": "\ndocument.documentElement.dataset.edition = 'next';\n",
            "web/src/styles/index.css": "\nhtml { --edition: next; }\n",
            "engine/gridshift/bridge.py": "\nEDITION = 'next'\n",
        }
    )
