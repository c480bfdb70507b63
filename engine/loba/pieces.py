"""The groups of a hand's natural cards that fit into one meld, in a form that is quick to search.

A *tally* is an integer with three bits for each card: two count its copies, and the third is a guard. Taking
a group from a hand is one subtraction, and a guard that drops shows that the hand lacked a card.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from loba.cards import HIGH_ACE, JOKER, LOW_ACE, RANKS, SUITS, Card, Cards, card_of, rank_of
from loba.rules import ESCALERA, MELD_SIZE, TRIO, Kind

Tally = int

ONE: tuple[Tally, ...] = tuple(1 << 3 * card for card in range(JOKER + 1))
EVERY_NATURAL: Tally = sum(ONE[:JOKER])
GUARDS: Tally = EVERY_NATURAL << 2

_RANK_TALLIES = {rank: sum(ONE[rank - 1 : JOKER : len(RANKS)]) for rank in range(1, len(RANKS) + 1)}
# Every escalera of the contract's size.
WINDOWS: tuple[Tally, ...] = tuple(
    sum(ONE[card_of(step, suit)] for step in range(low, low + MELD_SIZE[ESCALERA]))
    for suit in range(len(SUITS))
    for low in range(LOW_ACE, HIGH_ACE - MELD_SIZE[ESCALERA] + 2)
)


class Piece(NamedTuple):
    size: int
    tally: Tally
    wants: Tally  # one of each natural card that could join it


def tally_of(cards: Iterable[Card]) -> Tally:
    return sum([ONE[card] for card in cards])


def cards_in(tally: Tally) -> Cards:
    cards: list[Card] = []
    while tally:
        card = (tally.bit_length() - 1) // 3
        cards.append(card)
        tally -= ONE[card]
    return tuple(reversed(cards))


def pieces(kind: Kind, cards: Sequence[Card]) -> list[Piece]:
    """Every group of these natural cards that fits in one trio or escalera, largest first, down to none."""
    found = _trio_pieces(cards) if kind == TRIO else _escalera_pieces(cards)
    found.sort(reverse=True)
    found.append(Piece(0, 0, EVERY_NATURAL))
    return found


def _trio_pieces(cards: Sequence[Card]) -> list[Piece]:
    by_rank: dict[int, list[Tally]] = {}
    for card in sorted(cards):
        by_rank.setdefault(rank_of(card), []).append(ONE[card])
    return [
        Piece(size, tally, _RANK_TALLIES[rank])
        for rank, same in by_rank.items()
        for size in range(1, min(len(same), MELD_SIZE[TRIO]) + 1)
        for tally in set(map(sum, combinations(same, size)))
    ]


def _escalera_pieces(cards: Sequence[Card]) -> list[Piece]:
    held = tally_of(set(cards))
    reach: dict[Tally, Tally] = {}
    for window in WINDOWS:
        group = inside = window & held
        while group:
            reach[group] = reach.get(group, 0) | window
            group = (group - 1) & inside  # the next smaller subset
    return [Piece(group.bit_count(), group, windows ^ group) for group, windows in reach.items()]
