"""An explanation: the verdict in a sentence, why it is so, and the rules that it rests on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from loba.explain.blocks import Block, RuleLink, Text
from loba.rules.rulebook import Rule


class Explanation(NamedTuple):
    lead: Text | None = None
    body: Sequence[Block] = ()
    rules: Sequence[Rule] = ()

    def led_by(self, lead: Text | None) -> "Explanation":
        return self._replace(lead=lead)

    def then(self, *blocks: Block) -> "Explanation":
        return self._replace(body=[*self.body, *blocks])

    def citing(self, *rules: Rule) -> "Explanation":
        return self._replace(rules=[*self.rules, *rules])

    def told(self) -> list[Block]:
        """The lead and the body, for a place that links to the rules in its own way."""
        return [{"say": self.lead, "tone": "lead"}, *self.body] if self.lead else list(self.body)

    def blocks(self) -> list[Block]:
        """All of it, ready to be drawn."""
        return [*self.told(), *(RuleLink(rule=str(rule)) for rule in dict.fromkeys(self.rules))]


def joined(parts: Iterable[Explanation]) -> Explanation:
    """One explanation after another, with all their rules at the end."""
    listed = list(parts)
    body = [block for part in listed for block in part.told()]
    return Explanation(None, body, [rule for part in listed for rule in part.rules])
