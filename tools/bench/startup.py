"""From opening the checker to its first verdict, beside stock Pyodide's bare start."""

import contextlib
import os
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tools.browser import OWN_WORKER, PATIENCE_MS
from tools.host import Host, Link
from tools.programs import locate

from .harness import CHECKER, against, print_table, trials
from .stock import write_stock_site

# The most that a first and a later page may take of stock Pyodide's time, by the way to the worker.
LIMITS = {"shared": {"first": 0.45, "later": 0.12}, "own": {"first": 0.45, "later": 0.30}}
# The rest before each page. The second is the slowest of the later ones, since the least is cached by then.
REST_MS = {"first": 3000, "later": 2000}
TIME_SLICE_SECONDS = 0.004

# The page's clock starts when the browser is told the address.
FIRST_VERDICT = """window.finished ??= new Promise((resolve) => {
  const watch = () => document.querySelector("[data-verdict]") && resolve(performance.now());
  new MutationObserver(watch).observe(document, {childList: true, subtree: true});
});"""


@dataclass(frozen=True)
class Conditions:
    trials: int
    link: Link | None = None
    cpu_slowdown: int = 1


@dataclass(frozen=True)
class Site:
    """`settled` matches once the first page has kept all that it keeps for the next."""

    folder: Path
    address: str
    settled: str
    init_script: str = ""


@dataclass(frozen=True)
class Timing:
    """Median seconds."""

    way: str
    visit: str
    ours: float
    stock: float

    def cells(self) -> list[str]:
        return [
            self.way,
            self.visit,
            f"{self.ours:.2f} s",
            f"{self.stock:.2f} s",
            f"{self.ours / self.stock:.2f}",
        ]


def measure(folder: Path, conditions: Conditions) -> list[Timing]:
    """Both ways and the baseline take turns, so a busy moment falls on all."""
    settled = "html[data-offline=ready][data-snapshot]"
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = {
            "shared": Site(folder, CHECKER, settled),
            "own": Site(folder, CHECKER, settled, OWN_WORKER),
            "stock": Site(write_stock_site(Path(scratch)), "", "html"),
        }
        taken = [
            {way: _visit_twice(playwright, site, conditions) for way, site in sites.items()}
            for _ in range(conditions.trials)
        ]

    def median(way: str, visit: str) -> float:
        return statistics.median(trial[way][visit] for trial in taken)

    return [
        Timing(way, visit, median(way, visit), median("stock", visit)) for way in LIMITS for visit in REST_MS
    ]


def _visit_twice(playwright: Playwright, site: Site, conditions: Conditions) -> dict[str, float]:
    """Seconds for a new profile, then for a new tab of it. It is on disk: a private window caches less."""
    with (
        tempfile.TemporaryDirectory() as profile,
        Host(site.folder) as host,
        playwright.chromium.launch_persistent_context(profile, executable_path=locate("chromium")) as context,
    ):
        host.compress_ahead()
        context.add_init_script(FIRST_VERDICT + site.init_script)
        seconds = {}
        for visit in REST_MS:
            page = context.new_page()
            page.wait_for_timeout(REST_MS[visit])  # A browser that has just started is busy with itself.
            host.link = conditions.link
            with _slowed(context, conditions.cpu_slowdown):
                page.goto(host.url + site.address, timeout=PATIENCE_MS)
                seconds[visit] = page.evaluate("finished") / 1000
            host.link = None
            if visit == "first":
                page.wait_for_selector(site.settled, state="attached", timeout=PATIENCE_MS)
            page.close()
        return seconds


@contextlib.contextmanager
def _slowed(context: BrowserContext, times: int) -> Iterator[None]:
    """Lets our browser run for one time slice in `times`. DevTools' own throttle does not reach workers."""
    if times == 1:
        yield
        return
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = next(process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(group) == group, "The browser should lead a process group of its own"
    done = threading.Event()

    def throttle() -> None:
        while not done.wait(TIME_SLICE_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(TIME_SLICE_SECONDS * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


HEADER = ("Worker", "Page", "Ours, to a verdict", "Stock Pyodide", "Ours ÷ stock")


def main(site: Path) -> None:
    rows = []
    for timing in measure(site, Conditions(trials(5))):
        limit = LIMITS[timing.way][timing.visit]
        rows.append((*timing.cells(), f"{limit:.2f}: {against(timing.ours / timing.stock, limit)}"))
    print_table("Start-up on loopback", (*HEADER, "Target"), rows)
