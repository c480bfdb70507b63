"""What the table's page is given to draw. Lists by seat count from seat 0, whoever is looking."""

from typing import Literal, NotRequired, TypedDict

from loba.explain.blocks import Block, Face, Text
from loba.formats.moves import TableMove
from loba.practice.race import RaceLane
from loba.practice.review.lessons import LessonLink
from loba.practice.session import Order
from loba.rules.errors import Json

Status = Literal["draw", "play", "wait", "over"]


class Opponent(TypedDict):
    seat: int
    name: str
    portrait: str
    level: str
    cards: int
    taken: str  # from the discards, and not yet seen to leave the hand
    down: bool
    nearly_out: bool
    playing: bool
    dealer: bool
    did: list[Text]  # in their latest turn


class ContractSlot(TypedDict):
    name: str
    size: int
    example: list[str]


class LaidMeld(TypedDict):
    seat: int
    owner: str
    kind: str
    faces: list[Face]


class SeenMove(TypedDict):
    """Which way a card went. One from the stock has no name, and a lay-down has no one card."""

    seat: int
    do: Literal["draw", "lay_down", "lay_off", "discard"]
    card: str | None
    melds: list[int]  # those on the table that it made or lengthened


class RoundScores(TypedDict):
    round: int
    points: list[int]


class TableScores(TypedDict):
    names: list[str]
    rounds: list[RoundScores]
    totals: list[int]
    winners: list[int]


class CountedHand(TypedDict):
    faces: list[Face]  # each with its points
    points: int


class RoundSummary(TypedDict):
    heading: str
    blocks: list[Block]
    hands: list[CountedHand]  # by seat
    rules: list[Block]
    final: bool
    back: NotRequired[str]  # a trial's way out


class Taught(TypedDict):
    blocks: list[Block]
    lesson: LessonLink | None


class ReviewedDecision(TypedDict):
    move: int
    code: str
    turn: str
    contract: Text
    pose: list[Block]
    hand: list[Face]
    discard: str | None
    table: list[LaidMeld]
    taken: Text | None  # by the next player
    answer: Taught


class RoundReview(TypedDict):
    round: int
    heading: str | None  # None if the round cannot be reviewed
    praised: bool
    accuracy: int | None  # in per cent; None if the learner made no choice of their own
    counts: str  # what the accuracy is of
    blocks: list[Block]
    decisions: list[ReviewedDecision]


class TableScene(TypedDict):
    seat: int  # the viewer's
    title: str
    rules: str
    contract: Text
    slots: list[ContractSlot]
    status: Status
    prompt: Text
    tips: bool
    tip: Text | None  # stands in for the prompt
    bots: list[Opponent]  # in playing order, from the viewer on
    stock: int
    discard: str | None
    under: str | None  # the discard beneath that
    table: list[LaidMeld]
    hand: list[Face]
    groups: list[int]  # the sizes of the starts on melds with which the hand begins
    order: Order
    down: bool
    moves: int
    latest: list[SeenMove]  # the last of them: the latest turn, so far
    log: list[Text]
    can_undo: bool
    scores: TableScores
    summary: RoundSummary | None
    review: NotRequired[RoundReview | None]
    challenge: NotRequired[str]  # the round that has ended, as the `deal` of a link
    ended_rounds: NotRequired[list[int]]  # those that can be stepped through
    reminder: NotRequired[Text | None]  # something seen earlier that bears on a decision under review


class RoundStep(TypedDict):
    said: Text
    seat: int | None
    drawn: str | None
    hands: list[str]
    stock: int
    discard: str | None
    table: int
    own_turn: bool
    weighed: bool  # it follows a discard of the viewer's before going down, which has a table
    mistake: Taught | None


class RoundSteps(TypedDict):
    contract: Text
    names: list[str]
    portraits: list[str | None]
    tables: list[list[LaidMeld]]
    steps: list[RoundStep]
    race: list[RaceLane]


class MistakePuzzle(TypedDict):
    position: Json


class EndedRound(TypedDict):
    """What the learner's progress keeps."""

    id: str
    choices: int  # the learner's own; 0 if the round cannot be reviewed
    mistakes: int  # among those
    won: bool | None  # None unless a whole game has ended
    puzzles: list[MistakePuzzle]


class JokerEnd(TypedDict):
    label: str
    faces: list[Face]
    move: TableMove
    settled: int


class TableReply(TypedDict, total=False):
    """What is said in place of a new scene."""

    blocks: list[Block]
    refusal: str  # the code of the reason against an illegal move
    options: list[JokerEnd]
    doubted: TableMove  # a discard that is made only once the learner is sure
    groups: list[list[str]]  # chosen cards, shared among the contract's melds
    move: TableMove | None  # the coach's
    lesson: LessonLink | None
