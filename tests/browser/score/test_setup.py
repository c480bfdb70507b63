"""The form for a game's players and rules."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from loba.rules.cards import PACK
from loba.rules.meld_types import CONTRACTS
from loba.rules.rule_sets import LONG_CHILEAN
from loba_site.model.choices import choice_of
from loba_site.model.languages import words_for
from tests.browser.chip import choose_rules, open_chip
from tests.browser.score.pad import (
    ENGLISH,
    assert_fit_for_a_phone,
    expect_problem,
    expect_totals,
    fill_in,
    games,
    score_round,
    start,
)
from tests.browser.storage import HOUSE, SCORE

LONG = {"format": 1, **choice_of(LONG_CHILEAN)}


def test_the_form_refuses_what_cannot_be_played(page):
    page.goto("en/score/")
    fill_in(page, ["Ana", " ana "])
    page.click("#start")
    expect_problem(page, "setup", "same_name", name="ana")
    fill_in(page, ["Ana", "B" * 41])
    page.click("#start")
    expect_problem(page, "setup", "long_name", most=40)
    fill_in(page, ["Ana", "Bijan"])
    open_chip(page, options=True)
    page.fill("[name=joker_points]", "0")
    page.click("#start")
    fault = ENGLISH.plain(
        "options.fault.number", option=ENGLISH.plain("options.joker_points"), least=1, most=100
    )
    expect(page.locator(".rules-chip .fault")).to_have_text(fault)
    expect(page.locator("[name=joker_points]")).to_be_focused()
    assert SCORE.text(page) is None


def test_house_options_outlast_a_change_of_rule_set(page):
    page.goto("en/score/")
    fill_in(page, ["A", "B"], "carioca")
    open_chip(page, options=True)
    page.fill("[name=joker_points]", "40")
    page.check("[name=escalera_real]")
    page.check("[name=rules][value=loba]")
    expect(page.locator("[name=joker_points]")).to_have_value("40")
    expect(page.locator(".lacking")).to_contain_text(ENGLISH.plain("options.escalera_real"))
    page.check("[name=rules][value=chile]")
    page.check("[name=rules][value=carioca]")
    expect(page.locator(".lacking")).to_be_hidden()
    page.click("#start")
    assert games(page)[0]["options"] == {"joker_points": 40, "escalera_real": True}


def test_a_change_of_rules_reprices_tapped_cards_only(page):
    start(page, ["A", "B", "C"])
    score_round(page, "out", ["JK"], "25")
    choose_rules(page, "carioca")
    expect_totals(page, 0, 50, 25)
    open_chip(page, options=True)
    page.fill("[name=joker_points]", "")
    expect(page.locator(".rules-chip .fault")).to_be_visible()
    expect_totals(page, 0, 50, 25)
    page.keyboard.type("40")
    expect_totals(page, 0, 40, 25)
    page.click("#undo")
    expect_totals(page, 0, 25, 25)
    expect(page.locator("[name=joker_points]")).to_have_value("25")


def test_a_game_starts_from_the_tables_rules_and_keeps_them(page, lang):
    words = words_for(lang)
    HOUSE.put(page, LONG)
    page.goto(f"{lang}/score/")
    expect(page.locator(".rules-chip .face")).to_contain_text(words.plain("options.name.long"))
    page.click("#start")
    HOUSE.put(page, {"format": 1, "rules": "carioca", "options": {"joker_points": 40}})
    page.goto(f"{lang}/score/")
    open_chip(page)
    expect(page.locator(".in-force")).to_contain_text(words.plain("options.on.joker_points", n=30))
    expect(page.locator("#now-title")).to_have_text(words.plain("score.now.round", n=1, of=10))
    aid = urlsplit(page.locator("#aid").get_attribute("href"))
    assert aid.path.endswith(f"/{lang}/aid/")
    assert dict(parse_qsl(aid.query)).items() >= {"rules": LONG["rules"], "joker_points": "30"}.items()
    score_round(page, "out", ["JK"], ["2"] * 8 + ["3"] * 4, "5")
    page.click("#edit")
    page.click("#start")
    expect_totals(page, 0, 30, 28, 5, words=words)
    page.click("#new-game")
    page.get_by_role("alertdialog").get_by_role("button", name=words.plain("score.setup.new")).click()
    page.click("#start")
    assert [game["options"]["joker_points"] for game in games(page)] == [40, 30]


def test_the_form_waits_while_the_table_reads_the_guide_and_sets_its_rules(page):
    page.goto("en/score/")
    fill_in(page, ["Ana", "Bijan"])
    page.get_by_role("link", name=ENGLISH.plain("score.setup.guide")).click()
    expect(page.locator("h1")).to_have_text("Before the first deal")
    HOUSE.put(page, LONG)
    page.goto("en/score/")
    expect(page.locator(".rules-chip .face")).to_contain_text(ENGLISH.plain("options.name.long"))
    choose_rules(page, "carioca")
    page.reload()
    page.click("#start")
    [game] = games(page)
    assert (game["names"], game["rules"], len(game["rounds"])) == (["Ana", "Bijan"], "carioca", 10)


def test_a_crowded_table_gets_advice_and_plays(page, lang):
    words, advice = words_for(lang), page.locator("#setup-advice p")
    real = words.plain("score.advice.seats", contract=words.contract(CONTRACTS["real"]), most=4)
    stock = words.plain("score.advice.stock", most=5, players=8, dealt=12, stock=len(PACK) - 1 - 8 * 12)
    page.goto(f"{lang}/score/")
    for names, rules, told in [
        ("ABCDE", "loba", []),
        ("ABCD", "chile", []),
        ("ABCDE", "chile", [real]),
        ("ABCDEFGH", "chile", [stock, real]),
    ]:
        fill_in(page, names, rules)
        expect(advice).to_have_text(told)
    assert_fit_for_a_phone(page)
    page.click("#start")
    expect(page.locator("#advice p")).to_have_text([stock, real])
    # They have taken the advice, and hold more jokers than the usual pack.
    score_round(page, "out", ["JK"] * 5, *["2"] * 6)
    expect_totals(page, 0, 250, *[2] * 6, words=words)
