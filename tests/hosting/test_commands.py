import socket

import pytest

from gridshift.errors import InputError
from gridshift.hosting import commands, export, play
from gridshift.hosting.server import HOST


def contents(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def test_the_default_port_never_changes():
    assert commands.DEFAULT_PORT == 8417


def test_a_busy_default_port_is_explained_and_no_other_is_taken(small_site, monkeypatch):
    with socket.create_server((HOST, 0)) as other:
        port = other.getsockname()[1]
        monkeypatch.setattr(commands, "DEFAULT_PORT", port)
        with pytest.raises(
            InputError, match=f"Port {port} is busy.*--port.*saved games belong to the address"
        ):
            play(None, False)


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port(small_site, port):
    with pytest.raises(InputError, match=f"no port {port}"):
        play(port, False)


def test_a_clone_that_has_not_been_built(tmp_path, monkeypatch):
    monkeypatch.setattr(commands, "SITE_PLACES", (tmp_path,))
    with pytest.raises(InputError, match=r"\./dev build"):
        export(tmp_path / "out")


def test_export_copies_the_site_and_can_be_repeated_beside_other_files(small_site, tmp_path):
    out = tmp_path / "public" / "puzzles"
    export(out)
    assert contents(out) == contents(small_site)
    (out / "CNAME").write_text("example.org")
    (small_site / "service-worker.js").write_text("newer")
    export(out)
    assert [(out / name).read_text() for name in ("CNAME", "service-worker.js")] == ["example.org", "newer"]


def test_export_overwrites_nothing_that_is_not_its_own(small_site, tmp_path):
    out = tmp_path / "blog"
    out.mkdir()
    (out / "index.html").write_text("My blog")
    before = contents(tmp_path)
    for target, reason in [
        (out, "already holds index.html"),
        (out / "index.html", "is a file"),
        (out / "index.html" / "below", "Cannot write"),
        (small_site / "inner", "where the app itself is kept"),
    ]:
        with pytest.raises(InputError, match=reason):
            export(target)
    assert contents(tmp_path) == before
