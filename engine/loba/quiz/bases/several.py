"""Questions where the learner picks every choice that belongs: none, one or many."""

from abc import abstractmethod

from loba.explain.explanation import Explanation, joined
from loba.explain.words import Words
from loba.quiz.question import Outcome, Question
from loba.quiz.shapes import QuestionPart, Stored


class SeveralQuestion(Question):
    # For each choice, whether it belongs in the answer.
    belongs: dict[str, bool]

    @abstractmethod
    def _read(self, answer: object) -> set[str]: ...

    @abstractmethod
    def _explain(self, choice: str, words: Words) -> Explanation:
        """Why one choice does or does not belong."""

    def _misjudged(self, answer: object) -> list[str]:
        picked = self._read(answer)
        return [choice for choice, belongs in self.belongs.items() if belongs != (choice in picked)]

    def is_right(self, answer: object) -> bool:
        return not self._misjudged(answer)

    def grade(self, answer: object, words: Words) -> Outcome:
        misjudged = self._misjudged(answer)
        told = joined(self._explain(choice, words) for choice in misjudged)
        return Outcome(not misjudged, told, explained=not misjudged, more={"misjudged": misjudged})

    def stored(self, words: Words) -> Stored:
        """One part for each choice, since the answers themselves are too many to store."""
        parts: dict[str, QuestionPart] = {
            choice: {"belongs": belongs, "blocks": self._explain(choice, words).blocks()}
            for choice, belongs in self.belongs.items()
        }
        return {"parts": parts}

    def solution(self, words: Words) -> Explanation:
        return joined(self._explain(choice, words) for choice in self.belongs)
