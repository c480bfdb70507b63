"""Is this meld legal? And if not, why not?"""

from collections.abc import Sequence

from loba.explain.blocks import Text, row
from loba.explain.explanation import Explanation
from loba.explain.melds import explain_meld
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.why_not import MOST_IN_A_MELD, WhyNotQuestion, rules_shown_by
from loba.quiz.question import RULE_FIELDS, Row, unique
from loba.quiz.shapes import QuestionView
from loba.rules.cards import spell
from loba.rules.errors import Json
from loba.rules.meld import Meld
from loba.rules.meld_verdict import STAGES, judge_meld
from loba.rules.rulebook import Rule
from loba.solver.nearest import nearest_meld


class MeldQuestion(WhyNotQuestion):
    kind = "meld"
    fields = (*RULE_FIELDS, "cards", "stage", "why")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.cards = fields.hand("cards", 1, MOST_IN_A_MELD)
        self.stage = fields.one_of("stage", STAGES, "opening")
        self.verdict = judge_meld(self.cards, self.variant, self.stage)
        self.melds, self.reasons = [self.verdict], self.verdict.reasons

    def _own_fields(self) -> Json:
        stage = None if self.stage == "opening" else self.stage
        return {"cards": spell(self.cards), "stage": stage, "why": None if self.why else False}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"cards": [self.cards]}

    def context(self, words: Words) -> list[Text]:
        return [*super().context(words), words.text(f"quiz.stage.{self.stage}")]

    def view(self, words: Words) -> QuestionView:
        prompt = words.text(f"quiz.meld.prompt.{self.stage}")
        return {**self._yes_or_no(prompt, [row(self.cards)], words), "fields": ["cards"]}

    def explain(self, words: Words) -> Explanation:
        return explain_meld(self.verdict, words)

    def _nearest(self) -> Sequence[Meld]:
        return [nearest_meld(self.cards, self.variant, self.stage)]

    def practises(self) -> list[Rule]:
        return unique(
            rules_shown_by(self.verdict, self.variant) if self.legal else (r.rule for r in self.reasons)
        )

    def rulings(self) -> list[Rule]:
        return list(self.verdict.rulings)

    def _out_of_reach(self) -> str | None:
        if self.stage == "table":
            return None
        return "hand" if len(self.cards) > self.variant.largest_deal + 1 else None
