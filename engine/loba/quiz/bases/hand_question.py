"""Questions that are answered by putting cards of a hand together: a whole contract, or one meld."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from loba.explain.blocks import Block, Text, faces, row
from loba.explain.changes import tell_change
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.why_not import rules_shown_by
from loba.quiz.parts.hints import look_at, think_of
from loba.quiz.question import LARGEST_HAND, Outcome, Question, Row
from loba.quiz.shapes import QuestionSlot, QuestionView
from loba.rules.cards import Cards, naturals, spell
from loba.rules.errors import CannotJudge
from loba.rules.meld import Meld
from loba.rules.meld_types import TRIO, Contract
from loba.rules.meld_verdict import judge_meld
from loba.rules.reasons import require_possible
from loba.rules.rulebook import Rule
from loba.solver.held_contracts import contracts_in
from loba.solver.nearest import nearest_held


class HandQuestion(Question):
    wanted: Contract

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.hand = fields.hand("hand", TRIO.size, LARGEST_HAND)
        require_possible(self.hand)

    @abstractmethod
    def _groups(self, answer: object) -> list[Cards]: ...

    @abstractmethod
    def _legal(self, groups: Sequence[Cards]) -> bool: ...

    @abstractmethod
    def _explain(self, groups: Sequence[Cards], words: Words) -> Explanation: ...

    @cached_property
    def melds(self) -> Sequence[Meld]:
        """A solution, or no melds."""
        return next(contracts_in(self.hand, self.wanted, self.variant), ())

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"hand": [self.hand]}

    def _slots(self, prompt: Text, words: Words) -> QuestionView:
        slots: list[QuestionSlot] = [
            {"label": words.text(f"cards.kind.{kind}"), "size": kind.size} for kind in self.wanted
        ]
        return {"prompt": prompt, "rows": [], "input": "cards", "hand": faces(self.hand), "slots": slots}

    def _read(self, answer: object) -> list[Cards]:
        groups = [group for group in self._groups(answer) if group]
        if not groups:
            raise CannotJudge("bad_answer", problem="no_cards")
        if lacking := Counter(card for group in groups for card in group) - Counter(self.hand):
            raise CannotJudge("bad_answer", problem="not_in_hand", got=spell(lacking))
        return groups

    def is_right(self, answer: object) -> bool:
        return self._legal(self._read(answer))

    def grade(self, answer: object, words: Words) -> Outcome:
        groups = self._read(answer)
        told = self._explain(groups, words)
        if self._legal(groups):
            return Outcome(True, told)
        nearest = nearest_held(groups, self.hand, self.wanted, self.variant)
        change = tell_change([card for group in groups for card in group], nearest, words)
        return Outcome(False, told.then(*change))

    def solution(self, words: Words) -> Explanation:
        return self._explain([meld.cards for meld in self.melds], words)

    def hints(self, words: Words) -> list[list[Block]]:
        starts = [naturals(meld.cards)[0] for meld in self.melds]
        nearly = [words.say("quiz.hint.one_short"), *(row(meld.cards[:-1]) for meld in self.melds)]
        return [self._first_hint(words), look_at(starts, words), nearly]

    def _first_hint(self, words: Words) -> list[Block]:
        return think_of(self.practises()[0], words)

    def _rules_of_melds(self) -> list[Rule]:
        return [
            rule
            for meld in self.melds
            for rule in rules_shown_by(judge_meld(meld.cards, self.variant), self.variant)
        ]
