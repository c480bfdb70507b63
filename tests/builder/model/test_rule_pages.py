"""The rules page and its sheets tell each rule set's own rules, and no other's."""

import re
from html.parser import HTMLParser
from random import Random

import pytest

from loba.explain.blocks import flatten
from loba.quiz import read_question
from loba.rules.meld_types import ESCALERA, ESCALERA_REAL
from loba.rules.rule_sets import PRESETS, rule_sets_with, variant_for
from loba.rules.rulebook import ALL_RULES
from loba_site.model.rule_pages import RuleTexts
from tools.variants import any_request

SWAP = {"en": "swap", "fa": "تعویض"}


def foreign_words(name, lang, words):
    """What only the rules of another game would say."""
    loba, carioca, chile = (words.messages[f"options.short.{one}"] for one in ("loba", "carioca", "chile"))
    three, real = flatten(words.contract([ESCALERA] * 3)), words.messages[f"cards.kind.{ESCALERA_REAL}"]
    return {
        "loba": [SWAP[lang], three, real, carioca, chile],
        "carioca": [real, loba, chile],
        "chile": [three, loba],
    }[name]


class Shown(HTMLParser):
    """The text of one rule set's rules, joker questions and sheet, less the labels that name rule sets."""

    def __init__(self, name):
        super().__init__()
        self.name, self.open, self.text = name, [], {"rule": "", "dispute": "", "sheet": ""}

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        classes = found.get("class", "").split()
        labels = {"tag", "differs", "ours-only"} & {*classes}
        hidden = labels or self.name not in found.get("data-for", self.name).split()
        self.open.append((tag, classes, hidden))

    def handle_endtag(self, tag):
        while self.open and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if not any(hidden for *_, hidden in self.open):
            for part in self.text:
                if any(part in classes for _, classes, _ in self.open):
                    self.text[part] += data


@pytest.mark.parametrize("lang", SWAP)
@pytest.mark.parametrize("name", PRESETS)
def test_a_rule_set_is_told_without_the_rules_of_another(name, lang, published, built_site):
    shown = Shown(name)
    for page in ("rules", "jokers"):
        shown.feed((built_site / lang / page / "index.html").read_text("utf-8"))
    pattern = "|".join(foreign_words(name, lang, published.languages[lang].words))
    for part, text in shown.text.items():
        assert len(text) > 500
        assert re.findall(f".{{0,30}}(?:{pattern}).{{0,30}}", text, re.IGNORECASE) == [], part


def test_three_escaleras_are_stated_only_where_they_are_played(words):
    texts = RuleTexts(words)

    def stating(name, contract):
        rules = [rule for rule in ALL_RULES if name in rule_sets_with(rule)]
        return [rule for rule in rules if any(contract in flatten(text) for text in texts.under(rule, name))]

    three = flatten(words.contract([ESCALERA] * 3))
    assert [stating(name, three) for name in ("loba", "carioca", "chile")] == [[], ["seventh-round"], []]
    assert rule_sets_with("escalera-real") == ["chile"]


def test_a_rules_pictures_hold_at_any_table_that_has_the_rule(published):
    random, judged = Random(8), set()
    for choice in [any_request(random) for _ in range(60)]:
        for rule in variant_for(*choice.values()).in_force & published.rule_positions.examples.keys():
            for example in published.rule_positions.examples[rule]:
                there = read_question(example.question.position | choice)
                assert there.answer() == example.question.answer(), (rule, choice)
                judged.add(rule)
    assert judged == published.rule_positions.examples.keys()
