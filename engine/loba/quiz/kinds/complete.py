"""Pick a card that completes the meld, or goes on it."""

from collections.abc import Sequence

from loba.explain.blocks import Block, row
from loba.explain.explanation import Explanation
from loba.explain.layoffs import explain_layoff
from loba.explain.melds import explain_completion
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.why_not import rules_shown_by
from loba.quiz.parts.card_choices import card_choices, not_offered
from loba.quiz.parts.hints import think_of, where_to_look
from loba.quiz.question import LARGEST_HAND, RULE_FIELDS, Outcome, Question, Row, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules.cards import NAMES, Card, spell
from loba.rules.errors import CannotJudge, Json
from loba.rules.layoff import LayoffVerdict, judge_layoff
from loba.rules.meld_verdict import MeldVerdict, judge_meld, lying_meld
from loba.rules.rulebook import Rule, any_disputed

_MOST_CHOICES = 6


class CompleteQuestion(Question):
    kind = "complete"
    fields = (*RULE_FIELDS, "cards", "meld", "choices")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        if ("cards" in fields) == ("meld" in fields):
            raise CannotJudge("bad_question", problem="either", field="cards", other="meld")
        self.meld = lying_meld(fields.cards("meld"), self.variant) if "meld" in fields else None
        self.cards = self.meld.cards if self.meld else fields.hand("cards", 2, LARGEST_HAND - 1)
        self.choices = tuple(dict.fromkeys(fields.hand("choices", 2, _MOST_CHOICES)))
        self.verdicts = {card: self._judge(card) for card in self.choices}
        right = [card for card in self.choices if self.verdicts[card].legal]
        self.right = sorted(right, key=lambda card: any_disputed(self.verdicts[card].rulings))

    def _judge(self, card: Card) -> LayoffVerdict | MeldVerdict:
        if self.meld:
            return judge_layoff(self.meld, card, self.variant)
        return judge_meld((*self.cards, card), self.variant)

    def _own_fields(self) -> Json:
        return {"meld" if self.meld else "cards": spell(self.cards), "choices": spell(self.choices)}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"meld" if self.meld else "cards": [self.meld or self.cards], "choices": [self.choices]}

    def view(self, words: Words) -> QuestionView:
        return {
            "prompt": words.text(
                "quiz.complete.prompt.table" if self.meld else "quiz.complete.prompt.opening"
            ),
            "rows": [row(self.cards, words.text("quiz.label.table") if self.meld else None)],
            "input": "choice",
            "choices": card_choices(self.choices),
        }

    def answers(self) -> list[str]:
        return [NAMES[card] for card in self.choices]

    def answer(self) -> str | None:
        return NAMES[self.right[0]] if self.right else None

    def _read(self, answer: object) -> Card:
        card = as_field(answer).card("answer")
        if card not in self.choices:
            raise not_offered([card])
        return card

    def is_right(self, answer: object) -> bool:
        return self._read(answer) in self.right

    def _explain(self, card: Card, words: Words) -> Explanation:
        verdict = self.verdicts[card]
        if isinstance(verdict, LayoffVerdict):
            return explain_layoff(verdict, words)
        return explain_completion(verdict, words)

    def grade(self, answer: object, words: Words) -> Outcome:
        card = self._read(answer)
        others = [other for other in self.right if other != card]
        told = self._explain(card, words)
        if others:
            key = "quiz.complete.also" if card in self.right else "quiz.complete.answer"
            told = told.then(words.say(key, cards=words.either(others)))
        return Outcome(card in self.right, told)

    def solution(self, words: Words) -> Explanation:
        return self.grade(self.answer(), words).told

    def hints(self, words: Words) -> list[list[Block]]:
        where = where_to_look(self.meld, words) if self.meld else [words.say("quiz.hint.in_common")]
        wrong = [card for card in self.choices if card not in self.right]
        nearly = words.say("quiz.hint.not_this", cards=words.either(wrong[:-1] or wrong))
        return [think_of(self.practises()[0], words), where, *([[nearly]] if wrong else [])]

    def practises(self) -> list[Rule]:
        right = [self.verdicts[card] for card in self.right]
        shown = [
            rule
            for one in right
            if isinstance(one, MeldVerdict)
            for rule in rules_shown_by(one, self.variant)
        ]
        return unique([*shown, *(verdict.rule for verdict in (*right, *self.verdicts.values()))])

    def rulings(self) -> list[Rule]:
        return unique(ruling for verdict in self.verdicts.values() for ruling in verdict.rulings)
