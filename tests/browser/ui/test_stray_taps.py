"""No control acts on a tap that was aimed at what lay there before."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import double_tap, take_aim, tap_in_haste, tap_quickly

# Two buttons, one above the other, that note each tap. What else the first does is up to the test.
BUTTONS = """(effect) => {
  self.taps = [];
  const main = document.querySelector("main");
  self.make = (label) => Object.assign(document.createElement("button"), {
    className: "button", textContent: label, onclick: () => { taps.push(label); effects[effect](); },
  });
  self.first = make("first");
  const effects = {
    none() {},
    redrawn: () => main.firstChild.replaceWith(make("first")),
    replaced: () => main.firstChild.replaceWith(make("other")),
    removed: () => first.remove(),
    subject: () => (main.dataset.tapSubject = taps.length),
    scrolled: () => scrollBy({ top: first.offsetHeight, behavior: "instant" }),
  };
  main.replaceChildren(first, make("second"));
  Object.assign(main.style, { display: "grid", alignContent: "start", minHeight: "200vh" });
}"""


@pytest.fixture
def page(new_page):
    page = new_page(engine=False)
    page.goto("en/credits/")
    return page


def named(page, label):
    return page.get_by_role("button", name=label)


def test_the_second_tap_counts_only_on_the_same_control(page):
    for effect, count in {
        "none": 2,
        "redrawn": 2,
        "replaced": 1,
        "removed": 1,
        "subject": 1,
        "scrolled": 1,
    }.items():
        page.evaluate(BUTTONS, effect)
        double_tap(named(page, "first"))
        assert page.evaluate("taps") == ["first"] * count, effect


def test_a_shift_that_no_tap_caused_stops_a_tap_on_its_way_but_not_a_key_or_a_later_tap(page):
    page.evaluate(BUTTONS, "none")
    point, now = take_aim(named(page, "first"))
    page.evaluate("first.before(make('newcomer'))")
    tap_in_haste(page, point, now + 100)
    assert page.evaluate("taps") == []
    named(page, "newcomer").press("Enter")
    point, now = take_aim(named(page, "newcomer"))
    tap_in_haste(page, point, now + 100)
    assert page.evaluate("taps") == ["newcomer"] * 2


def test_a_double_tap_does_not_carry_over_to_the_next_page(page):
    page.evaluate(BUTTONS, "none")
    point, _ = take_aim(named(page, "first"))
    page.mouse.click(*point)
    page.reload()
    page.evaluate(BUTTONS, "none")
    page.evaluate("first.textContent = 'other'")
    first_tap = page.evaluate("JSON.parse(sessionStorage['loba.tap']).at - performance.timeOrigin")
    tap_in_haste(page, point, first_tap + 200)
    assert page.evaluate("taps") == []


def test_a_rank_can_be_tapped_straight_after_its_suit(page):
    page.goto("en/check/")
    seven = page.locator(".picker [data-rank='7']")
    tap_quickly(page.locator(".picker-suits .s-H"), seven, seven)
    expect(page.locator(".picker-suits .s-H")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".held button:visible")).to_have_count(2)
