"""What the site may cost to download, and how that is measured. All but the runtime is counted gzipped."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from tools.browser import PATIENCE_MS, SAVE_DATA
from tools.host import Host, compressed

RUNTIME_LIMIT = 3_950_000
OFFLINE_LIMIT = 1_000_000
LESSON_LIMIT = 150_000


def _gzipped(file: Path) -> int:
    return len(compressed(file.read_bytes()))


def folder_bytes(folder: Path) -> int:
    return sum(_gzipped(file) for file in folder.rglob("*") if file.is_file())


def runtime_files(site: Path) -> list[Path]:
    """The manifest, and all that it has the worker fetch."""
    (manifest,) = site.glob("runtime/*/manifest.json")
    listed = json.loads(manifest.read_bytes())["files"].values()
    return [manifest, *(site / "runtime" / file["url"].removeprefix("../") for file in listed)]


def runtime_bytes(site: Path) -> int:
    """From a host that compresses nothing, with the worker's own scripts and the longest of its texts."""
    scripts = site.glob("assets/*/*worker.js")
    text = max(file.stat().st_size for file in site.glob("text/*/*-engine.json"))
    return text + sum(file.stat().st_size for file in (*runtime_files(site), *scripts))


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
