"""What the questions on a meld and on a contract share: after the verdict comes the reason."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from loba.explain.blocks import Block, CardRow, Text, row
from loba.explain.changes import tell_change
from loba.explain.explanation import Explanation
from loba.explain.reasons import marked
from loba.explain.words import Fact, Words
from loba.formats.fields import Fields
from loba.quiz.bases.yes_no import ILLEGAL, YesNoQuestion
from loba.quiz.parts.false_reasons import Decoy, decoys, offered
from loba.quiz.parts.hints import look_at, think_of
from loba.quiz.question import Outcome
from loba.quiz.shapes import QuestionChoice, QuestionView
from loba.rules import rulebook
from loba.rules.cards import ACE, JOKER, Cards, naturals, rank_of
from loba.rules.checks import require_count
from loba.rules.meld import Meld
from loba.rules.meld_types import ESCALERA, TRIO
from loba.rules.meld_verdict import MeldVerdict
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant

MOST_IN_A_MELD = 16
_MOST_MELDS = 4


def rules_shown_by(meld: MeldVerdict, variant: Variant) -> Iterator[Rule]:
    """The rules that a legal meld puts to the test, the least obvious first."""
    if meld.kind.is_long:
        yield meld.rule
    if len(meld.cards) == variant.runs.longest and meld.kind == ESCALERA:
        yield variant.in_place_of(rulebook.LONGEST_RUN)
    if JOKER in meld.cards:
        yield meld.kind.details
    if meld.kind != TRIO and ACE in map(rank_of, naturals(meld.cards)):
        yield variant.in_place_of(rulebook.ACE)
    if len(meld.cards) > meld.kind.size:
        yield rulebook.LAYING_OFF
    yield meld.rule


def read_melds(fields: Fields) -> list[Cards]:
    melds = fields.rows("melds")
    require_count("melds", melds, 1, _MOST_MELDS)
    for cards in melds:
        require_count("melds", cards, 1, MOST_IN_A_MELD)
    return melds


def more_than_a_hand(count: int, round: int, variant: Variant) -> str | None:
    return "hand" if count > variant.deal_size(round) + 1 else None


class WhyNotQuestion(YesNoQuestion):
    """After a right "not legal", the learner picks the reason."""

    melds: Sequence[MeldVerdict]

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.why = fields.get("why", bool, True)

    @abstractmethod
    def _nearest(self) -> Sequence[Meld]: ...

    def _facts(self, words: Words) -> dict[str, Fact]:
        return {}

    @property
    def _cards(self) -> Cards:
        return tuple(card for meld in self.melds for card in meld.cards)

    def _decoys(self) -> dict[str, Decoy]:
        return decoys(self.melds, self.true_reasons, self.variant, in_contract=self.kind == "contract")

    def _reasons_offered(self) -> list[str]:
        if self.legal or not self.why or not self._decoys():
            return []
        return offered(self.true_reasons[0], self._decoys().values(), self._cards)

    def answers(self) -> list[str]:
        return [*super().answers(), *self._reasons_offered()]

    def _readable(self) -> list[str]:
        return [*super()._readable(), *(self._decoys() if self._reasons_offered() else ())]

    def _yes_or_no(self, prompt: Text, rows: list[CardRow], words: Words) -> QuestionView:
        reasons: list[QuestionChoice] = [
            {"id": code, "text": words.text(f"quiz.{self.kind}.suspect.{code}")}
            for code in self._reasons_offered()
        ]
        view = super()._yes_or_no(prompt, rows, words)
        return {**view, "why": {"prompt": words.text("quiz.why"), "choices": reasons}} if reasons else view

    def grade(self, answer: object, words: Words) -> Outcome:
        choice = self._read(answer)
        if choice == ILLEGAL and self._reasons_offered():
            told = Explanation(body=[words.say(f"quiz.{self.kind}.but_why")])
            return Outcome(True, told, legal=False, more={"next": "why"})
        if decoy := self._decoys().get(choice):
            refuted = words.say(f"quiz.refute.{decoy.code}.{decoy.case}", **self._facts(words))
            body = [refuted, words.note("quiz.refute.look_again")]
            return Outcome(False, Explanation(None, body, [decoy.rule]), legal=False)
        return super().grade(answer, words)

    def tests(self, rule: str) -> bool:
        """A fault tests only the rule that it breaks. Cards that may go down also test how many may."""
        if not self.legal:
            return rule == self.reasons[0].rule
        going_down = all(meld.stage == "opening" for meld in self.melds)
        return super().tests(rule) or (going_down and rule == rulebook.LAYING_DOWN)

    def remedy(self, words: Words) -> list[Block]:
        return tell_change(self._cards, self._nearest(), words)

    def hints(self, words: Words) -> list[list[Block]]:
        if self.legal:
            notable = [card for card in self._cards if card == JOKER or rank_of(card) == ACE]
            nearly = [words.say("quiz.hint.in_order"), *(row(meld.readings[0]) for meld in self.melds)]
        else:
            reason = self.reasons[0]
            notable = list(reason.cards) if marked(reason) and reason.code != "too_many_cards" else []
            nearly = [words.say("quiz.hint.compare"), *map(row, self._nearest())]
        where = look_at(notable, words) if notable else [words.say("quiz.hint.count")]
        return [self._first_hint(words), where, nearly]

    def _first_hint(self, words: Words) -> list[Block]:
        return think_of(self.practises()[0], words)
