"""Is this a legal contract? And if not, why not?"""

from collections.abc import Sequence

from loba.explain.blocks import Block, Text, row
from loba.explain.contracts import explain_contract
from loba.explain.explanation import Explanation
from loba.explain.words import Fact, Words
from loba.formats.fields import Fields
from loba.quiz.bases.why_not import WhyNotQuestion, more_than_a_hand, read_melds, rules_shown_by
from loba.quiz.question import RULE_FIELDS, Row, unique
from loba.quiz.shapes import QuestionView
from loba.rules.cards import spell
from loba.rules.contract import judge_contract
from loba.rules.errors import Json
from loba.rules.meld import Meld
from loba.rules.rulebook import Rule
from loba.solver.nearest import nearest_contract


class ContractQuestion(WhyNotQuestion):
    kind = "contract"
    fields = (*RULE_FIELDS, "round", "melds", "why")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.round = fields.get("round", int)
        self.groups = read_melds(fields)
        self.verdict = judge_contract(self.groups, self.round, self.variant)
        self.melds, self.reasons = self.verdict.melds, self.verdict.reasons

    def _own_fields(self) -> Json:
        return {"round": self.round, "melds": [*map(spell, self.groups)], "why": None if self.why else False}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"melds": self.groups}

    def _facts(self, words: Words) -> dict[str, Fact]:
        return {"round": self.round, "wanted": words.contract(self.verdict.wanted)}

    def context(self, words: Words) -> list[Text]:
        return [*super().context(words), words.text("quiz.round", round=self.round)]

    def view(self, words: Words) -> QuestionView:
        rows = [row(cards) for cards in self.groups]
        prompt = words.text("quiz.contract.prompt", round=self.round)
        return {**self._yes_or_no(prompt, rows, words), "fields": ["melds"] * len(rows)}

    def explain(self, words: Words) -> Explanation:
        return explain_contract(self.verdict, words)

    def _nearest(self) -> Sequence[Meld]:
        return nearest_contract(self.groups, self.round, self.variant)

    def _first_hint(self, words: Words) -> list[Block]:
        return [words.say("quiz.round_asks", **self._facts(words)), *super()._first_hint(words)]

    def practises(self) -> list[Rule]:
        asked_by = self.verdict.plan.rule
        if self.legal:
            return unique(
                [asked_by, *(rule for meld in self.melds for rule in rules_shown_by(meld, self.variant))]
            )
        return unique([*(reason.rule for reason in self.reasons), asked_by])

    def rulings(self) -> list[Rule]:
        return list(self.verdict.rulings)

    def _out_of_reach(self) -> str | None:
        return more_than_a_hand(len(self._cards), self.round, self.variant)
