"""play/ under the rules of the reader's own table."""

from playwright.sync_api import expect

from loba.rules.rule_sets import LONG_CHILEAN, variant_for
from loba_site.model.choices import choice_of
from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight
from tests.browser.chip import choose_rules
from tests.browser.playing import (
    READY,
    assert_fit_for_a_phone,
    choose,
    draw,
    expect_cards,
    expect_status,
    sit,
)
from tests.browser.storage import GAME, HOUSE
from tests.sessions import seated

LONG = choice_of(LONG_CHILEAN)
ENGLISH = words_for("en")


def test_a_first_visit_offers_one_easy_round_and_tells_each_rule_set(new_page, lang):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    page.goto(f"{lang}/play/")
    expect(page.locator("#round")).to_have_value("1")
    expect(page.locator("[name=bots]:checked")).to_have_value("1")
    expect(page.locator("[name=level]:checked")).to_have_value("easy")
    assert_in_plain_sight(page.locator("#rule-set"), page.locator("#round"), page.locator("#start"))
    told = set()
    for rules in ("loba", "carioca", "chile"):
        choose_rules(page, rules)
        told.add(page.inner_text("#rule-set"))
    assert len(told) == 3


def test_a_game_keeps_its_rules_and_the_next_starts_from_the_tables(page):
    HOUSE.put(page, {"format": 1, **LONG})
    sit(page, seated(READY, round=2))
    draw(page)
    assert (GAME.read(page)["rules"], GAME.read(page)["options"]) == ("loba", {})
    page.click("#menu")
    expect(page.locator("#menu-rules")).to_contain_text(ENGLISH.plain("play.keeps_rules"))
    page.click("#new-game")
    name = ENGLISH.plain("options.name.long")
    expect(page.locator(".rules-chip summary.face")).to_contain_text(name)
    page.select_option("#round", "9")
    page.click("#start")
    page.click("[role=alertdialog] .primary")
    expect(page.locator("#contract")).to_contain_text(name)
    expect_cards(page, 12)
    expect(page.locator(".bare .gap")).to_have_count(13)
    assert LONG.items() <= GAME.read(page).items()
    assert_fit_for_a_phone(page)
    page.click("#menu")
    expect(page.locator("#menu-rules")).to_contain_text(ENGLISH.plain("options.ours"))


def test_the_last_card_is_laid_off_round_the_ace_for_a_bonus(page):
    rules = variant_for("chile", LONG["options"] | {"out_bonus": 10})
    table = ["9S 9H 9C 9D 9S 9H 9C", "JH QH KH AH"]
    sit(page, seated("2H", rules=rules, round=2, table=table, owners=[0, 0], stock="3H"))
    draw(page)
    for card, left in [("2H", 1), ("3H", 0)]:
        choose(page, card)
        page.click("[data-key=meld-1]")
        expect_cards(page, left)
    expect_status(page, "over")
    expect(page.locator("#summary tfoot td").first).to_contain_text(ENGLISH.number(-10))
    expect(page.locator("#banner")).to_contain_text(ENGLISH.plain("table.end.bonus.you", n=10))
    assert_fit_for_a_phone(page)
