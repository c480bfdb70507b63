"""The checker starts from the stored rules."""

import json
from pathlib import Path

from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import (
    address_of,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
)
from tests.browser.storage import HOUSE

SAMPLE = json.loads((Path(__file__).parents[1] / "house-format-1.json").read_text())


def test_the_checker_starts_from_the_stored_rules_unless_its_address_has_cards(page, lang):
    words, verdict = words_for(lang), page.locator("[data-verdict]")
    HOUSE.put(page, SAMPLE)
    page.goto(f"{lang}/check/")
    expect(page.locator(".in-force")).to_contain_text(words.plain("options.on.out_bonus", n=10))
    page.fill("#field-cards", "KS AS 2S 3S")
    expect(verdict).to_have_attribute("data-verdict", "legal")
    assert "rounds=TT,EEE,TTTT,sucia,color" in address_of(page)
    page.check("[name=rules][value=loba]")
    page.click(".rules-form summary")
    page.select_option("[name=rounds]", "")
    expect(page.locator(".lacking")).to_contain_text(words.plain("options.real_jokers"))
    page.select_option("[name=rounds]", "TT,EEE,TTTT,sucia,color")
    assert set(query(page)) == {"cards", "rules", *SAMPLE["options"]}
    assert_no_sideways_scroll(page)
    assert_accessible(page)

    page.goto(f"{lang}/check/?cards=KS+AS+2S+3S")
    expect(verdict).to_have_attribute("data-verdict", "illegal")
    expect(common := verdict.locator(".house")).to_have_text(words.plain("checker.house.legal"))
    assert_in_plain_sight(common)
    page.get_by_role("button", name=words.plain("options.use_ours")).click()
    expect(verdict).to_have_attribute("data-verdict", "legal")
    assert HOUSE.read(page) == SAMPLE
