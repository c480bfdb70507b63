"""What the site costs to download, gzipped. The tests hold it to the same limits."""

import tempfile
from pathlib import Path

from tools.browser import chromium
from tools.budgets import (
    LESSON_LIMIT,
    OFFLINE_LIMIT,
    RUNTIME_LIMIT,
    folder_bytes,
    lesson_bytes,
    offline_bytes,
    runtime_bytes,
)

from .harness import against, print_table
from .stock import write_stock_site


def main(site: Path) -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        measured = [
            (
                "Runtime with the engine, from a host that compresses nothing",
                runtime_bytes(site),
                RUNTIME_LIMIT,
            )
        ]
        for lang in ("en", "fa"):
            measured.append((f"Offline pages, `{lang}`", offline_bytes(site, lang), OFFLINE_LIMIT))
            measured.append((f"Heaviest lesson, `{lang}`", lesson_bytes(browser, site, lang), LESSON_LIMIT))
        stock = folder_bytes(write_stock_site(Path(scratch)))
    rows = [
        (what, f"{size / 1e3:,.0f}", f"{limit / 1e3:,.0f}", against(size, limit))
        for what, size, limit in measured
    ]
    rows.insert(1, ("Baseline: stock Pyodide and micropip", f"{stock / 1e3:,.0f}", "", ""))
    print_table("Downloads", ("What", "kB", "Limit", "Result"), rows)
