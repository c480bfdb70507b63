"""test/: ten questions, the result, and "Keep going"."""

import json

import pytest
from playwright.sync_api import expect

from loba.quiz import read_question
from loba_site.model.languages import words_for
from tests.browser.answering import out_of_view
from tests.browser.checks import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll, wait_for_engine
from tests.browser.storage import PROGRESS

KEEP_SHARED = "navigator.share = async ({ text }) => { self.shared = text }"


def sitting(page):
    page.locator(".question, .exam-score").first.wait_for()
    return json.loads(page.evaluate("sessionStorage['loba.test']"))["sitting"]


def answer(page, rightly, go_on=True):
    page.locator("[data-choice=legal]").wait_for()
    now = sitting(page)
    asked = read_question(now["items"][now["at"]]["question"]["position"])
    page.locator(f"[data-choice={'legal' if asked.legal == rightly else 'illegal'}]").click()
    expect(page.locator("[data-correct]")).to_have_attribute("data-correct", str(rightly).lower())
    assert out_of_view(page) == [], asked.position
    if go_on:
        page.locator("#next").click()
    return asked


def test_the_test_and_a_run_before_the_runtime_has_come(new_page, lang):
    page, words = new_page(engine=False, viewport=SMALL_PHONE), words_for(lang)
    page.add_init_script(KEEP_SHARED)
    page.goto(f"{lang}/test/?rules=carioca")
    asked = [answer(page, rightly=place < 3) for place in range(10)]
    assert {one.variant.name for one in asked} == {"carioca"}
    expect(page.locator(".exam-score h2")).to_have_text(words.plain("exam.score", n=3, of=10))
    expect(page.locator(".exam-misses [data-reason]")).to_have_count(7)
    expect(page.locator(".exam-misses .verdict:has(a[href*='rules/#'])")).to_have_count(7)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.locator("#share").click()
    _, squares, address = page.evaluate("shared").split("\n")
    assert squares == "🟩" * 3 + "🟥" * 7 and address.endswith(f"/{lang}/test/?rules=carioca")
    assert [one["result"] for one in PROGRESS.read(page)["attempts"]] == ["right"] * 3 + ["wrong"] * 7
    assert page.evaluate("localStorage['loba.house']") is None

    page.locator("#keep-going").click()
    for rightly in (True, False, True, False, False):
        answer(page, rightly)
    expect(page.locator(".exam-score h2")).to_have_text(words.plain("exam.run.score", n=2))
    page.locator("#keep-going").click()
    for rightly in (False, True, False, False):
        answer(page, rightly)
    expect(page.locator("[data-best]")).to_have_attribute("data-best", "2")
    assert PROGRESS.read(page)["bestRun"] == 2

    page.goto(f"{lang}/credits/")
    page.goto(f"{lang}/test/?rules=carioca")
    again = [read_question(item["question"]["position"]).position for item in sitting(page)["items"]]
    assert len(again) == 10 and not [one for one in asked if one.position in again]


def test_a_reload_or_another_language_goes_on_and_gives_no_second_try(new_page):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    page.goto("en/")
    page.locator("main a[href$='test/']").first.click()
    answer(page, True)
    answer(page, False, go_on=False)
    page.reload()
    expect(page.locator("[data-correct=false]")).to_be_visible()
    page.locator("a.switch").click()
    expect(page.locator(".onward")).to_contain_text("سؤال ۲ از ۱۰")
    expect(page.locator(".question-prompt")).to_contain_text("مجاز")
    expect(page.locator("[data-choice], [data-tool=retry], [data-tool=hint]")).to_have_count(0)
    assert len(PROGRESS.read(page)["attempts"]) == 2


@pytest.mark.pyodide
def test_under_house_options_the_engine_deals_and_judges_a_changed_card(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("en/test/?rules=loba&wrap=true&jokers_apar=true")
    expect(page.locator("[data-bad-link]")).to_contain_text("jokers_apar")
    page.goto("en/test/?rules=loba&wrap=true")
    wait_for_engine(page)
    asked = answer(page, False, go_on=False)
    assert asked.variant.options == {"wrap": True}
    page.locator("[data-tool=explore]").click()
    cards = page.locator(".question-rows button")
    while cards.count() < 4:
        page.locator("button:has(.i-new)").click()
    for place, card in enumerate(("KS", "AS", "2S", "3S")):
        cards.nth(place).click()
        page.locator(".picker-suits .s-S").click()
        page.locator(f".picker [data-card='{card}']").click()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "legal")

    page.locator(".rules-chip summary.face").click()
    page.locator(".rules-chip [value=chile]").check()
    expect(page).to_have_url("en/test/?rules=chile&wrap=true")
    page.locator("[data-choice=legal]").wait_for()
    assert {item["question"]["position"]["rules"] for item in sitting(page)["items"]} == {"chile"}
