"""A stand-in for static hosting: a plain file server on loopback, which has no rooms."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from typing_extensions import override

from parlour.platforms.browser.building.folders import HASHED

FOR_EVER = "max-age=31536000, immutable"


class SiteHandler(SimpleHTTPRequestHandler):
    """The answer to one request. It lets a browser keep whatever lies in a folder named by its contents."""

    # A browser insists on these types, and the system's own table may have others.
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    @override
    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and any(map(HASHED.fullmatch, self.path.split("/")[:-1]))
        self.send_header("Cache-Control", FOR_EVER if lasting else "no-store")

    @override
    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed or reloaded.
            super().handle()

    @override
    def log_message(self, format: str, *args: object) -> None:
        pass


def site_server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    """A server that listens on loopback, and has yet to be run. Raises `OSError` if the port is taken."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
