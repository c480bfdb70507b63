"""Legal melds at random, and the small changes that spoil them."""

from loba.cards import ACE, HIGH_ACE, JOKER, KING, LOW_ACE, SUITS, Card, Cards, card_of, rank_of, suit_of
from loba.generator.brief import EASY, HARD, Brief
from loba.generator.dice import Dice
from loba.rules import ESCALERA, MELD_SIZE, REAL, TRIO, Kind

RUN_SIZE, TRIO_SIZE = MELD_SIZE[ESCALERA], MELD_SIZE[TRIO]

_SAME_COLOUR = {
    SUITS.index(one): SUITS.index(other) for one, other in (("S", "C"), ("C", "S"), ("H", "D"), ("D", "H"))
}
_UPSIDE_DOWN = {6: 9, 9: 6}


def any_suit(dice: Dice) -> int:
    return dice.between(0, len(SUITS) - 1)


def run_from(low: int, size: int, suit: int) -> Cards:
    """Cards in order. Past the king they carry on round the corner, which no escalera may."""
    return tuple(card_of(step, suit) for step in range(low, low + size))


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


def any_meld(dice: Dice, kind: Kind) -> Cards:
    """A meld of a contract, with no joker."""
    if kind == TRIO:
        return of_rank(dice, dice.between(ACE, KING))
    size = MELD_SIZE[kind]
    return ace_run(dice, size) if kind == REAL or dice.chance(0.25) else plain_run(dice, size)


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


def in_other_suit(brief: Brief, card: Card) -> Card:
    """Only an easy puzzle lets the colour give it away."""
    if brief.level > EASY:
        return in_same_colour(card)
    return card_of(rank_of(card), (suit_of(card) + brief.dice.between(1, len(SUITS) - 1)) % len(SUITS))


def in_like_rank(dice: Dice, card: Card) -> Card:
    """A card of the same suit that could be taken for this one. Never an ace, which would stand out."""
    rank = rank_of(card)
    alike = (rank - 1, rank + 1, _UPSIDE_DOWN.get(rank, 0), KING if rank == ACE else 0)
    return card_of(dice.pick([other for other in alike if ACE < other <= KING]), suit_of(card))


def as_held(brief: Brief, cards: Cards) -> Cards:
    """Cards that are not yet on the table: in order for an easy puzzle, in none for a hard one."""
    if brief.level == EASY:
        return cards
    if brief.level == HARD or brief.dice.chance(0.3):
        return brief.dice.shuffled(cards)
    return cards[::-1] if brief.dice.chance(0.3) else cards
