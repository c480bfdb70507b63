"""The daily five."""

import re
from datetime import UTC, date, datetime
from urllib.parse import urlencode

from playwright.sync_api import expect

from loba.generator.daily import daily_puzzle
from loba.quiz.puzzles.links import link_of
from tests.browser.answering import solve
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, query
from tests.browser.records import record
from tests.browser.storage import HOUSE, PROGRESS
from tests.browser.trainer.moving import move_on

DAY = "2027-03-21"
FIVE = [daily_puzzle(date.fromisoformat(DAY), number).question for number in range(1, 6)]
SHARE_SHEET = "navigator.share = async ({ text }) => { self.shared = text; }"


def on_the_day(page):
    """It is still the day before in Greenwich."""
    page.clock.set_fixed_time(datetime(2027, 3, 20, 22, tzinfo=UTC))
    return page


def expect_step(page, number):
    expect(page.locator(".five [aria-current=step]")).to_have_attribute(
        "aria-label", re.compile(f"^Puzzle {number},")
    )
    assert query(page) == link_of(FIVE[number - 1]) | {"daily": DAY, "number": str(number)}


def test_the_five_are_played_left_resumed_and_shared(new_page, site_url):
    page = on_the_day(new_page(timezone_id="Asia/Tehran"))
    page.add_init_script(SHARE_SHEET)
    HOUSE.put(page, {"format": 1, "rules": "chile", "options": {}})
    page.goto("en/puzzles/?daily")
    expect_step(page, 1)
    page.locator(f"[data-choice={'illegal' if FIVE[0].legal else 'legal'}]").click()
    solve(page, FIVE[0])
    move_on(page)
    move_on(page)  # The second is skipped.
    page.locator("[data-tool=hint]").click()
    page.reload()
    expect_step(page, 3)
    solve(page, FIVE[2])

    page.goto("en/puzzles/?daily")
    for number in (2, 4, 5):
        expect_step(page, number)
        solve(page, FIVE[number - 1])
        expect(page.locator("#next")).to_have_text("See your result" if number == 5 else "Next puzzle")
        move_on(page)
    assert PROGRESS.read(page)["daily"] == {DAY: ["wrong", "right", "hinted", "right", "right"]}
    expect(page.locator(".five-score")).to_have_text("3 of 5")
    page.locator(".five-result .primary").click()
    heading, *rest = page.evaluate("shared").split("\n")
    assert re.fullmatch("Loba daily five, (21 March|March 21)", heading)
    assert rest == ["❌✅💡✅✅ 3 of 5", f"{site_url}en/puzzles/?daily"]
    move_on(page)
    expect(page.locator(".five")).to_be_hidden()
    expect(page.locator("[data-tab=train]")).to_have_attribute("aria-current", "page")


def test_a_result_needs_no_engine_and_can_be_copied_by_hand(new_page):
    page = on_the_day(new_page(engine=False, timezone_id="Asia/Tehran"))
    page.add_init_script("delete Navigator.prototype.share; delete Navigator.prototype.clipboard")
    PROGRESS.put(page, record(daily={DAY: ["right"] * 3 + ["wrong"] * 2}))
    page.goto("fa/puzzles/?daily")
    expect(page.locator("h1")).to_have_text("پنج معمای ۱ فروردین")
    page.locator(".five-result .primary").click()
    assert page.locator("textarea").input_value().split("\n")[1] == "\u200f✅✅✅❌❌ ۳ از ۵"
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_a_link_counts_for_the_five_only_if_it_holds_that_puzzle(page):
    other = {"puzzle": "meld", "cards": "5C 5D 5H", "daily": DAY}
    for link in (other, other | {"number": 1}):  # The first is of the form that has been released.
        page.goto("en/puzzles/?" + urlencode(link))
        expect(page.locator("h1")).to_have_text(re.compile("Puzzle of (21 March|March 21)"))
    page.locator("[data-choice=legal]").click()
    expect(page.locator("[data-correct=true]")).to_be_visible()
    assert PROGRESS.read(page)["daily"] == {}

    page.goto("en/puzzles/?" + urlencode(link_of(FIVE[3]) | {"daily": DAY, "number": 4}))
    expect_step(page, 4)
    solve(page, FIVE[3])
    move_on(page)
    expect_step(page, 5)
    assert PROGRESS.read(page)["daily"] == {DAY: [None, None, None, "right", None]}
