"""The checker starts from the stored rules."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from loba_site.model.languages import words_for
from tests.browser.checks import (
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
)
from tests.browser.chip import open_chip
from tests.browser.storage import HOUSE

SAMPLE = json.loads((Path(__file__).parents[1] / "house-format-1.json").read_text())


def test_the_checker_starts_from_the_stored_rules_unless_its_address_has_cards(page, lang):
    words, verdict = words_for(lang), page.locator("[data-verdict]")
    HOUSE.put(page, SAMPLE)
    page.goto(f"{lang}/check/")
    open_chip(page)
    expect(page.locator(".in-force")).to_contain_text(words.plain("options.on.out_bonus", n=10))
    page.fill("#field-cards", "KS AS 2S 3S")
    expect(verdict).to_have_attribute("data-verdict", "legal")
    expect(page).to_have_url(re.compile("rounds=TT,EEE,TTTT,sucia,color"))
    page.check("[name=rules][value=loba]")
    open_chip(page, options=True)
    page.select_option("[name=rounds]", "")
    expect(page.locator(".lacking")).to_contain_text(words.plain("options.real_jokers"))
    page.select_option("[name=rounds]", "TT,EEE,TTTT,sucia,color")
    expect(page).to_have_url(re.compile("rules=loba.*rounds=TT"))
    assert set(query(page)) == {"cards", "rules", *SAMPLE["options"]}
    assert_no_sideways_scroll(page)
    assert_accessible(page)

    page.goto(f"{lang}/check/?cards=KS+AS+2S+3S")
    expect(verdict).to_have_attribute("data-verdict", "illegal")
    expect(common := verdict.locator(".house")).to_have_text(words.plain("checker.house.legal"))
    assert_in_plain_sight(common)
    open_chip(page)
    page.get_by_role("button", name=words.plain("options.use_ours")).click()
    expect(verdict).to_have_attribute("data-verdict", "legal")
    assert HOUSE.read(page) == SAMPLE
