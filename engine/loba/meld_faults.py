"""Finds what cards were meant to be, and what is wrong with them, in the order a teacher would say it."""

from collections import Counter
from collections.abc import Callable, Iterator

from loba.cards import (
    ACE,
    HIGH_ACE,
    JOKER,
    KING,
    LOW_ACE,
    RANKS,
    SUITS,
    Card,
    Cards,
    card_of,
    naturals,
    rank_of,
    spell,
    suit_of,
)
from loba.reasons import Reason, blame
from loba.rules import ESCALERA, LONGEST_ESCALERA, MELD_SIZE, REAL, TRIO, Kind


def intended_kind(cards: Cards) -> Kind:
    """Trio or escalera, whichever the cards resemble. Legal cards always resemble what they are."""
    real = naturals(cards)
    ranks = Counter(map(rank_of, real))
    short = len(cards) <= MELD_SIZE[TRIO]
    if len(real) < 2:
        return TRIO if short else ESCALERA
    most_of_a_rank = max(ranks.values())
    most_of_a_suit = max(Counter(map(suit_of, set(real))).values())
    if most_of_a_rank > 1:
        return TRIO if short or most_of_a_rank >= most_of_a_suit else ESCALERA
    in_a_row = len(real) == len(cards) == _shortest_arc(set(ranks))
    return ESCALERA if not short or in_a_row or most_of_a_suit == len(real) else TRIO


def trio_faults(cards: Cards) -> Iterator[Reason]:
    rank, places = _odd_ones(cards, rank_of)
    if places:
        yield blame("mixed_ranks", "trio", cards, places, rank=None if rank is None else RANKS[rank - 1])


def escalera_faults(cards: Cards, kind: Kind) -> Iterator[Reason]:
    rule = "escalera-real" if kind == REAL else "escalera"
    suit, places = _odd_ones(cards, suit_of)
    if places:
        yield blame("mixed_suits", rule, cards, places, suit=None if suit is None else SUITS[suit])
    ranks = {place: rank_of(card) for place, card in enumerate(cards) if card != JOKER}
    counts = Counter(ranks.values())
    if len(cards) >= LONGEST_ESCALERA and counts[ACE] == 2:
        counts[ACE] = 1
    repeated = [place for place, rank in ranks.items() if counts[rank] > 1]
    if repeated:
        yield blame("repeated_rank", rule, cards, repeated)
    elif ranks:
        length = max(len(cards), MELD_SIZE[kind])
        yield from _order_faults(cards, ranks, length, suit_of(min(cards)) if suit is None else suit)


def _order_faults(cards: Cards, ranks: dict[int, int], length: int, suit: int) -> Iterator[Reason]:
    """Whether distinct ranks fit into a row of `length` steps."""
    ace_high = {place: HIGH_ACE if rank == ACE else rank for place, rank in ranks.items()}
    steps = min(ranks, ace_high, key=_span)
    if _span(steps) <= length:
        return
    held = set(ranks.values())
    arc = _shortest_arc(held)
    corner = {KING, ACE, 2}
    if arc <= length or (corner <= held and arc < _span(steps)):
        places = [place for place, card in enumerate(cards) if card == JOKER or ranks[place] in corner]
        if corner <= held:
            places = [place for place in places if place in ranks]
        yield blame("wraps", "ace", cards, places)
        return
    rows = (
        [place for place, step in steps.items() if low <= step < low + length]
        for low in range(LOW_ACE, HIGH_ACE)
    )
    kept = max(rows, key=len)
    lowest, highest = min(steps.values()), max(steps.values())
    missing = [card_of(step, suit) for step in range(lowest, highest) if step not in steps.values()]
    strays = [place for place in ranks if place not in kept]
    yield blame("gap", "escalera", cards, strays, missing=spell(missing), jokers=cards.count(JOKER))


def _span(steps: dict[int, int]) -> int:
    return max(steps.values()) - min(steps.values()) + 1


def _shortest_arc(ranks: set[int]) -> int:
    """How many steps would hold these ranks if the ace could turn the corner."""
    return min(max((rank - start) % len(RANKS) for rank in ranks) for start in ranks) + 1


def _odd_ones(cards: Cards, trait: Callable[[Card], int]) -> tuple[int | None, list[int]]:
    """The commonest rank or suit, and the places of cards that lack it. With a tie, all are odd."""
    leaders = Counter(map(trait, naturals(cards))).most_common(2)
    if not leaders:
        return None, []
    tied = len(leaders) == 2 and leaders[0][1] == leaders[1][1]
    common = None if tied else leaders[0][0]
    return common, [place for place, card in enumerate(cards) if card != JOKER and trait(card) != common]
