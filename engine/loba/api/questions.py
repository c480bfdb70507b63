"""What the browser's worker answers about questions. Each call brings the whole position."""

from typing import TypedDict

from loba.api.calls import takes
from loba.explain.blocks import Block
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz import present, read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.shapes import OutcomeData, QuestionData
from loba.rules.errors import CannotJudge, Json


class PositionRequest(TypedDict):
    position: Json


class GradeRequest(PositionRequest):
    answer: object


class CardsVerdict(TypedDict):
    legal: bool
    blocks: list[Block]


@takes(PositionRequest)
def question(fields: Fields, words: Words) -> QuestionData:
    """All that the widget draws."""
    return present(read_question(fields.get("position", dict)), words)


@takes(GradeRequest)
def grade(fields: Fields, words: Words) -> OutcomeData:
    """The outcome of an answer."""
    asked = read_question(fields.get("position", dict))
    asked.require_solvable()
    return asked.grade(fields.data.get("answer"), words).as_json()


@takes(PositionRequest)
def verdict(fields: Fields, words: Words) -> CardsVerdict:
    """The verdict on a yes-or-no position whose cards the learner has changed."""
    asked = read_question(fields.get("position", dict))
    if not isinstance(asked, YesNoQuestion):
        raise CannotJudge("bad_question", problem="no_verdict")
    return {"legal": asked.legal, "blocks": asked.explain(words).blocks()}
