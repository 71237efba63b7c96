"""The rules of docs/architecture.md that a search of the source can check."""

import re

from gridshift.games import GAMES
from tests.known_answers import ROOT

ENGINE, SHELL = ROOT / "engine" / "gridshift", ROOT / "web" / "src"


def test_shared_code_names_no_game():
    spellings = [re.sub("-", "[-_]?", game) for game in GAMES]
    shared = [*ENGINE.rglob("*.py"), *SHELL.rglob("*.js"), *SHELL.rglob("*.css")]
    shared = [path for path in shared if "games" not in path.relative_to(ROOT).parts]
    assert len(shared) > 50
    naming = [
        path for path in shared if re.search("|".join(spellings), path.read_text("utf-8"), re.IGNORECASE)
    ]
    assert naming == []


def test_imports_go_one_way():
    for layer, above in (("games", "play|bridge|cli|hosting"), ("play", "bridge|cli|hosting")):
        sources = "".join(path.read_text("utf-8") for path in (ENGINE / layer).rglob("*.py"))
        assert "from gridshift.errors" in sources
        assert not re.findall(rf"(?:from|import) gridshift(?:\.| import )(?:{above})\b", sources)


def test_every_link_in_the_manual_leads_to_a_file():
    links = [
        page.parent / target
        for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
