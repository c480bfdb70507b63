"""The learner's hand at play/: dragging, its order, and what is picked."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE
from tests.browser.playing import (
    READY,
    choose,
    draw,
    expect_cards,
    expect_refusal,
    expect_status,
    hand,
    sit,
)
from tests.browser.storage import GAME
from tests.browser.tapping import centre
from tests.sessions import crowded, seated


def held(card):
    return f'#hand [data-card="{card}"]'


def drag_by_mouse(page, start, *way):
    page.mouse.move(*start)
    page.mouse.down()
    for point in way:
        page.mouse.move(*point)
    page.mouse.up()


def drag_by_finger(page, *way):
    """Real touches, which the browser is free to take for scrolling."""
    device = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(way):
        kind = "touchMove" if step else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def upward(x, y, distance):
    return [(x, y - distance * step / 6) for step in range(7)]


def drag(page, source, target, by=drag_by_mouse):
    """It leaps to the target. Near their edge the melds would scroll, the further the slower the machine."""
    page.locator(target).first.evaluate(
        "(it) => it.closest('#scroller') && it.scrollIntoView({block: 'center'})"
    )
    for selector in (source, target):
        page.locator(selector).first.hover()  # Waits until it is at rest.
    by(page, *upward(*centre(page.locator(source).first), 24), centre(page.locator(target).first))
    expect(page.locator(".in-the-air")).to_have_count(0)


@pytest.mark.parametrize("by", [drag_by_mouse, drag_by_finger])
def test_cards_are_dragged_within_the_hand_to_a_meld_and_to_the_discards(new_page, by):
    page = new_page(viewport=SMALL_PHONE, has_touch=True)
    sit(page, crowded(), "fa")
    drag(page, held("QS"), "[data-key=discards]", by)
    expect_refusal(page, "draw_first")
    draw(page)
    assert hand(page) == "QS KC 3D JK"
    drag(page, held("JK"), held("QS"), by)
    drag(page, held("KC"), "#contract", by)
    assert hand(page) == "JK QS KC 3D"
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(0)

    drag(page, held("QS"), "[data-key=meld-0]", by)
    expect_refusal(page, "wrong_rank")
    page.click("#sheet .close")
    drag(page, held("KC"), "[data-key=meld-4]", by)
    expect_cards(page, 3)
    assert GAME.read(page)["position"]["table"][4] == "KS KD KD KC"
    page.click("#undo")
    expect_cards(page, 4)
    assert hand(page) == "JK QS KC 3D"
    drag(page, held("QS"), "[data-key=discards]", by)
    expect_cards(page, 3)
    assert hand(page) == "JK KC 3D"


def test_a_finger_still_scrolls_the_page_and_the_melds(new_page):
    page = new_page(viewport={"width": 360, "height": 500}, has_touch=True)
    sit(page, crowded())
    x, y = centre(page.locator("[data-key=meld-2]"))
    drag_by_finger(page, *upward(x, y, 60))
    expect(page.locator("#above")).to_be_visible()
    x, y = centre(page.locator(held("3D")))
    drag_by_finger(page, *upward(x, y, 120))
    page.wait_for_function("() => scrollY > 0")
    assert hand(page) == "QS 3D JK"


def test_the_learners_order_is_made_by_tap_or_key_and_kept(page):
    sit(page, seated("2S 5S 9S 9S 3H 7H QH 4C 8D JD JK", round=2))
    choose(page, "JD JK")
    page.click("#move")
    page.click(held("5S"))
    assert hand(page) == "2S JD JK 5S 9S 9S 3H 7H QH 4C 8D"
    page.locator(held("9S")).first.press("Shift+Home")
    page.keyboard.press("Shift+ArrowRight")
    assert hand(page) == "2S 9S JD JK 5S 9S 3H 7H QH 4C 8D"

    draw(page)
    own = "2S 9S JD JK 5S 9S 3H 7H QH 4C 8D KC"
    assert hand(page) == own
    for leave in (page.reload, lambda: page.click(".switch")):
        with page.expect_navigation():
            leave()
        expect_status(page, "play")
        assert hand(page) == own

    # Of two copies, the one that is thrown is the one that goes.
    choose(page, "9S")
    page.click("#discard")
    expect_status(page, "draw")
    other = page.context.new_page()
    other.goto("en/play/")
    expect_status(other, "draw")
    assert hand(other) == hand(page) == "2S JD JK 5S 9S 3H 7H QH 4C 8D KC"
    other.click("#sort")
    for tab in (other, page):
        expect(tab.locator("#hand button").last).to_have_attribute("data-card", "JK")


def test_the_hand_is_sorted_again_when_another_tab_gives_up_the_order(page):
    """A sort reaches the other tabs as two changes, the game's and the order's. Here the order's is last."""
    sit(page, seated(READY, round=2))
    in_order = hand(page)
    page.locator(held("JK")).press("Shift+Home")
    assert hand(page) != in_order
    other = page.context.new_page()
    other.goto("en/credits/")
    other.wait_for_function("() => localStorage.getItem('loba.hand')")
    other.evaluate("localStorage.removeItem('loba.hand')")
    expect(page.locator("#hand button").last).to_have_attribute("data-card", "JK")
    assert hand(page) == in_order


def test_a_half_built_contract_outlasts_a_draw_and_a_language_switch(page):
    sit(page, seated(READY, round=2))
    choose(page, "9S 9H 4D")
    draw(page)
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(3)
    page.click("#lay_down")
    drag(page, held("5D"), "#tray .slot >> nth=1")
    expect(page.locator("#tray .slot").nth(1).locator(".face")).to_have_count(2)
    page.click(".switch")
    expect(page.locator("html")).to_have_attribute("lang", "fa")
    expect(page.locator("#tray .face")).to_have_count(4)
    choose(page, "6D JK 9C")
    page.click("#lay_down")
    page.locator(".ends button").first.click()
    expect_cards(page, 5)
