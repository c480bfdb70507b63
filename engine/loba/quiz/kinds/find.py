"""Find the contract in this hand."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from loba.explain.blocks import Block, Text
from loba.explain.contracts import explain_contract
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.hand_question import HandQuestion
from loba.quiz.question import RULE_FIELDS, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules.cards import JOKER, Cards, spell
from loba.rules.contract import judge_contract
from loba.rules.errors import Json
from loba.rules.meld import Meld, cards_of
from loba.rules.rulebook import Rule
from loba.solver.held_contracts import contracts_in


class FindQuestion(HandQuestion):
    kind = "find"
    fields = (*RULE_FIELDS, "round", "hand")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.round = fields.get("round", int)
        self.wanted = self.variant.contract(self.round)

    @cached_property
    def melds(self) -> Sequence[Meld]:
        ways = (contracts_in(self.hand, self.wanted, self.variant, twins=twins) for twins in (False, True))
        return next(chain.from_iterable(ways), ())

    def _rulings_on(self, melds: Sequence[Meld]) -> list[Rule]:
        return list(judge_contract([meld.cards for meld in melds], self.round, self.variant).rulings)

    def _own_fields(self) -> Json:
        return {"round": self.round, "hand": spell(self.hand)}

    def context(self, words: Words) -> list[Text]:
        return [*super().context(words), words.text("quiz.round", round=self.round)]

    def view(self, words: Words) -> QuestionView:
        return self._slots(words.text("quiz.find.prompt", wanted=words.contract(self.wanted)), words)

    def answer(self) -> list[str] | None:
        return [*map(str, self.melds)] or None

    def _groups(self, answer: object) -> list[Cards]:
        return as_field(answer).rows("answer")

    def _legal(self, groups: Sequence[Cards]) -> bool:
        return judge_contract(groups, self.round, self.variant).legal

    def _explain(self, groups: Sequence[Cards], words: Words) -> Explanation:
        return explain_contract(judge_contract(groups, self.round, self.variant), words)

    def _first_hint(self, words: Words) -> list[Block]:
        kind = self.wanted[-1]
        blocks = [words.say(f"quiz.find.start.{kind}")]
        if JOKER in cards_of(self.melds):
            blocks.append(words.say("quiz.find.joker_last"))
        return blocks

    def practises(self) -> list[Rule]:
        return unique([self.variant.plan(self.round).rule, *self._rules_of_melds()])

    def rulings(self) -> list[Rule]:
        return self._rulings_on(self.melds)

    def _out_of_reach(self) -> str | None:
        return None if len(self.hand) - self.variant.deal_size(self.round) in (0, 1) else "hand"
