"""Questions that are answered with "legal" or "not legal"."""

from abc import abstractmethod
from collections.abc import Sequence

from loba.explain.blocks import Block, CardRow, Text
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.quiz.question import Outcome, Question, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules.reasons import Reason

LEGAL, ILLEGAL = "legal", "illegal"


class YesNoQuestion(Question):
    """The code of any true reason is a right answer too."""

    reasons: Sequence[Reason]

    @abstractmethod
    def explain(self, words: Words) -> Explanation:
        """The verdict on the cards, and why."""

    def remedy(self, words: Words) -> list[Block]:
        """The smallest change that makes an illegal position legal."""
        return []

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def true_reasons(self) -> list[str]:
        return unique(reason.code for reason in self.reasons)

    def _yes_or_no(self, prompt: Text, rows: list[CardRow], words: Words) -> QuestionView:
        return {
            "prompt": prompt,
            "rows": rows,
            "input": "choice",
            "choices": [
                {"id": name, "text": words.text(f"quiz.{self.kind}.{name}")} for name in (LEGAL, ILLEGAL)
            ],
        }

    def answers(self) -> list[str]:
        return [LEGAL, ILLEGAL]

    def answer(self) -> str:
        return LEGAL if self.legal else self.true_reasons[0]

    def _readable(self) -> list[str]:
        """An author may name a reason that the page leaves out."""
        return [*self.answers(), *self.true_reasons]

    def _read(self, answer: object) -> str:
        return as_field(answer).one_of("answer", unique(self._readable()))

    def is_right(self, answer: object) -> bool:
        return self._read(answer) in ([LEGAL] if self.legal else [ILLEGAL, *self.true_reasons])

    def grade(self, answer: object, words: Words) -> Outcome:
        return Outcome(self.is_right(answer), explained=True, legal=self.legal)

    def solution(self, words: Words) -> Explanation:
        return self.explain(words).then(*([] if self.legal else self.remedy(words)))
