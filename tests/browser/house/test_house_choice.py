"""A page reads a choice of rules as the engine does, and the checker starts from the stored one."""

import json
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from loba.rules.errors import CannotJudge
from loba.rules.meld_types import CONTRACTS
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import RULE_SETS, variant_for
from loba_site.model.figures import settable_figures
from loba_site.model.house_terms import values_of
from loba_site.model.languages import words_for
from tests.app_code import in_node
from tests.browser.checks import (
    address_of,
    assert_accessible,
    assert_in_plain_sight,
    assert_no_sideways_scroll,
    query,
)
from tests.browser.storage import HOUSE

SAMPLE = json.loads((Path(__file__).parents[1] / "house-format-1.json").read_text())
ODD_VALUES = [0, 1, -1, 13, 101, 1.5, True, False, "x", None, [], ["T"], ["ET"], ["lear"], [7], ["TT"] * 16]

READ = """({ faultOf, fromAddress, toAddress, gameOf, inWords, tidy }, choices) => {
  return choices.map((choice) => {
    if (faultOf(choice)) return null;
    const { rounds, mostPlayers, inForce, figures } = gameOf(choice);
    const game = [rounds.map(({ code, deal }) => [code, deal]), mostPlayers, [...inForce].sort(), figures];
    const linked = fromAddress(new URLSearchParams(toAddress(tidy(choice))));
    return { game, linked, words: inWords(choice) };
  });
}"""


def any_choice(random):
    def value(option):
        if random.random() < 0.1:
            return random.choice(ODD_VALUES)
        values = values_of(option)
        return random.choice(values) if values else random.choices(list(CONTRACTS), k=random.randint(1, 15))

    chosen = random.sample(list(OPTIONS.values()), random.randint(0, len(OPTIONS) - 3))
    return {"rules": random.choice(list(RULE_SETS)), "options": {each.name: value(each) for each in chosen}}


def variant_of(choice):
    try:
        return variant_for(choice["rules"], choice["options"])
    except CannotJudge:
        return None


def test_the_page_reads_any_choice_as_the_engine_does(lang):
    random = Random(11)
    choices = [any_choice(random) for _ in range(600)]
    choices += [{"rules": "constructor", "options": {}}, {"rules": "loba", "options": {"toString": 1}}]
    readings = in_node("domain/house/choice domain/house/game", READ, choices, lang)
    variants = list(map(variant_of, choices))
    assert 100 < variants.count(None) < 400
    for choice, variant, read in zip(choices, variants, readings, strict=True):
        assert (read is None) == (variant is None), choice
        if variant:
            rounds = [[plan.code, plan.deal] for plan in variant.rounds]
            facts = [rounds, variant.most_players, sorted(variant.in_force), settable_figures(variant)]
            assert read["game"] == facts, choice
            assert variant_of(read["linked"])._replace(agreed=()) == variant._replace(agreed=()), choice
            assert "undefined" not in read["words"]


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
