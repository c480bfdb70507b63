"""Cards as the choices of a question."""

from collections.abc import Sequence

from loba.rules.cards import NAMES, Card, spell
from loba.rules.errors import CannotJudge, Json


def card_choices(cards: Sequence[Card]) -> list[Json]:
    return [{"id": NAMES[card], "card": NAMES[card]} for card in cards]


def not_offered(cards: Sequence[Card]) -> CannotJudge:
    return CannotJudge("bad_answer", problem="not_offered", got=spell(cards))
