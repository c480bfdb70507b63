"""A double tap acts once, whatever its first half brings under the finger."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import centre, double_tap, tap_at, tap_quickly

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


@pytest.mark.parametrize("twice", [double_tap, lambda control: control.dblclick()], ids=["finger", "mouse"])
def test_the_second_tap_counts_only_among_keys(page, twice):
    for effect in ("none", "redrawn", "replaced", "removed", "scrolled"):
        page.evaluate(BUTTONS, effect)
        twice(named(page, "first"))
        assert page.evaluate("taps") == ["first"], effect
    page.evaluate("document.querySelector('main').dataset.keys = ''")
    for effect in ("none", "redrawn"):
        page.evaluate(BUTTONS, effect)
        twice(named(page, "first"))
        assert page.evaluate("taps") == ["first"] * 2, effect


def test_a_key_a_later_tap_and_a_tap_elsewhere_all_count(page):
    page.evaluate(BUTTONS, "none")
    double_tap(named(page, "first"), gap_ms=350)
    named(page, "first").press("Enter")
    tap_quickly(named(page, "first"), named(page, "second"), gap_ms=80)
    assert page.evaluate("taps") == ["first"] * 4 + ["second"]


def test_a_double_tap_does_not_carry_over_to_the_next_page(page):
    page.evaluate(BUTTONS, "none")
    point, now = centre(named(page, "first")), time.time()
    tap_at(page, point, now)
    assert page.evaluate("taps") == ["first"]
    page.reload()
    page.evaluate(BUTTONS, "none")
    tap_at(page, point, now + 0.2)
    assert page.evaluate("taps") == []


def test_a_rank_can_be_tapped_straight_after_its_suit(page):
    page.goto("en/check/")
    seven = page.locator(".picker [data-rank='7']")
    tap_quickly(page.locator(".picker-suits .s-H"), seven, seven)
    expect(page.locator(".picker-suits .s-H")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".held button:visible")).to_have_count(2)
