"""No slip of a finger loses a score: double taps, Cancel, Undo, a reload, a new game."""

import json

from playwright.sync_api import expect

from tests.browser.score.pad import (
    ENGLISH,
    assert_fit_for_a_phone,
    enter,
    expect_totals,
    fill_in,
    games,
    hands,
    score_round,
    sheets,
    start,
    tap,
)
from tests.browser.storage import SCORE
from tests.browser.tapping import double_tap, tap_quickly


def test_a_double_tap_acts_once_and_quick_keys_all_count(page):
    start(page, ["A", "B", "C"])
    double_tap(page.locator("#enter"), gap_ms=130)
    assert hands(page) == []
    double_tap(page.locator("#went-out"), gap_ms=200)
    assert hands(page) == [[{"out": True}, None, None]]
    five, six = (page.locator(f".keypad [data-key='{key}']") for key in "56")
    tap_quickly(five, five, six, page.locator("#entry-save"), six, gap_ms=80)
    page.click("#entry-save")
    expect_totals(page, 0, 16, 6)
    double_tap(page.locator("#hand-0-1"))
    expect(page.locator("[name=points]")).to_have_value("16")
    enter(page, "20")
    double_tap(page.locator("#undo"))
    expect_totals(page, 0, 16, 6)


def test_cancel_and_undo_take_back_this_tabs_changes(page):
    start(page, ["A", "B", "C"])
    expect(page.locator("#undo")).to_be_hidden()
    score_round(page, "out", ["K"], "20")
    before = sheets(page)
    page.click("#hand-0-1")
    enter(page, "out")
    page.reload()
    page.click("#entry-cancel")
    assert sheets(page) == before
    assert_fit_for_a_phone(page)
    page.click("#redo")
    assert hands(page) == [[None, {"out": True}, {"points": 20}]]
    page.click("#undo")

    page.click("#enter")
    enter(page, "7")
    page.fill("[name=points]", "8")
    page.click("#entry-done")
    expect_totals(page, 7, 21, 20)
    expect(page.locator("#redo")).to_be_hidden()
    other = page.context.new_page()
    other.goto("en/score/")
    other.click("#hand-1-1")
    enter(other, "9")
    enter(other, "out")
    expect_totals(page, 7, 22, 20)
    page.click("#undo")
    assert hands(page)[1] == [None, {"points": 9}, {"out": True}]
    expect(page.locator("#history-news")).to_contain_text("Another tab")
    page.click("#undo")
    expect_totals(page, 0, 9, 0)
    expect(page.locator("#redo")).to_be_focused()


def test_a_reload_or_a_language_switch_loses_nothing(page):
    page.goto("en/score/")
    fill_in(page, ["Ana", "Bijan"], "carioca")
    page.click(".switch")
    expect(page.locator("html")).to_have_attribute("lang", "fa")
    expect(page.locator("[name=name]").nth(1)).to_have_value("Bijan")
    page.click("#start")
    score_round(page, "out", "10")
    page.click("#enter")
    tap(page, "A 5")
    page.reload()
    expect(page.locator("[name=points]")).to_have_value("۲۵")
    page.click("#entry-save")
    enter(page, "out")
    page.click(".switch")
    expect_totals(page, 25, 10)


def test_a_new_game_asks_first_and_keeps_the_old_one(page):
    start(page)
    score_round(page, "out", "10")
    before = SCORE.text(page)
    question = page.get_by_role("alertdialog")
    page.click("#new-game")
    assert_fit_for_a_phone(page)
    question.get_by_role("button", name=ENGLISH.plain("score.confirm.keep")).click()
    expect(page.locator("#game")).to_be_visible()
    assert SCORE.text(page) == before

    page.click("#new-game")
    question.get_by_role("button", name=ENGLISH.plain("score.setup.new")).click()
    page.click("#start")
    expect_totals(page, 0, 0)
    assert games(page)[1:] == json.loads(before)["games"]
    page.click("#earlier summary")
    expect(page.locator("#earlier .standing")).to_have_text(["Ana: 0", "Bijan: 10"])
    page.get_by_role("button", name=ENGLISH.plain("score.earlier.open")).click()
    expect_totals(page, 0, 10)

    delete = ENGLISH.plain("score.earlier.delete")
    page.get_by_role("button", name=delete).click()
    assert len(games(page)) == 2
    question.get_by_role("button", name=delete).click()
    expect(page.locator("#earlier")).to_be_hidden()
    assert SCORE.text(page) == before


def test_escape_keeps_the_hands_that_were_entered(page):
    start(page, ["A", "B", "C"])
    page.click("#enter")
    enter(page, "out")
    tap(page, "K")
    page.keyboard.press("Escape")
    expect_totals(page, 0, 13, 0)
    expect(page.locator("#hand-0-1")).to_be_focused()
    page.click("#enter")
    page.fill("[name=points]", "999")
    page.keyboard.press("Escape")
    expect(page.locator("#entry")).to_have_count(0)
    assert hands(page) == [[{"out": True}, {"cards": ["K"]}, None]]
