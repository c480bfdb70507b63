"""What a joker is said to stand for, which is part of the question."""

from collections import Counter
from collections.abc import Mapping

from loba.rules.cards import BY_NAME, RANKS, Card, Cards, card_of, naturals, suit_of
from loba.rules.meld import Meld
from loba.rules.meld_types import TRIO
from loba.rules.reasons import Reason

# By a joker's place as typed, the name of a card, or of a rank alone.
Notes = Mapping[int, str]
NO_NOTES: Notes = {}


def named_card(note: str, suit: int) -> Card:
    """A rank alone takes the given suit."""
    return BY_NAME[note] if note in BY_NAME else card_of(RANKS.index(note) + 1, suit)


def as_named(cards: Cards, notes: Notes) -> Cards:
    """The cards, with each noted joker as the card that it names. A rank alone takes the commonest suit."""
    if not notes:
        return cards
    suited = [*naturals(cards), *(BY_NAME[note] for note in notes.values() if note in BY_NAME)]
    suits = [*map(suit_of, suited)]
    suit = max(suits, key=suits.count, default=0)
    return tuple(
        named_card(notes[place], suit) if place in notes else card for place, card in enumerate(cards)
    )


def blaming(reason: Reason, cards: Cards) -> Reason:
    """The same reason against whatever lies at its places here: a joker, or the card that it names."""
    return reason._replace(cards=tuple(cards[place] for place in reason.places))


def _rank(name: str) -> str:
    return name[:-1] if name in BY_NAME else name


def agrees_at(meld: Meld, place: int, note: str) -> bool:
    """Whether the joker at this place of a trio or a plain escalera is what the note says."""
    stands_for = meld.stands_for()[place]
    return _rank(note) == stands_for if meld.kind == TRIO else note in (stands_for, _rank(stands_for))


def lies_as_typed(meld: Meld, typed: Cards, notes: Notes) -> bool:
    """Upward or downward, with each noted joker where it was typed."""
    upward = range(len(typed))
    return any(
        all(meld.cards[at] == card for at, card in zip(places, typed, strict=True))
        and all(agrees_at(meld, places[place], note) for place, note in notes.items())
        for places in (upward, upward[::-1])
    )


def agrees(meld: Meld, notes: Notes) -> bool:
    """Whether each noted rank has a joker of its own. The suits are checked with those of the other cards."""
    stands_for = meld.stands_for().values() if naturals(meld.cards) else notes.values()
    return Counter(map(_rank, notes.values())) <= Counter(map(_rank, stands_for))
