"""At 360 by 640, what the reader needs is in sight, and stays where it is."""

import pytest
from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import (
    DESKTOP,
    SMALL_PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
    wait_for_engine,
)

BOXES = "(all) => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"


def tap(page, cards):
    for card in cards.split():
        if card != "JK":
            page.click(f".picker-suits .s-{card[-1]}")
        page.click(f"#picker [data-card='{card}']")


def assert_all_in_sight(page, first_line):
    assert page.evaluate("scrollY") == 0
    parts = (
        ".asks label",
        ".settings > select, .rules-chip summary.face",
        ".held:visible",
        "#picker button",
    )
    assert_in_plain_sight(*map(page.locator, parts), page.locator(first_line))


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_checker_keeps_everything_in_sight_and_moves_no_key(new_page, lang, viewport):
    page = new_page(viewport=viewport)
    page.goto(f"{lang}/check/")
    wait_for_engine(page)
    keys = page.locator("#picker button")
    places = keys.evaluate_all(BOXES)
    assert len(places) == 19

    ranks = page.locator(".picker-ranks button")
    for count in range(1, 19):
        ranks.nth(count % 14).click()
        expect(page.locator(".held button")).to_have_count(count)
        assert keys.evaluate_all(BOXES) == places
    expect(page.locator(".held button").last).to_be_in_viewport(ratio=1)
    assert_no_sideways_scroll(page)

    page.fill("#field-cards", "JK 4D 5D 6D")
    for ask in ("solve", "discards", "score", "meld", "layoff"):
        page.check(f"[name=ask][value={ask}]")
        if ask == "layoff":
            tap(page, "9D")
        expect(page.locator("[data-verdict]")).to_be_visible()
        assert_all_in_sight(page, "#answer .lead")
        assert keys.evaluate_all(BOXES) == places


def test_the_card_to_lay_off_does_not_join_the_meld(new_page, lang):
    words, page = words_for(lang), new_page(viewport=SMALL_PHONE)
    page.goto(f"{lang}/check/")
    tap(page, "4D 5D 6D 7D")
    page.check("[name=ask][value=layoff]")
    expect(page.locator("#answer")).to_have_text(words.plain("check.prompt.card"))
    assert_all_in_sight(page, "#answer .note")
    for card, verdict in (("9D", "illegal"), ("8D", "legal")):
        tap(page, card)
        expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
        expect(page.locator("#field-cards")).to_have_value("4D 5D 6D 7D")

    page.click("#clear")
    expect(page.locator("#answer")).to_have_text(words.plain("check.prompt.meld"))
    tap(page, "9S 9H 9C 2C")
    page.get_by_role("button", name=words.plain("check.erase")).click()
    assert_all_in_sight(page, "#answer button")
    assert_accessible(page)
    page.click("#answer button")
    tap(page, "9D")
    expect(page).to_have_url(f"{lang}/check/?ask=layoff&cards=9S+9H+9C&card=9D&rules=loba")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "legal")


def test_the_checker_tells_of_house_options_by_their_labels(new_page, lang):
    words, page = words_for(lang), new_page(viewport=SMALL_PHONE)
    page.goto(f"{lang}/check/?ask=score&cards=JK&joker_points=300")
    expect(page.locator("#answer .lead")).to_contain_text(words.plain("options.joker_points"))
    assert_in_plain_sight(page.locator(".rules-chip .fault"), page.locator("[name=joker_points]"))
    assert query(page)["joker_points"] == "300"


def test_the_download_strip_hides_no_control(new_page, lang):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    for address, control in (("play/", "#start"), ("check/", "#picker")):
        page.goto(f"{lang}/{address}")
        expect(page.locator("#engine-loading")).to_be_in_viewport(ratio=1)
        strip = page.locator(".engine-loading").bounding_box()
        assert strip["y"] + strip["height"] < page.locator("main").bounding_box()["y"] + 14  # its padding
        assert_in_plain_sight(page.locator(control))


def test_the_focus_ring_is_unlike_the_ring_of_a_picked_card(new_page):
    page = new_page(engine=False)
    page.goto("en/check/?cards=7H")
    page.locator(".picker-suits button").first.press("Shift")
    for selector in (".picker-suits [aria-pressed=true]", ".held button"):
        page.focus(selector)
        ring = page.locator(selector).evaluate("(button) => getComputedStyle(button).outlineColor")
        assert ring not in page.locator(".picker-suits [aria-pressed=true]").evaluate(
            "(picked) => getComputedStyle(picked).boxShadow"
        )
    expect(page.locator(".held button")).to_have_css("outline-style", "dashed")
