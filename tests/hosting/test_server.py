import gzip
import http.client
import threading

import pytest

from gridshift.hosting.server import HOST, SiteServer

PLAIN = b"plain " * 100


@pytest.fixture
def get(small_site):
    with SiteServer(small_site, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        connection = http.client.HTTPConnection(HOST, server.server_port)

        def request(target, encodings="", method="GET"):
            connection.request(method, target, headers={"Accept-Encoding": encodings})
            response = connection.getresponse()
            return response, response.read()

        yield request
        connection.close()
        server.shutdown()


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [
        ("gzip, deflate, br", "br"),
        ("gzip", "gzip"),
        ("br;q=0, GZIP;q=0.5", "gzip"),
        ("br;q=1.0", "br"),
        ("", None),
    ],
)
def test_the_best_encoding_on_offer_is_sent(get, offered, chosen):
    response, body = get("/assets/main-0123.js", offered)
    assert response.getheader("Content-Encoding") == chosen
    assert (gzip.decompress(body) if chosen == "gzip" else body) == (b"packed" if chosen == "br" else PLAIN)


@pytest.mark.parametrize(
    ("target", "kind", "caching"),
    [
        ("/", "text/html; charset=utf-8", "no-cache"),
        ("/?from=friend", "text/html; charset=utf-8", "no-cache"),
        ("/service-worker.js", "text/javascript; charset=utf-8", "max-age=86400"),
        ("/runtime/4567/pyodide.asm.wasm", "application/wasm", "max-age=31536000, immutable"),
        ("/assets/icon-0123.png", "image/png", "max-age=31536000, immutable"),
    ],
)
def test_headers(get, target, kind, caching):
    response, _ = get(target, "br, gzip")
    names = ("Content-Type", "Cache-Control", "Content-Security-Policy", "Content-Encoding")
    assert [response.getheader(name) for name in names] == [kind, caching, "default-src 'self'", None]


def test_head_sends_no_body(get):
    response, _ = get("/assets/main-0123.js", method="HEAD")
    assert response.getheader("Content-Length") == str(len(PLAIN))
    assert get("/service-worker.js")[1] == b"worker"


def test_only_the_files_of_the_site_are_served(get, small_site):
    outside = small_site.parent / "notes.txt"
    outside.write_text("private")
    for target in ("/missing", "/assets", "/../notes.txt", "/%2e%2e/notes.txt", f"/%2F{outside}", "/a%00b"):
        assert get(target)[0].status == 404, target
    assert get("/" + "a" * 5000)[0].status == 404
