"""What a hand costs, and who wins."""

from collections.abc import Iterable, Sequence

from loba.rules.cards import ACE, JACK, JOKER, Card, rank_of
from loba.rules.variant import Variant

LOWEST_WINS = True
TIES_SHARE = True


def card_points(card: Card, variant: Variant) -> int:
    if card == JOKER:
        return variant.points.joker
    rank = rank_of(card)
    if ACE < rank < JACK:
        return rank
    return variant.points.ace if rank == ACE else variant.points.courts[rank - JACK]


def hand_points(hand: Iterable[Card], variant: Variant) -> int:
    return sum(card_points(card, variant) for card in hand)


def winners(totals: Sequence[int]) -> list[int]:
    """The seats with the best total."""
    best = min if LOWEST_WINS else max
    seats = [seat for seat, total in enumerate(totals) if total == best(totals)]
    return seats if TIES_SHARE else seats[:1]
