"""How soon a tap gets its verdict, and whether the engine's memory grows."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Page

from loba.rules.cards import NAMES
from tools.workers import HEAP_BYTES, in_worker

from .harness import against, engine_page, percentile, print_table, run_python, trials

TAPS = 2 * trials(60)
TAP_LIMIT_MS = 50
REQUESTS = 10_000
WARM_UP = 1000
HEAP_LIMIT_MB = 100

# From the click to the end of the first frame after `selector` has been redrawn and holds `awaited`.
TIME_NEXT_TAP = """([selector, awaited]) => {
  window.tapTime = new Promise((resolve) => addEventListener("click", (click) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector).querySelector(awaited)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp)));
    });
    const changes = {childList: true, attributes: true, characterData: true, subtree: true};
    observer.observe(document.querySelector(selector), changes);
  }, {once: true, capture: true}));
}"""
ASK_IN_TURN = """async (calls) => {
  let errors = 0;
  for (const [call, fields] of JSON.parse(calls)) errors += "error" in await askEngine(call, fields);
  return errors;
}"""


def _tap(page: Page, target: str, redrawn: str, awaited: str = "*") -> float:
    page.locator(target).last.click(trial=True)
    page.wait_for_timeout(500)  # Or it would be half of a double tap.
    page.evaluate(TIME_NEXT_TAP, [redrawn, awaited])
    page.locator(target).last.click()
    return float(page.evaluate("tapTime"))


def _time_answers(checker: Page) -> list[float]:
    """Says "legal" to generated puzzles about melds and contracts, so about half need a full explanation."""
    page = checker.context.new_page()
    times = []
    for number in range(TAPS):
        page.goto(urljoin(checker.url, f"../puzzles/?fresh&kind={('meld', 'contract')[number % 2]}"))
        page.wait_for_selector("html[data-engine=ready] .question")
        times.append(_tap(page, "[data-choice=legal]", ".question", "[data-verdict]"))
    page.close()
    return times


def _time_taps(page: Page) -> None:
    chance = random.Random(1)
    verdicts, baseline = [], []
    for _ in range(TAPS // 2):
        baseline.append(_tap(page, ".picker-suits [aria-pressed=false]", "#picker"))
        verdicts.append(_tap(page, f".picker-ranks button:nth-child({chance.randint(1, 14)})", "#answer"))
        verdicts.append(_tap(page, ".held button", "#answer"))
    answers = _time_answers(page)
    rows = [
        (name, *(f"{percentile(times, rank):.0f} ms" for rank in (50, 95, 100)), result)
        for name, times, result in (
            ("A card in the checker", verdicts, against(percentile(verdicts, 95), TAP_LIMIT_MS)),
            ("An answer in the trainer", answers, against(percentile(answers, 95), TAP_LIMIT_MS)),
            ("Baseline: a tap that asks no engine", baseline, ""),
        )
    ]
    print_table("Taps", ("What", "Median", "p95", "Worst", f"p95 at most {TAP_LIMIT_MS} ms"), rows)


def _calls(count: int, seed: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """Nearly all different, so that a cache without a limit would show."""
    chance = random.Random(seed)

    def cards(count: int) -> str:
        return " ".join(chance.sample(NAMES, count))

    for number in range(count):
        rules = chance.choice(["loba", "carioca", "chile"])
        questions: list[dict[str, Any]] = [
            {"ask": "meld", "cards": cards(chance.randint(3, 5))},
            {"ask": "layoff", "cards": "JK 4D 5D 6D", "card": cards(1)},
            {"ask": "score", "cards": cards(8)},
            {"ask": "solve", "cards": cards(12), "round": chance.randint(1, 6)},
            {"ask": "meld", "cards": f"unknown{seed}x{number}"},
        ]
        yield "check", questions[number % len(questions)] | {"rules": rules}


def _watch_memory(page: Page) -> None:
    def after(count: int, seed: int) -> tuple[float, int]:
        errors = page.evaluate(ASK_IN_TURN, json.dumps(list(_calls(count, seed))))
        assert errors == count // 5, f"{errors} of {count} requests were refused"
        heap = in_worker(page, HEAP_BYTES)
        return heap / 1e6, run_python(page, "import gc; gc.collect(); len(gc.get_objects())")

    run_python(page, "import gc; gc.unfreeze()")  # So that every object is counted.
    before, later = after(WARM_UP, seed=1), after(REQUESTS, seed=2)
    rows = [
        (f"Baseline: after {WARM_UP:,} requests", f"{before[0]:.1f} MB", f"{before[1]:,}", ""),
        (
            f"After {REQUESTS:,} more",
            f"{later[0]:.1f} MB",
            f"{later[1]:,}",
            against(later[0], min(before[0], HEAP_LIMIT_MB)),
        ),
    ]
    print_table(
        "Memory",
        ("When", "Wasm heap", "Python's tracked objects", f"Under {HEAP_LIMIT_MB} MB, no growth"),
        rows,
    )


def main(site: Path) -> None:
    with engine_page(site) as page:
        _time_taps(page)
        _watch_memory(page)
