"""A static file server for the site, on the loopback address alone."""

import gzip
import socketserver
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from gridshift.hosting.headers import cache_control, content_type, page_policy

HOST = "127.0.0.1"


class Reply(NamedTuple):
    status: HTTPStatus
    headers: dict[str, str]
    body: bytes


NOT_FOUND = Reply(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")


class SiteServer(ThreadingHTTPServer):
    # On Windows, reuse would let a second server bind a port that is busy.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: Path, port: int) -> None:
        self.site = site
        super().__init__((HOST, port), SiteHandler)

    def server_bind(self) -> None:
        # `HTTPServer.server_bind` looks up the host's name, which can take seconds with no network.
        socketserver.TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)

    def reply(self, target: str, accept_encoding: str) -> Reply:
        """Return the answer to a request for a URL path."""
        path = unquote(target.partition("?")[0]).removeprefix("/") or "index.html"
        headers = {
            "Content-Type": content_type(path),
            "Cache-Control": cache_control(path),
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
        }
        try:
            file = (self.site / path).resolve()
            if not file.is_relative_to(self.site.resolve()):
                return NOT_FOUND
            encoding, body = _encode(file, _accepted(accept_encoding))
            # Read each time: the policy names the page's scripts by their hashes, which a rebuild may change.
            headers["Content-Security-Policy"] = page_policy((self.site / "index.html").read_text("utf-8"))
        except (OSError, ValueError):
            return NOT_FOUND
        return Reply(HTTPStatus.OK, headers | ({"Content-Encoding": encoding} if encoding else {}), body)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        reply = self.server.reply(self.path, self.headers.get("Accept-Encoding", ""))
        self.send_response(reply.status)
        for name, value in ({"Content-Length": str(len(reply.body))} | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.send_body(reply.body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        self.log_message("%s %s %s", self.command, getattr(self, "path", ""), code)


def _accepted(header: str) -> set[str]:
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    return {name for name, _, weight in offers if weight.rstrip("0.") != "q="}


def _encode(file: Path, accepted: set[str]) -> tuple[str | None, bytes]:
    # The build leaves a brotli copy beside exactly those files that are worth compressing.
    packed = file.with_name(f"{file.name}.br")
    if packed.is_file() and "br" in accepted:
        return "br", packed.read_bytes()
    if packed.is_file() and "gzip" in accepted:
        return "gzip", _gzip(file.read_bytes())
    return None, file.read_bytes()


@lru_cache(maxsize=32)
def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
