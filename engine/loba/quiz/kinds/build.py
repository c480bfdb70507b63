"""Make one meld from this hand."""

from collections.abc import Sequence

from loba.explain.blocks import chips, row
from loba.explain.explanation import Explanation
from loba.explain.melds import explain_meld
from loba.explain.reasons import reason_text
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.hand_question import HandQuestion
from loba.quiz.parts.hints import think_of
from loba.quiz.question import RULE_FIELDS, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules.cards import Cards, spell
from loba.rules.errors import Json
from loba.rules.meld import cards_of
from loba.rules.meld_faults import shape_faults
from loba.rules.meld_types import ESCALERA, MELD_TYPES, TRIO
from loba.rules.meld_verdict import judge_meld
from loba.rules.rulebook import Rule


class BuildQuestion(HandQuestion):
    kind = "build"
    fields = (*RULE_FIELDS, "hand", "goal")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.goal = MELD_TYPES[fields.one_of("goal", (TRIO.name, ESCALERA.name))]
        self.wanted = (self.goal,)

    def _own_fields(self) -> Json:
        return {"hand": spell(self.hand), "goal": self.goal.name}

    def view(self, words: Words) -> QuestionView:
        return self._slots(words.text(f"quiz.build.prompt.{self.goal}"), words)

    def answer(self) -> str | None:
        return spell(cards_of(self.melds)) or None

    def _groups(self, answer: object) -> list[Cards]:
        """The page sends a list of one meld; an author writes the cards alone."""
        rows = as_field(answer if isinstance(answer, list) else [answer]).rows("answer")
        return [tuple(card for cards in rows for card in cards)]

    def _legal(self, groups: Sequence[Cards]) -> bool:
        verdict = judge_meld(groups[0], self.variant)
        return verdict.legal and verdict.kind == self.goal

    def _explain(self, groups: Sequence[Cards], words: Words) -> Explanation:
        cards = groups[0]
        verdict = judge_meld(cards, self.variant)
        if verdict.kind == self.goal:
            return explain_meld(verdict, words)
        # The cards look like another kind of meld, but it is the goal that they must be held against.
        fault = next(shape_faults(cards, self.goal, self.variant), None)
        lead = words.text(f"quiz.build.not.{self.goal}", cards=chips(cards))
        why = [{"say": reason_text(fault, words)}] if fault else think_of(self.goal.rule, words)
        return Explanation(lead, [row(cards, faults=fault.places if fault else ()), *why], [self.goal.rule])

    def practises(self) -> list[Rule]:
        return unique([self.goal.rule, *self._rules_of_melds()])
