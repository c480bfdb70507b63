"""Legal melds at random, and the small changes that spoil them."""

from loba.generator.dice import Dice
from loba.generator.spec import Spec
from loba.quiz.puzzles.levels import EASY
from loba.rules.cards import (
    ACE,
    HIGH_ACE,
    JOKER,
    KING,
    LOW_ACE,
    SUITS,
    Card,
    Cards,
    card_of,
    rank_of,
    suit_of,
)
from loba.rules.meld_types import ESCALERA, TRIO, MeldType
from loba.rules.runs import run_from

RUN_SIZE, TRIO_SIZE = ESCALERA.size, TRIO.size

_SAME_COLOUR = {
    SUITS.index(one): SUITS.index(other) for one, other in (("S", "C"), ("C", "S"), ("H", "D"), ("D", "H"))
}
_UPSIDE_DOWN = {6: 9, 9: 6}


def any_suit(dice: Dice) -> int:
    return dice.between(0, len(SUITS) - 1)


def plain_run(dice: Dice, size: int = RUN_SIZE) -> Cards:
    """A run with no ace."""
    return run_from(dice.between(2, KING - size + 1), size, any_suit(dice))


def ace_run(dice: Dice, size: int = RUN_SIZE) -> Cards:
    return run_from(dice.pick((LOW_ACE, HIGH_ACE - size + 1)), size, any_suit(dice))


def corner_run(dice: Dice, size: int = RUN_SIZE) -> Cards:
    """A run with a king and a two on either side of its ace."""
    return run_from(dice.between(HIGH_ACE - size + 2, KING), size, any_suit(dice))


def of_rank(dice: Dice, rank: int, size: int = TRIO_SIZE) -> Cards:
    """Cards of one rank, drawn from both packs."""
    return dice.shuffled(card_of(rank, suit) for suit in [*range(len(SUITS))] * 2)[:size]


def plain_trio(dice: Dice, size: int = TRIO_SIZE) -> Cards:
    """A trio of any rank but the ace."""
    return of_rank(dice, dice.between(2, KING), size)


def any_meld(dice: Dice, kind: MeldType) -> Cards:
    """A meld of a contract, with no joker."""
    if kind == TRIO:
        return of_rank(dice, dice.between(ACE, KING))
    size = kind.size
    return ace_run(dice, size) if kind.is_long or dice.chance(0.25) else plain_run(dice, size)


def replaced(cards: Cards, place: int, card: Card) -> Cards:
    return (*cards[:place], card, *cards[place + 1 :])


def any_place(dice: Dice, cards: Cards) -> int:
    """The place of a card that is not a joker."""
    return dice.pick([place for place, card in enumerate(cards) if card != JOKER])


def with_jokers(dice: Dice, cards: Cards, count: int = 1) -> Cards:
    for _ in range(count):
        cards = replaced(cards, any_place(dice, cards), JOKER)
    return cards


def in_same_colour(card: Card) -> Card:
    return card_of(rank_of(card), _SAME_COLOUR[suit_of(card)])


def in_other_suit(spec: Spec, card: Card) -> Card:
    return card_of(rank_of(card), (suit_of(card) + spec.dice.between(1, len(SUITS) - 1)) % len(SUITS))


def in_like_rank(dice: Dice, card: Card) -> Card:
    """A card of the same suit that could be taken for this one. Never an ace, which would stand out."""
    rank = rank_of(card)
    alike = (rank - 1, rank + 1, _UPSIDE_DOWN.get(rank, 0), KING if rank == ACE else 0)
    return card_of(dice.pick([other for other in alike if ACE < other <= KING]), suit_of(card))


def as_held(spec: Spec, cards: Cards) -> Cards:
    """Cards that are not yet on the table: in order for a beginner, and past that as they may come."""
    if spec.level == EASY:
        return cards
    if spec.dice.chance(0.3):
        return spec.dice.shuffled(cards)
    return cards[::-1] if spec.dice.chance(0.3) else cards
