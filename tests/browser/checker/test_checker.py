"""check/, with the real engine."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from loba import judge
from loba.api.checker import check
from loba.formats.fields import Fields
from loba_site.model.languages import words_for
from loba_site.render.drawing import Drawing
from tests.app_code import in_page
from tests.browser.checks import (
    SMALL_PHONE,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
    wait_for_engine,
)
from tests.browser.chip import choose_rules, open_chip


def expect_verdict(page, verdict):
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)


@pytest.mark.pixels
@pytest.mark.pyodide
def test_a_learner_taps_types_and_changes_the_question(page, lang):
    words = words_for(lang)
    page.goto(f"{lang}/check/?cards=KS+AS+2S+3S&rules=loba")
    expect_verdict(page, "illegal")
    expect(page.locator("[data-verdict]")).to_be_in_viewport()
    expect(page.locator("[data-verdict]")).to_contain_text(words.messages["verdict.reason.wraps.plain"][:30])
    expect(page.locator(".held .is-fault")).to_have_count(3)
    assert_accessible(page)

    page.get_by_role("button", name=words.plain("check.remove", card=words.card_name("KS"))).press("Enter")
    expect(page.locator(".held button").first).to_be_focused()
    page.locator("#picker").get_by_role("button", name=words.card_name("4S")).click()
    expect_verdict(page, "legal")
    expect(page).to_have_url(f"{lang}/check/?cards=AS+2S+3S+4S&rules=loba")

    page.locator("#field-cards").fill("۸ پیک، ۸ دل، هشت خشت، 8c")
    expect(page.locator("[data-verdict]")).to_contain_text(words.plain("checker.other_stage.table.legal"))
    expect(page.locator(".held button")).to_have_count(4)
    page.get_by_label(words.plain("check.stage.title")).select_option("table")
    expect_verdict(page, "legal")

    expect(page).to_have_url(re.compile("stage=table"))
    page.locator("a.switch").click()
    expect(page.locator("html")).not_to_have_attribute("lang", lang)
    expect_verdict(page, "legal")
    assert query(page) == {"cards": "۸ پیک، ۸ دل، هشت خشت، 8c", "rules": "loba", "stage": "table"}


def test_the_questions_of_the_table(page, lang):
    words = words_for(lang)
    page.goto(f"{lang}/check/?ask=layoff&cards=2H+3H+JK+5H&card=4H&rules=chile")
    expect_verdict(page, "illegal")
    expect(page.locator("[data-verdict] .tag")).to_have_text(words.plain("cite.ruling"))
    expect(page.locator("[data-verdict] .cite a").first).to_have_attribute(
        "href", re.compile(f"/{lang}/rules/#optional-swap$")
    )
    open_chip(page, options=True)
    page.get_by_label(words.plain("options.swap_middle_joker")).check()
    expect_verdict(page, "legal")
    expect(page).to_have_url(re.compile("swap_middle_joker=true"))

    page.get_by_label(words.plain("check.ask.score")).check()
    page.fill("[name=joker_points]", "")
    expect(page.locator("[data-error]")).to_be_visible()
    page.locator("[name=joker_points]").press_sequentially("۳۰", delay=60)
    expect(page.locator("[data-verdict]")).to_contain_text(words.plain("verdict.score.total", n=40))
    expect(page).to_have_url(re.compile("joker_points=30"))
    page.reload()
    expect(page.locator("[data-verdict]")).to_contain_text(words.plain("verdict.score.total", n=40))

    page.get_by_label(words.plain("check.ask.solve")).check()
    page.locator("#field-cards").fill("5D 6D 7D 8D 5C 5H KS 2S JH QC AC JK")
    page.select_option("[name=round]", "2")
    expect_verdict(page, "legal")
    page.select_option("[name=round]", "7")
    expect_verdict(page, "illegal")
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    choose_rules(page, "loba")
    expect(page).to_have_url(re.compile("round=6"))


def test_each_reading_is_drawn_to_be_tapped_and_a_note_outlasts_other_taps(new_page, lang):
    page = new_page(viewport=SMALL_PHONE)
    page.goto(f"{lang}/check/?" + urlencode({"cards": "دو تا پنج دل", "wrpa": "true"}))
    expect(page.locator("[data-bad-link]")).to_contain_text("wrpa")
    page.goto(f"{lang}/check/?" + urlencode({"cards": "دو تا پنج دل"}))
    expect(page.locator("[data-reading] .card")).to_have_count(2 + 4)
    assert_in_plain_sight(page.locator("[data-reading]"))
    assert_accessible(page)
    page.click("[data-reading='2H 3H 4H 5H']")
    expect_verdict(page, "legal")

    page.fill("#field-cards", "9d qs ks, joker as 2 of spades")
    expect(page.locator(".held .caption")).to_have_count(1)
    page.locator(".held button").first.click()
    page.click("#picker [data-card=AS]")
    expect(page.locator("#field-cards")).to_have_value("QS KS JK=2S AS")
    expect_verdict(page, "illegal")

    page.check("[name=ask][value=score]")
    page.fill("#field-cards", "2 joker")
    page.click("[data-reading='2, JK']")
    expect(page.locator("[data-verdict]")).to_contain_text(words_for(lang).plain("verdict.score.total", n=27))


def test_which_card_goes(new_page, lang):
    hand, page = "5D 6D 7D 9C 9H KS KH 2S JH QC AC 3H", new_page(viewport=SMALL_PHONE)
    page.goto(f"{lang}/check/?" + urlencode({"ask": "discards", "round": 2, "cards": hand, "seen": "9S"}))
    rows = page.locator("[data-discard]")
    for seen in ("9S", "9S KS"):
        expect(page).to_have_url(re.compile(f"seen={seen.replace(' ', '.')}(&|$)"))
        counts = judge({"ask": "discards", "round": 2, "hand": hand, "seen": seen})["discards"]
        expect(rows.first).to_contain_text(words_for(lang).plain("discards.live", n=counts[0]["live"]))
        assert [row.get_attribute("data-discard") for row in rows.all()] == [one["card"] for one in counts]
        if seen == "9S":
            assert_in_plain_sight(page.locator(".held").first, page.locator("#answer .lead"))
            page.focus("#field-seen")
            page.click("#picker [data-card=KS]")
    expect(page.locator("#field-cards")).to_have_value(hand)
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def test_a_bad_address_is_named_and_stays_text(page):
    markup = "<img><img>" + "W" * 60
    for fields, code in (
        ({"cards": markup}, "unknown_card"),
        ({"cards": "7H 7S 7C", "rules": markup}, "bad_request"),
    ):
        page.goto("fa/check/?" + urlencode(fields))
        expect(page.locator(f"[data-error={code}]")).to_contain_text(markup[:39])
        expect(page.locator("main img, [data-verdict]")).to_have_count(0)
        assert_no_sideways_scroll(page)


def test_cards_can_be_tapped_before_the_engine_comes(new_page):
    page = new_page(engine=False)
    page.goto("en/check/")
    page.get_by_role("button", name="hearts", exact=True).click()
    for name in ("seven of hearts", "joker"):
        page.locator("#picker").get_by_role("button", name=name).click()
    expect(page.locator(".held button")).to_have_count(2)
    expect(page.locator("#answer")).to_contain_text("still loading")
    expect(page).to_have_url("en/check/?cards=7H+JK&rules=loba")


def test_the_browser_draws_blocks_as_the_build_does(page, lang):
    words = words_for(lang)
    page.goto(f"{lang}/check/")
    wait_for_engine(page)
    home, rules = page.url.removesuffix("check/"), page.evaluate("lobaText.rules")
    for question in (
        {"cards": "KS JK 2S 3S"},
        {"cards": "7H JK 7S"},
        {"ask": "layoff", "cards": "JS QS KS JK", "card": "AS", "rules": "carioca"},
        {"ask": "score", "cards": "AS JK"},
    ):
        blocks = check(Fields(question), words)["blocks"]
        same = in_page(
            page,
            "ui/blocks preact",
            """({ Blocks, h, render }, [blocks, html]) => {
                const built = new DOMParser().parseFromString(html, "text/html").body.children;
                const holder = document.createElement("div");
                render(h(Blocks, { blocks }), holder);
                const drawn = [...holder.children];
                for (const node of drawn) node.normalize();
                return drawn.map((node, at) => node.isEqualNode(built[at]) || node.outerHTML);
            }""",
            [blocks, str(Drawing(words, home, rules).blocks(blocks))],
        )
        assert same == [True] * len(blocks)
