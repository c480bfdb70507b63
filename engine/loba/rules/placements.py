"""The ways in which a card can be laid off on a meld."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from loba.rules.cards import JOKER, LOW_ACE, RANKS, SUITS, Card, card_of, copies, rank_of, suit_of
from loba.rules.meld import Meld, has_jokers_side_by_side
from loba.rules.runs import End, Runs, run_from
from loba.rules.variant import Variant

# Onto a trio; onto an end; in an end joker's place, pushing it outward; in a joker's place, by the swap.
How = Literal["join", "low_end", "high_end", "tuck", "swap"]


class Placement(NamedTuple):
    meld: Meld  # what comes of it
    at: int  # the new card's place in that meld
    how: How
    end: End | None = None  # the end at which an escalera grew

    @property
    def offset(self) -> int:
        """The new card's place, counted from where the meld began before."""
        return self.at - (self.end == "low")


def placements(meld: Meld, card: Card, variant: Variant) -> list[Placement]:
    """Each way in which the card can be laid off. Whether the pack holds it is the caller's business."""
    if not shares_rank_or_suit(card, meld):
        return []
    if meld.kind.shape == "set":
        return [Placement(Meld(meld.kind, (*meld.cards, card)), len(meld.cards), "join")]
    found = _at_the_ends(meld, card, variant.runs)
    if card != JOKER and JOKER in meld.cards:
        found += _in_a_jokers_place(meld, card, variant)
        found.sort(key=lambda placement: placement.offset)
    if variant.jokers_apart:
        return [placement for placement in found if not has_jokers_side_by_side(placement.meld)]
    return found


def shares_rank_or_suit(card: Card, meld: Meld) -> bool:
    """Whether the card is a joker, or has the trio's rank or the escalera's suit. No other ever goes on."""
    if card == JOKER:
        return True
    return rank_of(card) == meld.rank if meld.kind.shape == "set" else suit_of(card) == meld.suit


def fits_any(card: Card, melds: Iterable[Meld], variant: Variant) -> bool:
    return any(placements(meld, card, variant) for meld in melds)


def cards_that_fit(meld: Meld, variant: Variant) -> list[Card]:
    """Every card that the meld would take now: an escalera's from low to high, and the joker last."""
    if meld.kind.shape == "set":
        akin = [card_of(meld.rank, suit) for suit in range(len(SUITS))]
    else:
        akin = [*run_from(LOW_ACE, len(RANKS), meld.suit)]
    ways = {card: placements(meld, card, variant) for card in (*akin, JOKER)}
    cards = [card for card in ways if ways[card] and meld.cards.count(card) < copies(card)]
    return sorted(cards, key=lambda card: (card == JOKER, ways[card][0].offset))


def _at_the_ends(meld: Meld, card: Card, runs: Runs) -> list[Placement]:
    kind, cards, low = meld
    found = []
    below, above = runs.beyond(low, len(cards), "low"), runs.beyond(low, len(cards), "high")
    if below and card in (JOKER, card_of(below, suit_of(card))):
        found.append(Placement(Meld(kind, (card, *cards), below), 0, "low_end", "low"))
    if above and card in (JOKER, card_of(above, suit_of(card))):
        found.append(Placement(Meld(kind, (*cards, card), low), len(cards), "high_end", "high"))
    return found


def _in_a_jokers_place(meld: Meld, card: Card, variant: Variant) -> Iterator[Placement]:
    kind, cards, low = meld
    for place in variant.runs.places(card, low, len(cards)):
        if cards[place] != JOKER:
            continue
        filled = Meld(kind, (*cards[:place], card, *cards[place + 1 :]), low)
        for moved in _at_the_ends(filled, JOKER, variant.runs):
            at = place + (moved.end == "low")
            if variant.swap_middle_joker:
                yield Placement(moved.meld, at, "swap", moved.end)
            elif abs(moved.at - at) == 1:
                yield Placement(moved.meld, at, "tuck", moved.end)
