"""Each rule's sentences, with the figures of each rule set that it applies to."""

from loba.explain.blocks import Text, flatten
from loba.explain.words import Words
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, PRESETS, rule_sets_with
from loba_site.model.figures import figures, settable_figures

# The figures that entries/pages/rules.ts fills in for a table's own rules.
_BY_TABLE = ("rounds", "dealt", "most_players", *settable_figures(LOBA))


class RuleTexts:
    """Each rule's sentences in one language. A rule's message may be split into named parts."""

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

    def at_any_table(self, rule: str) -> str:
        """The whole rule, with a slot left for each figure that house options can change."""
        facts = next((self.figures[name] for name in rule_sets_with(rule)), self._house_figures)
        slots = {name: f"{{{name}}}" for name in _BY_TABLE}
        return " ".join(flatten(self.words.text(key, **facts | slots)) for key in self._keys(rule))

    def side_by_side(self, rule: str) -> list[tuple[Text, list[str]]]:
        """Each way in which a part reads, with the rule sets in which it reads so."""
        if not rule_sets_with(rule):
            return [(self.words.text(key, **self._house_figures), []) for key in self._keys(rule)]
        readings = []
        for key in self._keys(rule):
            texts = {name: self.words.text(key, **self.figures[name]) for name in rule_sets_with(rule)}
            for name, text in texts.items():
                sharing = [other for other in texts if texts[other] == text]
                if sharing[0] == name:
                    readings.append((text, sharing))
        return readings
