"""`./dev play`, and `gridshift` as pip installs it, run as a user runs them."""

import contextlib
import re
import signal
import subprocess
import sys
import urllib.request

import pytest

from tests.browser.support.site import files_of, release_of
from tools.workspace import CACHE, ROOT, environment, run


@contextlib.contextmanager
def playing(*command, **options):
    """The address that the command prints. Ctrl+C must then stop it quietly."""
    with subprocess.Popen(
        [*command, "play", "--port", "0", "--no-open"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
        **options,
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            assert address, process.stderr.read()
            yield address[0]
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
        assert process.returncode == 0


def fetch(url):
    request = urllib.request.Request(url, headers={"Accept-Encoding": "br"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return response.headers["Content-Encoding"], response.read()


@pytest.mark.everywhere
def test_dev_play_builds_and_serves_compressed_files(tmp_path):
    with playing(sys.executable, ROOT / "dev", cwd=tmp_path) as address:
        assert fetch(address)[0] == "br"


def built_wheel(scratch):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", scratch)
    return ["--no-index", *scratch.glob("*.whl")]


def git_url(scratch):
    return [f"git+file://{ROOT}"]


@pytest.mark.everywhere
@pytest.mark.parametrize("origin", [built_wheel, git_url], ids=lambda origin: origin.__name__)
def test_installed_with_pip_it_plays_and_exports_with_nothing_else(origin, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    # pip's own clone sets everything up afresh; sharing the cache only spares it the slow compression.
    run(programs / "pip", "install", *origin(tmp_path), cwd=tmp_path, env={"GRIDSHIFT_CACHE": str(CACHE)})

    no_node = {"PATH": str(programs)}
    run(programs / "gridshift", "export", "public", cwd=tmp_path, env=no_node)
    site = tmp_path / "public"
    assert release_of(site)["runtime"]["engine"].endswith("-cp314-none-any.whl")
    with playing(programs / "gridshift", cwd=tmp_path, env=environment(no_node)) as address:
        for path in [
            "index.html",
            *re.findall(r'"path":"(\w[^"]+)"', (site / "service-worker.js").read_text()),
        ]:
            encoding, body = fetch(address + path)
            assert body == (site / (f"{path}.br" if encoding else path)).read_bytes()
    assert len(files_of(site)) > 15
