"""A host of a test's own, which can be told to misbehave, and what such tests ask of a page."""

import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tools.host import TYPES, Handler, Host

CHECK = "check/?cards=JK+4D+5D+6D&rules=loba"
WASM, ENGINE, LIBRARY = ".wasm.zst", "engine.zip.zst", "stdlib.zip.zst"
# Spoils each stored file whose address holds the given text, in one bit, and says how many there were.
ROT = """async (text) => {
    let spoilt = 0;
    for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name)))) {
        for (const request of (await cache.keys()).filter(({url}) => url.includes(text))) {
            const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
            bytes[bytes.length >> 1] ^= 1;
            await cache.put(request, new Response(bytes));
            spoilt++;
        }
    }
    return spoilt;
}"""


class FaultyHandler(Handler):
    def do_GET(self):
        if self.server.unplugged:
            self.close_connection = True
        else:
            super().do_GET()

    def send_file(self, file):
        fault = next(
            (fault for ending, fault in self.server.faults.items() if file.name.endswith(ending)), None
        )
        if fault:
            fault(self, file.read_bytes())
        else:
            super().send_file(file)

    def begin(self, body, content_type="application/octet-stream"):
        self.send_head(200, {"Content-Type": content_type, "Content-Length": str(len(body))})


class FaultyHost(Host):
    """Nothing it sends may stay in the browser's own cache, so whatever is kept was kept by the site."""

    def __init__(self, folder):
        super().__init__(folder, FaultyHandler)
        self.cache_control = "no-store"
        self.faults = {}  # by the ending of a file's name
        self.unplugged = False
        self.closing = threading.Event()

    def __exit__(self, *error):
        self.closing.set()
        super().__exit__(*error)

    def count(self, ending):
        return sum(address.endswith(ending) for address in self.requests)

    @contextmanager
    def holding(self, ending):
        """Sends the first half of a file at once, and the rest when the block ends."""
        released = threading.Event()

        def in_two_halves(handler, body):
            handler.begin(body, TYPES.get(Path(ending).suffix, "application/octet-stream"))
            handler.send_body(body[: len(body) // 2])
            released.wait()
            handler.send_body(body[len(body) // 2 :])

        self.faults[ending] = in_two_halves
        try:
            yield
        finally:
            del self.faults[ending]
            released.set()


def missing(handler, body):
    handler.send_error(404)


def typed_as_text(handler, body):
    handler.begin(body, "text/plain")
    handler.send_body(body)


def replaced_by_a_page(handler, body):
    """As a captive portal answers, or a host that sends its home page for anything it lacks."""
    handler.begin(page := b"<!doctype html><title>Sign in</title>", "text/html")
    handler.send_body(page)


def after(prelude):
    """Sends a script with some code before it."""

    def send(handler, script):
        handler.begin(script := prelude.encode() + script, "text/javascript")
        handler.send_body(script)

    return send


def one_bit_wrong(handler, body):
    handler.begin(body)
    handler.send_body(body[:-1] + bytes([body[-1] ^ 1]))


def cut_off(handler, body):
    handler.begin(body)
    handler.send_body(body[: len(body) // 2])
    handler.close_connection = True


def standing_still(handler, body):
    cut_off(handler, body)
    handler.server.closing.wait()


def wait_for_state(page, name, value):
    page.wait_for_selector(f"html[data-{name}={value}]", state="attached")


def assert_verdict(page, verdict="legal"):
    page.wait_for_selector(f"[data-verdict={verdict}]")
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def label(page, key):
    return page.evaluate("(key) => lobaText.messages[key]", key)


def wait_for_progress(page, beyond):
    """Playwright's own way to wait for a condition needs `eval`, which the content policy forbids."""
    bar = page.locator("#engine-status").get_by_role("progressbar")
    for _ in range(1000):
        if (position := bar.evaluate("(bar) => bar.position")) > beyond:
            return position
        page.wait_for_timeout(50)
    raise AssertionError(f"The progress bar stopped at {position}")


def answer_a_question(page):
    """Picks the first answer of the page's first fixed-choice question, and says who judged it."""
    if "/learn/" in page.url:
        page.locator(".in-one-piece").click()
    page.locator(".question [data-choice]").first.click()
    return page.locator(".question [data-judge]").first.get_attribute("data-judge")
