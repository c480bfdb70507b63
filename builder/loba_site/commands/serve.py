"""`loba serve`: builds, serves on loopback, and builds again after each edit."""

import signal
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from watchfiles import watch

import loba
from loba_site.source.files import TEMPLATES
from loba_site.source.problems import BuildError

_USUAL_PORT = 8000
_WATCHED = (TEMPLATES, Path(loba.__file__).parent, Path(__file__).parents[1])

# Python takes types from the system, and Windows has some of them wrong.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def end_headers(self) -> None:
        # A page can change twice in the second that Last-Modified counts, so pages are never kept.
        hashed = self.path.startswith(("/assets/", "/runtime/"))
        self.send_header("Cache-Control", "no-cache" if hashed else "no-store")
        super().end_headers()

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = Path(self.directory, "404.html").read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would drown the build's messages."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve(port: int | None, content: Path) -> None:
    # Left to themselves, these signals would end Python before it has removed the folder.
    for ending in signal.Signals:
        if ending.name in ("SIGTERM", "SIGHUP") and signal.getsignal(ending) is signal.SIG_DFL:
            signal.signal(ending, lambda number, frame: sys.exit(128 + number))
    with tempfile.TemporaryDirectory(prefix="loba-") as folder, _listen(port, folder) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        # A new process each time, so that an edit to the engine or the builder counts too.
        command = [sys.executable, "-m", "loba_site", "build", "--preview"]
        command += ["--out", folder, "--base-url", address, "--content", str(content)]
        served = False
        # The first, empty batch comes once the watch is on, so no edit is missed during the first build.
        for changes in watch(content, *_WATCHED, yield_on_timeout=True, rust_timeout=200):
            if served and not changes:
                continue
            built = subprocess.run(command, check=False).returncode == 0
            if served:
                print(f"Rebuilt. Reload {address}" if built else f"The last good site is still at {address}")
            elif built:
                threading.Thread(target=server.serve_forever, daemon=True).start()
                print(f"Serving at {address}\nEdits rebuild the site. Ctrl+C stops.")
                served = True
            else:
                raise BuildError("There is no site to serve until that is mended.")


def _listen(port: int | None, folder: str) -> _Server:
    try:
        return _Server(
            ("127.0.0.1", _USUAL_PORT if port is None else port), partial(_Handler, directory=folder)
        )
    except OSError as error:
        if port is None:
            return _listen(0, folder)
        raise BuildError(f"Cannot listen on port {port}: {error.strerror}. Try another --port.") from error
