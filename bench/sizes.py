"""What the site costs to download, gzipped. The tests hold it to the same limits."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from .harness import PATIENCE_MS, SAVE_DATA, against, built_site, chromium, print_table
from .host import Host, compressed
from .stock import write_stock_site

RUNTIME_LIMIT = 5_900_000
OFFLINE_LIMIT = 1_000_000
LESSON_LIMIT = 150_000


def _gzipped(file: Path) -> int:
    return len(compressed(file.read_bytes()))


def _folder_bytes(folder: Path) -> int:
    return sum(_gzipped(file) for file in folder.rglob("*") if file.is_file())


def runtime_bytes(site: Path) -> int:
    return _folder_bytes(site / "runtime")


def offline_table(site: Path) -> list[list[Any]]:
    """The service worker's table of files."""
    script = (site / "sw.js").read_text(encoding="utf-8")
    table: list[list[Any]] = json.JSONDecoder().raw_decode(script.partition("const TABLE=")[2])[0]
    return table


def offline_bytes(site: Path, lang: str) -> int:
    """All that the service worker saves for a language, itself included, but for the runtime."""
    paths = [site / path for path, _, _, *only in offline_table(site) if only in ([], [lang])]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return sum(_gzipped(file) for file in [*files, site / "sw.js"] if site / "runtime" not in file.parents)


def lesson_bytes(browser: Browser, site: Path, lang: str) -> int:
    """What a new browser fetches for the heaviest lesson. Save-Data keeps the runtime away."""
    lesson = max((site / lang / "learn").glob("*/index.html"), key=_gzipped).parent.name
    with Host(site) as host, browser.new_context() as context:
        context.add_init_script(SAVE_DATA)
        page = context.new_page()
        page.goto(f"{host.url}{lang}/learn/{lesson}/")
        page.wait_for_selector("html[data-offline=offered]", state="attached", timeout=PATIENCE_MS)
        return host.bytes_sent


def main() -> None:
    with built_site() as site, chromium() as browser:
        measured = [("Runtime with the engine", runtime_bytes(site), RUNTIME_LIMIT)]
        for lang in ("en", "fa"):
            measured.append((f"Offline pages, `{lang}`", offline_bytes(site, lang), OFFLINE_LIMIT))
            measured.append((f"Heaviest lesson, `{lang}`", lesson_bytes(browser, site, lang), LESSON_LIMIT))
        stock = _folder_bytes(write_stock_site(site.parent / "stock"))
    rows = [
        (what, f"{size / 1e3:,.0f}", f"{limit / 1e3:,.0f}", against(size, limit))
        for what, size, limit in measured
    ]
    rows.insert(1, ("Baseline: stock Pyodide and micropip", f"{stock / 1e3:,.0f}", "", ""))
    print_table("Downloads", ("What", "kB gzipped", "Limit", "Result"), rows)
