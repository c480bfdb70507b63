"""Every kind of control on every kind of page does something, in dialogs too."""

from pathlib import Path

import pytest

from tests.browser.timers import SHORT_PAUSES

PRESSING = Path(__file__).with_name("pressing.js").read_text("utf-8")
SAMPLES = Path(__file__).parents[1]
RETURNING = {
    "loba.progress": "progress-format-2.json",
    "loba.score": "score-format-2.json",
    "loba.house": "house-format-1.json",
}
# An address, and whether the reader has stored anything.
PAGES = [
    *((address, False) for address in ("", "rules/", "jokers/", "test/", "learn/", "learn/trios/")),
    *((address, False) for address in ("guides/quick-start/", "glossary/", "credits/", "themes/")),
    *((address, False) for address in ("puzzles/", "puzzles/four-aces/", "check/?cards=7H+7S+JK")),
    *((address, False) for address in ("play/", "play/first/", "score/", "teach/", "house-rules/")),
    *(
        (address, True)
        for address in ("", "progress/", "score/", "aid/?rules=loba", "house-rules/?rules=loba")
    ),
]
PLANT = """() => {
  const make = (tag, more) => Object.assign(document.createElement(tag), more);
  const dialog = make("dialog");
  dialog.append(
    make("a", { href: "../glossary/", textContent: "Dead link", onclick: () => false }),
    make("button", { textContent: "Close", onclick: () => dialog.close() }),
    make("button", { textContent: "Dead button" }),
  );
  const opener = make("button", { textContent: "Open", onclick: () => dialog.showModal() });
  addEventListener("load", () => document.querySelector("main")?.append(opener, dialog));
}"""


def press_everything(page, address, stored=(), patience_ms=10_000):
    """Opens the page afresh for each control that an earlier press took away."""
    records = {key: (SAMPLES / name).read_text("utf-8") for key, name in dict(stored).items()}
    page.add_init_script(SHORT_PAUSES + PRESSING)
    done, dead, ways, tried = [], [], {None: []}, set()
    while wanted := [kind for kind in ways if kind not in tried and kind not in done]:
        tried.add(wanted[0])
        page.goto("licences/README.txt")
        page.evaluate(
            "(all) => (sessionStorage.clear(), localStorage.clear(), Object.assign(localStorage, all))",
            records,
        )
        page.goto(f"en/{address}")
        page.wait_for_selector("html:not([data-engine=loading])", state="attached")
        path = [*ways[wanted[0]], wanted[0]] if wanted[0] else []
        found = page.evaluate("pressAll", {"path": path, "done": done, "patience": patience_ms})
        done, dead, ways = found["pressed"], dead + found["dead"], found["ways"] | ways
    return done, dead, [kind for kind in ways if kind and kind not in done]


@pytest.mark.parametrize(("address", "is_returning"), PAGES)
def test_no_control_is_dead(page, address, is_returning):
    pressed, dead, missed = press_everything(page, address, RETURNING if is_returning else ())
    assert (dead, missed) == ([], [])
    assert len(pressed) > 5


def test_a_dead_link_and_a_dead_button_in_a_dialog_are_found(page):
    page.add_init_script(f"({PLANT})()")
    _, dead, _ = press_everything(page, "credits/", patience_ms=300)
    assert dead == ["dialog|a||Dead link", "dialog|button||Dead button"]
