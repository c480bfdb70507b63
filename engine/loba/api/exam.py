"""What the browser's worker answers when "Test yourself" asks for questions. The build asks the same."""

from typing import TypedDict

from loba.api.calls import takes
from loba.api.trainer import PuzzleTable
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.generator.exam import STAGES, Asked, deal_stage
from loba.quiz import present
from loba.quiz.puzzles.skills import skill_of
from loba.quiz.shapes import QuestionData


class StageWish(TypedDict):
    table: PuzzleTable
    stage: int
    seed: str


class ExamQuestion(TypedDict):
    legal: bool
    level: int
    skill: str
    question: QuestionData


class DealtStage(TypedDict):
    questions: list[ExamQuestion]


@takes(StageWish)
def exam(fields: Fields, words: Words) -> DealtStage:
    table = Fields(fields.get("table", dict), "table").variant()
    dealt = deal_stage(fields.get("seed", str), fields.number("stage", range(len(STAGES))), table)
    return {"questions": [posed(asked, words) for asked in dealt]}


def posed(asked: Asked, words: Words) -> ExamQuestion:
    question, level = asked
    shown: QuestionData = {**present(question, words), "hints": []}
    return {"legal": question.legal, "level": level, "skill": skill_of(question), "question": shown}
