"""A meld as it lies on the table, and the ways in which cards can lie as one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loba.cards import (
    HIGH_ACE,
    JOKER,
    LOW_ACE,
    NAMES,
    RANKS,
    Card,
    Cards,
    card_of,
    naturals,
    rank_of,
    spell,
    steps_of,
    suit_of,
)
from loba.rules import ESCALERA, JOKERS_PER_MELD, MELD_SIZE, TRIO, Kind


class Meld(NamedTuple):
    """A legal meld. An escalera's cards run low to high from the step `low`; a trio's keep their order."""

    kind: Kind
    cards: Cards
    low: int = 0

    @property
    def high(self) -> int:
        return self.low + len(self.cards) - 1

    @property
    def suit(self) -> int:
        """An escalera's suit."""
        return suit_of(min(self.cards))

    @property
    def rank(self) -> int:
        """A trio's rank."""
        return rank_of(min(self.cards))

    def stands_for(self) -> dict[int, str]:
        """By place, what each joker stands for: a card in an escalera, a rank in a trio."""
        return {
            place: RANKS[self.rank - 1] if self.kind == TRIO else NAMES[card_of(self.low + place, self.suit)]
            for place, card in enumerate(self.cards)
            if card == JOKER
        }

    def __str__(self) -> str:
        return spell(self.cards)


def layouts(cards: Sequence[Card], kind: Kind = ESCALERA) -> Iterator[Meld]:
    """Each way to lay all these cards in one suit and in order, whatever their number and their jokers."""
    real = naturals(cards)
    if len({suit_of(card) for card in real}) != 1:
        return
    for low in range(LOW_ACE, HIGH_ACE - len(cards) + 2):
        for laid in _fill([JOKER] * len(cards), real, low):
            yield Meld(kind, laid, low)


def _fill(row: list[Card], cards: list[Card], low: int) -> set[Cards]:
    """Put each card on a free step of the row. Only an ace can have a choice."""
    if not cards:
        return {tuple(row)}
    found: set[Cards] = set()
    for step in steps_of(cards[0]):
        place = step - low
        if 0 <= place < len(row) and row[place] == JOKER:
            row[place] = cards[0]
            found |= _fill(row, cards[1:], low)
            row[place] = JOKER
    return found


def grew_from_contract(meld: Meld) -> bool:
    """Whether the meld holds a core that could have been laid down."""
    size = MELD_SIZE[meld.kind]
    if meld.kind == TRIO:
        return len(naturals(meld.cards)) >= size - JOKERS_PER_MELD
    starts = range(len(meld.cards) - size + 1)
    return any(meld.cards[start : start + size].count(JOKER) <= JOKERS_PER_MELD for start in starts)


def is_as_typed(meld: Meld, typed: Cards) -> bool:
    return meld.cards in (typed, typed[::-1])


def typed_places(meld: Meld, typed: Cards) -> list[int]:
    """For each card of the meld as it lies, its place among the cards as typed."""
    free = list(range(len(typed)))
    if meld.cards != typed and meld.cards == typed[::-1]:
        return free[::-1]
    return [free.pop([typed[place] for place in free].index(card)) for card in meld.cards]
