"""Rounds that are added, dropped and named in mid game."""

from playwright.sync_api import expect

from loba.rules.cards import PACK
from loba.rules.rule_sets import LONG_CHILEAN, PRESETS
from loba_site.model.choices import choice_of
from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight
from tests.browser.chip import choose_rules
from tests.browser.score.pad import (
    ENGLISH,
    assert_fit_for_a_phone,
    enter,
    expect_problem,
    expect_totals,
    games,
    score_round,
    start,
)
from tests.browser.storage import HOUSE
from tests.browser.tapping import double_tap


def add_round(page, contract="", *, name=None, dealt=None, before=None):
    if page.locator("#another-round").count():
        page.click("#another-round")
    page.select_option("[name=new_contract]", contract)
    for field, text in [("round_name", name), ("round_dealt", dealt)]:
        if text is not None:
            page.fill(f"[name={field}]", text)
    if before:
        page.select_option("[name=round_place]", before)
    page.click("#add-round")


def contracts(page):
    return [each["contract"] or each["name"] for each in games(page)[0]["rounds"] if not each["dropped"]]


def test_rounds_are_added_and_dropped_in_mid_game(page, lang):
    words, name = words_for(lang), "<b>Tres</b> پارس"
    start(page, "ABC", lang=lang)
    score_round(page, "out", "10", "20")
    page.click("#change-rounds")
    page.click("#another-round")
    page.select_option("[name=new_contract]", "sucia")
    double_tap(page.locator("#add-round"))
    double_tap(page.locator("#toggle-2"))
    add_round(page, name=name, dealt="۱۴", before="3")
    assert_fit_for_a_phone(page)
    page.click("#rounds-done")
    assert contracts(page) == ["TT", name, "EE", "TTT", "TTE", "TEE", "sucia"]
    assert games(page)[0]["rounds"][-1]["dealt"] == 12
    expect(page.locator("#now-title")).to_have_text(words.plain("score.now.round", n=2, of=7))
    expect(page.locator("#now .contract-name")).to_have_text(name)
    expect(page.locator("#now dd")).to_have_text(["B", words.number(14), "C"])
    score_round(page, "5", "out", "8")
    expect_totals(page, 5, 10, 28, words=words)
    for _ in range(4):
        page.click("#undo")
    assert contracts(page) == [plan.code for plan in PRESETS["loba"].rounds]


def test_a_dropped_round_keeps_its_scores(page):
    start(page)
    score_round(page, "out", "10")
    score_round(page, "30", "out")
    page.click("#change-rounds")
    page.click("#toggle-1")
    expect_totals(page, 30, 0)
    expect(page.locator("#scores .dropped s")).to_have_text(["Out", "10"])
    # That round was dealt, so the deal stays where it had got to.
    expect(page.locator("[data-fact=dealer]")).to_have_text("Ana")
    page.click("#toggle-1")
    page.click("#end-here")
    expect_totals(page, 30, 10)
    expect(page.locator("#now-title")).to_have_text(ENGLISH.plain("score.now.winner", names="Bijan"))
    page.click("#undo")
    expect(page.locator("#now-title")).to_have_text("Round 3 of 6")


def test_a_round_of_our_own_is_checked_and_can_be_renamed(page):
    HOUSE.put(page, {"format": 1, "rules": "loba", "options": {"rounds": ["TT"]}})
    start(page, "ABCD")
    page.click("#change-rounds")
    page.click("#toggle-1")
    expect_problem(page, "rounds", "last_round")
    for name, dealt, problem, facts in [
        (" ", "11", "no_name", {}),
        ("x" * 41, "11", "long_name", {"most": 40}),
        *(("Pairs", dealt, "dealt", {"most": 30}) for dealt in ["0", "31", "x"]),
    ]:
        add_round(page, name=name, dealt=dealt)
        expect_problem(page, "rounds", problem, **facts)
    add_round(page, name="Pairs", dealt="30")
    page.fill("#rounds li input", "Six pairs")
    page.click("#rounds-done")
    assert contracts(page) == ["TT", "Six pairs"]
    expect(page.locator("#advice p")).to_have_text(
        ENGLISH.plain("score.advice.no_stock", pack=len(PACK), dealt=30, players=4)
    )


def test_a_change_of_rules_keeps_the_tables_rounds_and_every_score(page):
    start(page, rules="carioca")
    page.click("#change-rounds")
    for number in range(2, 7):
        page.click(f"#toggle-{number}")
    add_round(page, "TTTT")
    page.click("#rounds-done")
    choose_rules(page, "loba")
    assert contracts(page) == ["TT", "TTTT"]
    page.click("#undo")
    choose_rules(page, "chile")
    assert contracts(page) == ["TT", "real", "TTTT"]
    score_round(page, "out", "10")
    score_round(page, "out", "20")
    choose_rules(page, "loba")
    assert contracts(page) == ["TT", "real", "TTTT"]
    expect_totals(page, 0, 30)


def test_a_round_that_another_tab_takes_away_comes_back_with_its_score(page):
    start(page)
    other = page.context.new_page()
    other.goto("en/score/")
    other.click("#change-rounds")
    add_round(other, "color", before="1")
    expect(page.locator("#now-title")).to_have_text("Round 1 of 7")
    page.click("#enter")
    other.click("#rounds-done")
    other.click("#undo")
    expect(page.locator("#now-title")).to_have_text("Round 1 of 6")
    enter(page, "15")
    enter(page, "out")
    expect_totals(other, 15, 0)
    assert contracts(page)[:2] == ["color", "TT"]


def test_all_ten_rounds_of_the_long_game_are_in_sight_on_a_small_phone(new_page, lang):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    HOUSE.put(page, {"format": 1, **choice_of(LONG_CHILEAN)})
    page.goto(f"{lang}/score/")
    page.click("#start")
    page.click("#change-rounds")
    expect(page.locator("#rounds-title")).to_have_text(words_for(lang).plain("score.rounds.count", n=10))
    expect(page.locator("#rounds li")).to_have_count(10)
    assert_in_plain_sight(page.locator("#rounds :is(li, .button)"))
