"""`solve`, `shed` and the strong bot's turn, timed in the browser beside brute force."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tools.browser import PROJECT

from .harness import against, engine_page, percentile, print_table, run_python

_SENT_TO_THE_WORKER = (
    "tools/bench/engine_trials.py",
    "tools/brute_search.py",
    "tools/hands.py",
    "tools/variants.py",
)
_SOLVE_MS, _SHED_MS, _TURN_MS = 4, 16, 100
_BRUTE_SECONDS = 5


def main(site: Path) -> None:
    with engine_page(site) as page:
        _send_trials(page)
        _print_search("solve", _trial(page, f"solving(2100, {_BRUTE_SECONDS})"), _SOLVE_MS)
        _print_search("shed", _trial(page, f"shedding(1000, {_BRUTE_SECONDS})"), _SHED_MS)
        turns = _trial(page, "strong_turns()")
    print_table(
        "The strong bot's turn in the browser (ms)",
        ["Games", "Turns", "Median", "p99", "Slowest", "Target for p99"],
        [[name, len(times), *_spread(times), _target(times, _TURN_MS)] for name, times in turns.items()],
    )


def _send_trials(page: Page) -> None:
    sources = {name: (PROJECT / name).read_text("utf-8") for name in _SENT_TO_THE_WORKER}
    script = f"""
import json, pathlib, sys
for name, source in {sources!r}.items():
    file = pathlib.Path("trials", name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(source, "utf-8")
sys.path.append("trials")
from tools.bench import engine_trials
"""
    run_python(page, script)


def _trial(page: Page, call: str) -> Any:
    return json.loads(run_python(page, f"json.dumps(engine_trials.{call})"))


def _spread(times: Sequence[float]) -> list[str]:
    return [f"{percentile(times, percent):.1f}" for percent in (50, 99, 100)]


def _target(times: Sequence[float], limit: int) -> str:
    return f"{limit}: {against(percentile(times, 99), limit)}"


def _print_search(ask: str, trials: dict[str, dict[str, list[float]]], limit: int) -> None:
    rows = []
    for name, times in trials.items():
        engine, brute = times["engine"], times["brute"]
        baseline = f"{percentile(brute, 50):,.0f} ({len(brute)})" if brute else "not run"
        rows.append(
            [
                name,
                len(engine),
                *_spread(engine),
                "" if name.startswith("worst") else _target(engine, limit),
                baseline,
            ]
        )
    header = [
        "Position",
        "Calls",
        "Median",
        "p99",
        "Slowest",
        "Target for p99",
        "Brute force: median (calls)",
    ]
    print_table(f"`{ask}` in the browser (ms)", header, rows)
