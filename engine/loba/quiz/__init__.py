"""Exercises and puzzles: positions that ask something, and the grading of any answer to them.

docs/questions.md lists the kinds and their fields.
"""

from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.kinds.build import BuildQuestion
from loba.quiz.kinds.complete import CompleteQuestion
from loba.quiz.kinds.contract import ContractQuestion
from loba.quiz.kinds.discard import DiscardQuestion
from loba.quiz.kinds.draw import DrawQuestion
from loba.quiz.kinds.fact import FactQuestion
from loba.quiz.kinds.find import FindQuestion
from loba.quiz.kinds.fits import FitsQuestion
from loba.quiz.kinds.layoff import LayoffQuestion
from loba.quiz.kinds.meld import MeldQuestion
from loba.quiz.kinds.move import MoveQuestion
from loba.quiz.kinds.out import OutQuestion
from loba.quiz.kinds.points import PointsQuestion
from loba.quiz.kinds.which import WhichQuestion
from loba.quiz.question import Question
from loba.quiz.shapes import QuestionData

__all__ = ["KINDS", "PUZZLE_KINDS", "Question", "present", "read_question"]

PUZZLE_KINDS = ("meld", "contract", "find", "layoff", "out", "points", "which", "discard", "draw")
KINDS: dict[str, type[Question]] = {
    question.kind: question
    for question in (
        MeldQuestion,
        ContractQuestion,
        FindQuestion,
        LayoffQuestion,
        OutQuestion,
        PointsQuestion,
        WhichQuestion,
        DiscardQuestion,
        DrawQuestion,
        FitsQuestion,
        CompleteQuestion,
        BuildQuestion,
        MoveQuestion,
        FactQuestion,
    )
}


def read_question(position: object) -> Question:
    """The question that a position asks. Raises CannotJudge."""
    fields = Fields(position, "position")
    kind = KINDS[fields.one_of("kind", KINDS)]
    fields.allow_only("kind", *kind.fields)
    return kind(fields)


def present(question: Question, words: Words) -> QuestionData:
    """All that the widget needs to draw a question, and to judge a fixed choice without the engine."""
    question.require_solvable()
    return {
        "position": question.position,
        "rules": [*map(str, question.practises())],
        "context": question.context(words),
        **question.view(words),
        **question.stored(words),
        "hints": question.hints(words),
        "solution": question.solution(words).blocks(),
    }
