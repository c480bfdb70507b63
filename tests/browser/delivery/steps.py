"""What these tests do on the site's pages and to its worker."""

import pytest

from tests.browser.hosting import assert_verdict, label
from tools.workers import in_worker, shared_workers

OWN_WAY = pytest.mark.parametrize("sharing", [False], ids=["own"])
BOTH_WAYS = pytest.mark.parametrize("sharing", [True, False], ids=["shared", "own"])

# What the next release changes.
NEW_NAME = "Loba the Second"
OLD_WORDS, NEW_WORDS = "legal escalera", "lawful escalera"

CARDS_FIELD, KING_KEY = "#field-cards", "#picker [data-card=KS]"
CHOICE, JUDGED_BY, NEXT_PUZZLE = ".question [data-choice]", ".question [data-judge={}]", "#next"
DEAL, TABLE, PILE, HELD = "#start", "#game[data-status={}]", "#piles [data-key={}]", "#hand [data-card]"
SCORING_A_KING_AND_A_JOKER = ("#start", "#enter", "[data-key=K]", "[data-key=JK]", "#entry-save")
FIRST_TOTAL = "#scores .total"

# An init script, which lists in `states` each value that <html data-engine> takes.
NOTE_STATES = """window.states = [];
new MutationObserver(() => states.push(document.documentElement.dataset.engine))
    .observe(document, {subtree: true, attributeFilter: ["data-engine"]})"""


def spoil_the_meld(page):
    """On the checker, with a legal escalera."""
    page.locator(KING_KEY).click()
    assert_verdict(page, "illegal")


def retry(page):
    page.get_by_role("button", name=label(page, "status.retry")).press("Enter")


def until(page, condition):
    """Waits for something that is not on the page."""
    for _ in range(1000):
        if condition():
            return
        page.wait_for_timeout(30)
    raise AssertionError("Waited in vain")


def end_the_worker(page):
    """A shared one, as the browser does when no page has used it for a while, or it wants the memory."""
    if running := shared_workers(page):
        in_worker(page, "void setTimeout(close, 50)")
        until(page, lambda: running[0] not in shared_workers(page))


def crash(page):
    in_worker(page, "void setTimeout(() => { throw new Error('out of memory') }, 50)")


def beat_until(page, condition, most=60):
    """Runs the page's clock, which must be installed, a heartbeat at a time until some JavaScript is true."""
    for _ in range(most):
        if page.evaluate(condition):
            return
        page.clock.run_for(1000)
        page.wait_for_timeout(30)  # So that a worker which is alive can say so.
    raise AssertionError(f"Not so after {most} heartbeats: {condition}")
