"""What a hand costs, and who wins."""

from collections.abc import Iterable, Sequence

from loba.cards import ACE, JACK, JOKER, Card, rank_of
from loba.rules import LOBA, PRESETS, Rules


def card_points(card: Card, rules: Rules) -> int:
    if card == JOKER:
        return rules.joker_points
    rank = rank_of(card)
    if ACE < rank < JACK:
        return rank
    if rules.faces_and_aces_ten:
        return 10
    return rules.ace_points if rank == ACE else rules.court_points[rank - JACK]


def hand_points(hand: Iterable[Card], rules: Rules) -> int:
    return sum(card_points(card, rules) for card in hand)


def points_rule(rules: Rules) -> str:
    """The rule that sets these values."""
    if rules.faces_and_aces_ten or rules.joker_points != PRESETS[rules.name].joker_points:
        return "house-points"
    return "points" if rules.name == LOBA.name else "carioca-points"


def winners(totals: Sequence[int]) -> list[int]:
    """The seats with the lowest total."""
    return [seat for seat, total in enumerate(totals) if total == min(totals)]
