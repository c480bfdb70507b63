"""What a tap on the score pad's keypad costs, with few earlier games and with many."""

import json
import statistics
from pathlib import Path

from playwright.sync_api import Browser

from tools.browser import PATIENCE_MS, PROJECT, SAVE_DATA, chromium
from tools.host import Host

from .harness import against, percentile, print_table, trials

EARLIER_GAMES = (2, 200)
TURNS = trials(5)
SLOWER_AT_MOST = 1.25
SAMPLE = PROJECT / "tests/browser/score-format-2.json"
# One of each, so that the hand is one that the packs can hold.
KEYS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
READING_MS = 500  # So that no tap is half of a double one.

# The page's own work, from the click to the end of the tasks that it queued, with layout.
TIME_TAPS = """() => {
  self.tapTimes = [];
  addEventListener("click", () => {
    const start = performance.now(), {port1, port2} = new MessageChannel();
    port1.onmessage = () => (document.body.offsetHeight, tapTimes.push(performance.now() - start));
    port2.postMessage(null);
  }, {capture: true});
}"""


def _record(earlier: int) -> str:
    """The sample's game, in play, and copies of it from the days before."""
    record = json.loads(SAMPLE.read_bytes())
    (game,) = record["games"]
    copies = [
        game | {"id": f"earlier-{day}", "started": game["started"] - day * 86_400_000}
        for day in range(1, earlier + 1)
    ]
    return json.dumps(record | {"games": [game, *copies]})


def _time_taps(browser: Browser, host: Host, earlier: int) -> list[float]:
    with browser.new_context(base_url=host.url, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SAVE_DATA)
        page = context.new_page()
        page.goto("en/credits/")
        page.evaluate("(text) => localStorage.setItem('loba.score', text)", _record(earlier))
        page.goto("en/score/")
        page.wait_for_timeout(READING_MS)
        page.click("#enter")
        page.wait_for_timeout(READING_MS)
        page.evaluate(TIME_TAPS)
        for key in KEYS:
            before = page.inner_text("body")
            page.click(f"[data-key='{key}']")
            page.wait_for_timeout(READING_MS)
            assert page.inner_text("body") != before, f"The tap on {key} did nothing"
        times: list[float] = page.evaluate("tapTimes")
        return times


def main(site: Path) -> None:
    times: dict[int, list[float]] = {earlier: [] for earlier in EARLIER_GAMES}
    with Host(site) as host, chromium() as browser:
        for _ in range(TURNS):
            for earlier, taken in times.items():
                taken += _time_taps(browser, host, earlier)
    few, many = (statistics.median(taken) for taken in times.values())
    results = ("baseline", f"× {many / few:.2f}: {against(many / few, SLOWER_AT_MOST)}")
    rows = [
        (earlier, len(taken), f"{statistics.median(taken):.1f} ms", f"{percentile(taken, 95):.1f} ms", result)
        for (earlier, taken), result in zip(times.items(), results, strict=True)
    ]
    header = ("Earlier games", "Taps", "Median", "p95", f"Median at most × {SLOWER_AT_MOST}")
    print_table("A tap on the pad's keypad", header, rows)
