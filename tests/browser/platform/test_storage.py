"""A tab that could not save, and another that could. The pad's cases are in score/test_saving.py."""

import pytest
from playwright.sync_api import expect

from tests.app_code import bundled
from tests.browser.chip import choose_rules
from tests.browser.storage import FULL, GAME, PROGRESS, ROOM_AGAIN

pytestmark = pytest.mark.parametrize("trouble", ["full", "damaged"])


def solve(page, exercise):
    page.evaluate(f"() => {{ if (self.app) return; {bundled('domain/progress/progress')} }}")
    page.evaluate("(id) => app.solveExercise(id)", exercise)


def open_unable_to_save(page, record, trouble, address):
    if trouble == "full":
        page.add_init_script(FULL)
    else:
        record.put(page, "{")
    page.goto(address)


def open_able_to_save(page, trouble):
    other = page.context.new_page()
    other.goto(page.url)
    return other, lambda: trouble == "damaged" and other.get_by_role("button", name="Keep it aside").click()


def test_progress_keeps_the_work_of_both(new_page, trouble):
    page = new_page(engine=False)
    open_unable_to_save(page, PROGRESS, trouble, "en/progress/")
    solve(page, "a/1")
    other, recover = open_able_to_save(page, trouble)
    solve(other, "b/1")
    recover()
    page.wait_for_function("() => localStorage['loba.progress']?.includes('b/1')")
    page.evaluate(ROOM_AGAIN)
    solve(page, "a/2")
    assert PROGRESS.read(page)["exercises"] == ["a/1", "a/2", "b/1"]


def test_the_table_follows_the_game_that_was_saved(page, trouble):
    open_unable_to_save(page, GAME, trouble, "en/play/")
    page.click("#start")
    expect(page.locator("#game")).to_be_visible()
    other, recover = open_able_to_save(page, trouble)
    choose_rules(other, "carioca")
    other.click("#start")
    expect(other.locator("#game")).to_have_attribute("data-status", "draw")
    recover()
    page.wait_for_function("() => localStorage['loba.game']?.includes('carioca')")
    page.evaluate(ROOM_AGAIN)
    cards = "() => [...document.querySelectorAll('#hand [data-card]')].map((card) => card.dataset.card)"
    page.wait_for_function(f"(theirs) => String(({cards})()) === theirs", arg=",".join(other.evaluate(cards)))
    page.click("#piles [data-key=stock]")
    expect(page.locator("#game")).to_have_attribute("data-status", "play")
    assert GAME.read(page)["rules"] == "carioca"
    expect(page.locator("[data-storage]")).to_have_count(0)
