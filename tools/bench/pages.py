"""What each kind of page fetches in a new browser, the runtime aside, and how soon it has loaded."""

import statistics
from pathlib import Path

from playwright.sync_api import Browser

from tools.browser import PATIENCE_MS, SAVE_DATA, chromium
from tools.host import Host

from .harness import SLOW_LINK, print_table, trials

PAGES = (
    *("", "rules/", "check/", "learn/", "learn/trios/", "puzzles/"),
    *("play/", "play/first/", "score/", "house-rules/", "progress/"),
)
LANG = "fa"
TRIALS = trials(3)
LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"


def _visit(browser: Browser, site: Path, address: str) -> tuple[int, int, int, float]:
    """Files, scripts, bytes and seconds. Save-Data keeps the runtime away."""
    with Host(site) as host, browser.new_context(service_workers="block") as context:
        host.compress_ahead()
        host.link = SLOW_LINK
        context.add_init_script(SAVE_DATA)
        page = context.new_page()
        page.goto(f"{host.url}{LANG}/{address}", wait_until="networkidle", timeout=PATIENCE_MS)
        assert not [asked for asked in host.requests if "/runtime/" in asked], f"{address} got the runtime"
        scripts = sum(asked.endswith(".js") for asked in host.requests)
        return len(host.requests), scripts, host.bytes_sent, page.evaluate(LOADED) / 1000


def main(site: Path) -> None:
    rows = []
    with chromium() as browser:
        for address in PAGES:
            visits = [_visit(browser, site, address) for _ in range(TRIALS)]
            files, scripts, size, seconds = map(statistics.median, zip(*visits, strict=True))
            rows.append((f"`{LANG}/{address}`", files, scripts, f"{size / 1e3:.1f}", f"{seconds:.2f} s"))
    header = ("Page", "Files", "Scripts", "kB, gzipped", "Loaded after")
    print_table("Pages in a new browser, at 1.6 Mbit/s and 150 ms", header, rows)
