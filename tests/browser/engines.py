"""Hosts that differ in who answers a page: the tests' own Python, or Pyodide as it ships."""

import threading
import traceback
from pathlib import Path

from loba.api import worker
from tools.host import Handler, Host

STAND_IN = Path(__file__).with_name("stand-in-worker.js")


class WithPyodide(Handler):
    """Making a snapshot would cost each test seconds. The tests in delivery/ have hosts that allow it."""

    def send_file(self, file):
        if file.name == "snapshot-worker.js":
            self.send_error(404)
        else:
            super().send_file(file)


class WithCPython(Handler):
    one_at_a_time = threading.Lock()

    def send_file(self, file):
        super().send_file(STAND_IN if file.name == "worker.js" else file)

    def do_POST(self):
        sent = self.rfile.read(int(self.headers["Content-Length"])).decode()
        try:
            with self.one_at_a_time:
                status, body = 200, self.answer(sent).encode()
        except Exception:
            self.server.crashes.append(traceback.format_exc())
            status, body = 500, b""
        self.send_head(status, {"Content-Length": str(len(body))})
        self.send_body(body)

    def answer(self, sent):
        if self.path == "/engine/handle":
            return worker.handle(sent)
        messages = self.server.folder / sent.lstrip("/")
        worker.learn(self.path.removeprefix("/engine/learn/"), messages.read_text("utf-8"))
        return ""


class EngineHost(Host):
    def __init__(self, folder, *, pyodide):
        super().__init__(folder, WithPyodide if pyodide else WithCPython)
        self.compressing = False
        self.crashes = []
