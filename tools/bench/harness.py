"""What the benchmarks share: a page whose engine is ready, and Markdown tables."""

import contextlib
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tools.browser import PATIENCE_MS, TAP_THE_LINE, chromium
from tools.host import Host, Link
from tools.workers import in_python

CHECKER = "en/check/?cards=JK+4D+5D+6D&rules=loba"
SLOW_LINK = Link(1_600_000, 0.15)


@contextlib.contextmanager
def engine_page(site: Path, address: str = CHECKER) -> Iterator[Page]:
    """A page of the site, served with gzip, whose engine is ready. Nothing runs in the background."""
    with Host(site) as host, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.add_init_script(TAP_THE_LINE)
        page.goto(host.url + address)
        page.wait_for_selector("html[data-snapshot]", timeout=PATIENCE_MS)
        yield page


def run_python(page: Page, source: str) -> Any:
    """Runs Python in the page's worker, and returns its last expression: text, a number or None.

    The page gives up on a worker that is busy for ten seconds, so it is told first that it is hidden. Only
    the library modules that the engine loads can be imported; `time` and `json` are among them.
    """
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    return in_python(page, source)


def trials(usual: int) -> int:
    """`TRIALS=1` in the environment tries a section out quickly."""
    return int(os.environ.get("TRIALS") or usual)


def percentile(values: Iterable[float], percent: float) -> float:
    """By nearest rank, so the result is a value that was measured."""
    ranked = sorted(values)
    return ranked[max(0, math.ceil(len(ranked) * percent / 100) - 1)]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [header, ["---"] * len(header), *rows]
    print(f"\n### {title}\n")
    for cells in lines:
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def against(value: float, limit: float) -> str:
    return "met" if value <= limit else "**missed**"
