"""Exercises and puzzles: positions that ask something, and the grading of any answer to them.

docs/questions.md lists the kinds and their fields.
"""

from loba.errors import Json
from loba.fields import Fields
from loba.quiz.building import BuildQuestion, FindQuestion
from loba.quiz.facts import FactQuestion
from loba.quiz.fitting import CompleteQuestion, FitsQuestion, LayoffQuestion
from loba.quiz.going_out import OutQuestion
from loba.quiz.legality import ContractQuestion, MeldQuestion
from loba.quiz.moving import MoveQuestion
from loba.quiz.points import PointsQuestion
from loba.quiz.question import Question
from loba.quiz.which import WhichQuestion
from loba.wording import Words

__all__ = ["KINDS", "PUZZLE_KINDS", "Question", "present", "read_question"]

PUZZLE_KINDS = ("meld", "contract", "find", "layoff", "out", "points", "which")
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


def present(question: Question, words: Words) -> Json:
    """All that the widget needs to draw a question, and to judge a fixed choice without the engine."""
    question.require_solvable()
    return {
        "position": question.position,
        "rules": question.practises(),
        "context": question.context(words),
        **question.view(words),
        **question.stored(words),
        "hints": question.hints(words),
        "solution": question.solution(words),
    }
