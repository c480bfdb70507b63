"""Why something is illegal: a code, the rule behind it, and the cards at fault."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from loba.rules import rulebook
from loba.rules.cards import RANKS, SUITS, Card, Cards, card_of, copies, spell
from loba.rules.errors import CannotJudge, Json
from loba.rules.rulebook import Rule


class Reason(NamedTuple):
    code: str
    rule: Rule
    cards: Cards
    places: tuple[int, ...]  # of `cards`, from 0, as typed
    facts: Json  # ready for JSON, so any cards here are spelt

    def as_json(self) -> Json:
        head = {
            "code": self.code,
            "rule": str(self.rule),
            "cards": spell(self.cards),
            "places": list(self.places),
        }
        return head | self.facts

    def with_facts(self, **facts: object) -> "Reason":
        return self._replace(facts=self.facts | facts)


def blame(code: str, rule: Rule, cards: Sequence[Card], places: Iterable[int], **facts: object) -> Reason:
    """A reason that blames the cards at `places`."""
    at = tuple(places)
    return Reason(code, rule, tuple(map(cards.__getitem__, at)), at, facts)


def surplus_copies(cards: Sequence[Card]) -> list[Reason]:
    """A reason for each card that appears more often than the pack holds it."""
    if len(cards) - len(set(cards)) < 2:
        return []
    return [
        blame(
            "too_many_copies",
            rulebook.PACK,
            cards,
            (place for place, other in enumerate(cards) if other == card),
            count=count,
            limit=copies(card),
        )
        for card, count in Counter(cards).items()
        if count > copies(card)
    ]


def require_possible(cards: Sequence[Card]) -> None:
    """For questions with no verdict, too many copies are an error."""
    for reason in surplus_copies(cards):
        raise CannotJudge(**reason.as_json())


def require_possible_hand(hand: Sequence[tuple[int | None, Card | None]]) -> None:
    """The same for ranks, each with its card where the suit is known."""
    require_possible([card for _, card in hand if card is not None])
    for rank, count in Counter(rank for rank, _ in hand if rank).items():
        limit = len(SUITS) * copies(card_of(rank, 0))
        if count > limit:
            places = [place for place, (other, _) in enumerate(hand) if other == rank]
            facts = {"places": places, "rank": RANKS[rank - 1], "count": count, "limit": limit}
            raise CannotJudge("too_many_copies", rule=str(rulebook.PACK), cards="", **facts)
