"""play/: cards are dragged, and the hand keeps the learner's order."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE
from tests.browser.playing import READY, choose, draw, expect_cards, expect_status, hand, sit
from tests.browser.storage import GAME
from tests.browser.tapping import centre
from tests.sessions import crowded, seated


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, point):
        self.page.mouse.move(*point)
        self.page.mouse.down()

    def move(self, point):
        self.page.mouse.move(*point, steps=3)

    def release(self):
        self.page.mouse.up()


class Finger:
    def __init__(self, page):
        self.device = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, point):
        self.touch("touchStart", point)

    def move(self, point):
        self.touch("touchMove", point)

    def release(self):
        self.touch("touchEnd")


def card(page, name):
    return page.locator(f'#hand [data-card="{name}"]')


def drag(pointer, source, target):
    pointer.press(centre(source))
    pointer.move(centre(target))
    pointer.release()


@pytest.mark.parametrize("Pointer", [Mouse, Finger])
def test_the_learners_order_lasts_until_the_hand_is_sorted(new_page, Pointer):
    page = new_page(viewport=SMALL_PHONE, has_touch=True)
    sit(page, seated(READY, round=2), "fa")
    pointer = Pointer(page)
    drag(pointer, card(page, "JK"), card(page, "AS"))
    expect(page.locator("#hand button").first).to_have_attribute("data-card", "JK")
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(0)
    draw(page)
    assert hand(page) == "JK AS 7S 9S 2H 9H QH 9C 4D 5D 6D KC"

    drag(pointer, card(page, "QH"), page.locator("[data-key=discards]"))
    expect_cards(page, 11)
    expect_status(page, "draw")
    page.reload()
    expect_status(page, "draw")
    assert hand(page) == "JK AS 7S 9S 2H 9H 9C 4D 5D 6D KC"

    page.click("#sort")
    expect(page.locator("#hand button").first).to_have_attribute("data-card", "2H")
    page.click("#sort")
    expect(page.locator("#hand [data-group]")).to_have_count(7)
    assert hand(page).startswith("9S 9H 9C")


def test_taps_and_keys_move_cards_too(page):
    sit(page, seated(READY, round=2))
    choose(page, "9H 9C")
    page.click("#move")
    card(page, "9S").click()
    card(page, "JK").press("Shift+Home")
    assert hand(page) == "JK AS 7S 9H 9C 9S 2H QH 4D 5D 6D"


def test_a_card_held_at_the_edge_scrolls_to_a_meld_out_of_sight(new_page):
    page = new_page(viewport=SMALL_PHONE, has_touch=True)
    sit(page, crowded())
    draw(page)
    page.click("#coach")
    expect(page.locator("#below")).to_be_visible()
    finger, frame = Finger(page), page.locator("#scroller").bounding_box()
    finger.press(centre(card(page, "JK")))
    finger.move((frame["width"] / 2, frame["y"] + frame["height"] - 4))
    page.wait_for_function(
        "(melds) => melds.scrollTop + melds.clientHeight >= melds.scrollHeight - 1",
        arg=page.locator("#scroller").element_handle(),
    )
    finger.move(centre(page.locator("[data-key=meld-8]")))
    finger.release()
    expect_cards(page, 3)
    assert GAME.read(page)["position"]["table"][8] == "JS JS JD JK"
