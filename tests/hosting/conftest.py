import pytest

from gridshift.hosting import commands

PAGE = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'">"""


@pytest.fixture
def small_site(tmp_path, monkeypatch):
    """A few files in the shape of a site, where the commands will find them."""
    site = tmp_path / "site"
    files = {
        "index.html": PAGE,
        "service-worker.js": "worker",
        "assets/main-0123.js": "plain " * 100,
        "assets/main-0123.js.br": "packed",
        "assets/icon-0123.png": "picture",
        "runtime/0123/gridshift-1.0.0-py3-none-any.whl": "wheel",
        "runtime/4567/pyodide.asm.wasm": "wasm",
    }
    for path, text in files.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(text)
    monkeypatch.setattr(commands, "SITE_PLACES", (site,))
    return site
