"""Players who join, leave and change seats in mid game. tests/app/score/test_lineup.py has the sums."""

from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight
from tests.browser.score.pad import assert_fit_for_a_phone, enter, expect_totals, score_round, start


def test_an_evening_on_a_small_phone(new_page, lang):
    words, page = words_for(lang), new_page(engine=False, viewport=SMALL_PHONE)
    start(page, ["Ana", "Bijan", "Caro"], lang=lang)
    assert_in_plain_sight(page.locator(".rules-chip .face, #now, #scores button, #enter"))
    score_round(page, "out", "35-10", "40")
    page.click("#edit")
    page.click("#join")
    page.keyboard.type("Dara\n")
    expect(page.locator("#start-3")).to_be_focused()
    expect(page.locator("#start-3")).to_have_value(words.number(40))
    page.select_option("#seat-3", "1")
    page.click("#leave-0")
    page.reload()
    assert_in_plain_sight(page.locator("#start"))
    assert_fit_for_a_phone(page)
    page.click("#start")
    expect(page.locator("#scores .player bdi")).to_have_text(["Dara", "Bijan", "Caro", "Ana"])
    expect(page.locator("[data-fact=dealer]")).to_have_text("Bijan")
    score_round(page, "5", "out", "5")
    expect_totals(page, 45, 25, 45, 0, words=words)
    expect(page.locator("#scores .leads bdi")).to_have_text("Bijan")
    assert_fit_for_a_phone(page)

    page.click("#enter")
    enter(page, "99")
    page.click("#entry-done")
    page.evaluate("() => { navigator.share = async ({ text }) => (self.shared = text) }")
    page.click("#share")
    rows = [(1, "Bijan", 25), (2, "Dara", 45), (2, "Caro", 45), (None, "Ana", 0)]
    assert [line.lstrip("\u200f") for line in page.evaluate("shared").split("\n")[1:]] == [
        words.plain("score.share.line", place=place, name=f"\u2068{name}\u2069", points=points)
        if place
        else words.plain("score.share.unplaced", name=f"\u2068{name}\u2069", points=points)
        for place, name, points in rows
    ] + [words.plain("score.share.rounds_so_far", n=2, of=6)]

    page.click("#edit")
    page.click("#back-0")
    page.fill("#start-0", "۵۰")
    page.click("#start")
    expect_totals(page, 144, 25, 45, 50, words=words)
