"""play/first/, with the runtime withheld."""

from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight
from tests.browser.playing import assert_fit_for_a_phone, choose, expect_cards, expect_refusal, expect_status
from tests.browser.storage import BLOCKED, GAME, Record

POINTED = "[data-pointed]"
MOST_TAPS = 40


def follow_the_arrow(page, until, act=lambda target: target.click()):
    """Does only what is pointed at, which must be on the screen with its sentence."""
    for _ in range(MOST_TAPS):
        page.locator(f"{POINTED}, #real-round:visible").first.wait_for()
        if page.locator(until).is_visible():
            return
        expect(page.locator(POINTED).first).to_be_in_viewport(ratio=1)
        assert_in_plain_sight(page.locator("#prompt"))
        act(page.locator(POINTED).first)
    raise AssertionError(f"the arrow never led to {until}")


def pointed(card):
    return f'#hand [data-card="{card}"]{POINTED}'


def test_a_newcomer_is_led_through_a_round_and_told_why_each_wrong_tap_is_wrong(new_page, lang):
    page, words = new_page(engine=False, viewport=SMALL_PHONE), words_for(lang)
    page.goto(f"{lang}/play/first/")
    sheet = page.locator("#sheet")
    page.click("#lay_down")
    expect_refusal(page, "draw_first")
    page.click("[data-key=stock]")
    expect(sheet).to_contain_text(words.plain("first.allowed"))
    expect(sheet.locator("[data-verdict]")).to_have_count(0)
    assert_in_plain_sight(page.locator(POINTED), page.locator("#prompt"))
    expect_cards(page, 11)

    page.click(POINTED)
    choose(page, "7H")
    expect(page.locator("#prompt .chip")).to_have_text(["7", "K"])
    page.click(pointed("KC"))
    expect(page.locator("#hand [aria-pressed=true]")).to_have_attribute("data-card", "KC")
    expect(page.locator(POINTED)).to_have_id("discard")

    follow_the_arrow(page, pointed("JK"))
    choose(page, "7S 7H 7C QS QD 9H")
    expect(page.locator(POINTED)).to_have_attribute("data-card", "9H")
    page.click("#lay_down")
    expect_refusal(page, "mixed_ranks")
    assert_fit_for_a_phone(page)

    follow_the_arrow(page, pointed("4C"))
    page.reload()
    choose(page, "4C")
    page.click("[data-key=meld-0]")
    expect_refusal(page, "wrong_rank")
    assert_in_plain_sight(page.locator(POINTED))
    page.click("#sheet .close")
    page.locator("#hand [data-card='4C']").drag_to(page.locator(POINTED))
    expect_cards(page, 3)

    follow_the_arrow(page, "#real-round")
    expect(page.locator("#summary-heading")).to_have_text(words.plain("first.end.heading"))
    expect(page.locator(".bot .sum")).to_contain_text(words.number(8 + 8 + 6 + 5 + 3))
    assert_in_plain_sight(page.locator("#real-round"))
    assert_fit_for_a_phone(page)
    assert page.locator("#real-round").get_attribute("href").endswith("/play/?start")
    assert page.get_attribute("html", "data-engine") != "ready"

    page.click(".switch")
    expect(page.locator("html")).not_to_have_attribute("lang", lang)
    expect_status(page, "over")
    page.click("#restart")
    expect_cards(page, 11)


def test_the_ending_leads_to_one_real_round_against_an_easy_bot(page):
    Record("loba.first").put(page, {"format": 1, "step": "go-out", "done": False})
    page.goto("en/play/first/")
    follow_the_arrow(page, "#real-round")
    page.click("#real-round")
    page.wait_for_url("**/play/")
    expect(page.locator("#hand .face")).to_have_count(11)
    save = GAME.read(page)
    assert (save["opponents"], save["round"], save["last_round"]) == (["easy"], 1, 1)


def test_the_round_is_played_by_keyboard_on_a_short_screen_with_storage_blocked(new_page):
    page = new_page(engine=False, viewport={"width": 360, "height": 560})
    page.context.add_init_script(BLOCKED)
    page.goto("en/play/first/")
    expect_status(page, "draw")
    page.keyboard.press("t")
    expect(page.locator("#news")).to_contain_text("Every turn ends with a discard")
    follow_the_arrow(page, pointed("JK"), lambda target: target.press("Enter"))

    page.keyboard.press("l")
    choose(page, "7S QS JK 7H 7C QD")
    expect(page.locator("#news")).to_contain_text("in the wrong melds")
    follow_the_arrow(page, "#real-round", lambda target: target.press("Enter"))
    expect(page.locator("#summary-heading")).to_be_focused()
