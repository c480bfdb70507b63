"""Cards as the choices of a question."""

from collections.abc import Sequence

from loba.quiz.shapes import QuestionChoice
from loba.rules.cards import NAMES, Card, spell
from loba.rules.errors import CannotJudge


def card_choices(cards: Sequence[Card]) -> list[QuestionChoice]:
    return [{"id": NAMES[card], "card": NAMES[card]} for card in cards]


def not_offered(cards: Sequence[Card]) -> CannotJudge:
    return CannotJudge("bad_answer", problem="not_offered", got=spell(cards))
