"""Hosts that differ in who answers a page: the tests' own Python, or Pyodide as it ships."""

import threading
import traceback
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from loba.api import worker
from tests.browser.checks import AXE
from tools.host import Handler, Host

STAND_IN = Path(__file__).with_name("stand-in-worker.js")
# A browser that sends this cookie waits for the runtime until it hangs up.
WITHHELD = "withheld"


def is_ours(address, site_url):
    return address.startswith((site_url, urljoin(site_url, "/engine/"), "data:", "blob:"))


class WithAxe(Handler):
    def do_GET(self):
        if self.path.endswith(f"/engine/{AXE.name}"):
            self.send_file(AXE)
        else:
            super().do_GET()


class WithPyodide(WithAxe):
    """Making a snapshot would cost each test seconds. The tests in delivery/ have hosts that allow it."""

    def send_file(self, file):
        if file.name == "snapshot-worker.js":
            self.send_error(404)
        else:
            super().send_file(file)


class WithCPython(WithAxe):
    one_at_a_time = threading.Lock()

    def parse_request(self):
        """A browser whose proxy this is names the whole address. For any but the site's, this hangs up."""
        if super().parse_request() and (self.path[0] == "/" or is_ours(self.path, self.server.site_url)):
            return True
        self.close_connection = True
        return False

    def send_file(self, file):
        if "/runtime/" in self.path and WITHHELD in self.headers.get("Cookie", ""):
            self.rfile.read()
        else:
            super().send_file(STAND_IN if file.name == "worker.js" else file)

    def do_POST(self):
        sent = self.rfile.read(int(self.headers["Content-Length"])).decode()
        try:
            with self.one_at_a_time:
                status, body = 200, self.answer(urlsplit(self.path).path, sent).encode()
        except Exception:
            self.server.crashes.append(traceback.format_exc())
            status, body = 500, b""
        self.send_head(status, {"Content-Length": str(len(body))})
        self.send_body(body)

    def answer(self, path, sent):
        if path == "/engine/handle":
            return worker.handle(sent)
        messages = self.server.folder / sent.lstrip("/")
        worker.learn(path.removeprefix("/engine/learn/"), messages.read_text("utf-8"))
        return ""


class EngineHost(Host):
    """Serves a site from a sub-path."""

    def __init__(self, site, *, pyodide):
        super().__init__(site.parent, WithPyodide if pyodide else WithCPython)
        self.site_url = f"{self.url}{site.name}/"
        self.compressing = False
        self.crashes = []
