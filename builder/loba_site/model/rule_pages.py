"""The rules in the order in which they are told, and each one's sentences with each rule set's figures."""

from typing import NamedTuple

from loba.explain.blocks import Text, flatten
from loba.explain.words import Words
from loba.rules import rulebook
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, PRESETS, rule_sets_with
from loba.rules.rulebook import Rule
from loba_site.model.figures import figures, settable_figures

# The figures that features/rules/own-table.tsx fills in for a table's own rules.
_BY_TABLE = ("rounds", "dealt", "most_players", *settable_figures(LOBA))

# Each of these opens its section, whose heading serves for its title.
OPENERS = (
    *(rulebook.PACK, rulebook.DEAL, rulebook.TURN, rulebook.CONTRACTS),
    *(rulebook.HOUSE_ROUNDS, rulebook.JOKER_LIMIT, rulebook.WINNER),
)


def told_sections() -> dict[str, list[Rule]]:
    return {
        name: sorted(rules, key=lambda rule: rule not in OPENERS) for name, rules in rulebook.SECTIONS.items()
    }


class Paragraph(NamedTuple):
    at_any_table: str  # with a slot left for each figure that house options can change
    readings: list[tuple[Text, list[str]]]  # each way in which it reads, and the rule sets in which it does


class RuleTexts:
    """Each rule's sentences in one language. A rule's message may be split into named paragraphs."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.figures = {name: figures(variant, words) for name, variant in PRESETS.items()}
        self._house_figures = figures(LONG_CHILEAN, words)
        self._parts: dict[str, list[str]] = {}
        for key in words.messages:
            if key.startswith("rules.says."):
                self._parts.setdefault(key.split(".")[2], []).append(key)

    def _keys(self, rule: str) -> list[str]:
        return self._parts.get(rule, [f"rules.says.{rule}"])

    def under(self, rule: str, rule_set: str) -> list[Text]:
        return [self.words.text(key, **self.figures[rule_set]) for key in self._keys(rule)]

    def paragraphs(self, rule: str) -> list[Paragraph]:
        return [self._paragraph(key, rule_sets_with(rule)) for key in self._keys(rule)]

    def _paragraph(self, key: str, names: list[str]) -> Paragraph:
        facts = self.figures[names[0]] if names else self._house_figures
        slots = {name: f"{{{name}}}" for name in _BY_TABLE}
        readings: list[tuple[Text, list[str]]] = [] if names else [(self.words.text(key, **facts), [])]
        texts = {name: self.words.text(key, **self.figures[name]) for name in names}
        for name, text in texts.items():
            sharing = [other for other in texts if texts[other] == text]
            if sharing[0] == name:
                readings.append((text, sharing))
        return Paragraph(flatten(self.words.text(key, **facts | slots)), readings)
