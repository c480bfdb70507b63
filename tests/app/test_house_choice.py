"""The pages that have no engine read a choice of rules as the engine does."""

from random import Random

import pytest

from loba.rules import effects, rule_sets
from loba.rules.errors import CannotJudge
from loba.rules.meld_types import CONTRACTS
from loba.rules.options import OPTIONS, Option
from loba.rules.rule_sets import RULE_SETS, variant_for
from loba_site.exports import house_terms
from loba_site.model.choices import values_of
from loba_site.model.figures import settable_figures
from tests.app_code import in_node

pytestmark = pytest.mark.runtime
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


@pytest.mark.parametrize("lang", ["en", "fa"])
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


def test_a_new_option_that_drops_a_round_needs_no_new_code(monkeypatch):
    in_node("domain/house/game", "() => null")  # The labels are made before the option is there.
    monkeypatch.setitem(OPTIONS, "short", Option("short", bool, False, effects.Ending(drops=2)))
    short = rule_sets._variant.__wrapped__("carioca", (("short", True),))
    rounds = """(app, terms) => {
      Object.assign(lobaHouse, terms);
      lobaText.messages["options.short"] = "";
      return app.gameOf({ rules: "carioca", options: { short: true } }).rounds.map(({ code }) => code);
    }"""
    found = in_node("domain/house/game", rounds, house_terms._terms.__wrapped__())
    assert found == [plan.code for plan in short.rounds] == ["TT", "TE", "EE", "TTT", "TTE"]
