"""The JSON of a question and of an answer's outcome. The pages' types are made from these."""

from typing import Literal, NotRequired, TypedDict

from loba.explain.blocks import Block, CardRow, Face, Text
from loba.rules.errors import Json


class QuestionChoice(TypedDict):
    """Words, or a card."""

    id: str
    text: NotRequired[Text]
    card: NotRequired[str]


class QuestionWhy(TypedDict):
    prompt: Text
    choices: list[QuestionChoice]


class QuestionSlot(TypedDict):
    label: Text
    size: int


class QuestionMove(TypedDict):
    card: str
    meld: int
    result: NotRequired[str]


class QuestionBoard(TypedDict):
    table: list[list[Face]]
    hand: list[Face]
    moves: list[QuestionMove]


class QuestionEnd(TypedDict):
    """One of the ways in which a card can lie on a meld."""

    move: QuestionMove
    text: Text
    row: list[Face]


class OutcomeExtras(TypedDict, total=False):
    """What one kind of input needs besides the verdict."""

    next: Literal["why"]
    misjudged: list[str]
    board: QuestionBoard
    ends: list[QuestionEnd]
    stuck: bool


class OutcomeData(OutcomeExtras):
    correct: bool | None  # None while an answer of several moves is under way
    blocks: list[Block]
    verdict: NotRequired[Literal["legal", "illegal"]]
    explained: NotRequired[bool]  # the worked solution follows the blocks


class QuestionPart(TypedDict):
    belongs: bool
    blocks: list[Block]


class QuestionView(TypedDict):
    prompt: Text
    rows: list[CardRow]
    input: Literal["choice", "several", "cards", "moves", "number"]
    fields: NotRequired[list[str]]  # for each row, its field of the position, if the learner may change cards
    choices: NotRequired[list[QuestionChoice]]
    why: NotRequired[QuestionWhy]
    hand: NotRequired[list[Face]]
    slots: NotRequired[list[QuestionSlot]]
    board: NotRequired[QuestionBoard]


class Stored(TypedDict, total=False):
    """What lets a page judge fixed choices before the engine has loaded."""

    outcomes: dict[str, OutcomeData]
    parts: dict[str, QuestionPart]


class QuestionData(QuestionView, Stored):
    position: Json
    rules: list[str]  # the deciding one first
    context: list[Text]
    hints: list[list[Block]]
    solution: list[Block]
