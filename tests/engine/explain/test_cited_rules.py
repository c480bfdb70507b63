"""The rule that an answer links to agrees with the answer, whatever the table's rules."""

from itertools import product
from random import Random

import pytest

from loba.rules.cards import NAMES, unspell
from loba.rules.errors import CannotJudge
from loba.rules.layoff import judge_layoff
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import PRESETS, variant_for
from loba_site.model.house_answers import answer_under
from tests.near_misses import grown_meld

# Read from the rules' sentences: these only forbid, and these only allow.
FORBID = {"middle-joker", "joker-side", "joker-as-ace", "joker-stays-put", "jokers-apart", "optional-swap"}
ALLOW = {"joker-swap", "free-discard", "twin-melds"}

SWITCHES = ("swap_middle_joker", "wrap", "jokers_apart")
TABLES = [
    (rules, dict(zip(SWITCHES, values, strict=True)))
    for rules in PRESETS
    for values in product((False, True), repeat=len(SWITCHES))
]


def assert_agree(legal, cited, variant, what):
    assert not set(cited) & (FORBID if legal else ALLOW), what
    assert set(cited) <= variant.in_force, what


@pytest.mark.parametrize(("rules", "options"), TABLES)
def test_each_joker_question_cites_rules_that_agree_with_its_answer(rules, options, published):
    disputes = [one for group in published.rule_positions.jokers.values() for one in group]
    answers = {one.id: answer for one in disputes if (answer := answer_under(one, rules, options))}
    assert len(answers) >= len(disputes) - 1
    for name, answer in answers.items():
        assert_agree(answer.legal, answer.rules, answer.question.variant, name)


@pytest.mark.parametrize(("rules", "options"), TABLES)
def test_each_lay_off_cites_rules_that_agree_with_its_verdict(rules, options):
    variant, chance, verdicts = variant_for(rules, options), Random(3), []
    by_the_ace = ("JD QD KD JK", "JK 2C 3C 4C", "JK 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH")
    for cards in [*map(unspell, by_the_ace), *(grown_meld(chance).cards for _ in range(25))]:
        try:
            meld = lying_meld(cards, variant)
        except CannotJudge:
            continue
        verdicts += [judge_layoff(meld, card, variant) for card in range(len(NAMES))]
    assert sum(verdict.legal for verdict in verdicts) > 30
    for verdict in verdicts:
        cited = [verdict.rule, *verdict.rulings]
        assert_agree(verdict.legal, cited, variant, f"{NAMES[verdict.card]} on {verdict.meld}")
