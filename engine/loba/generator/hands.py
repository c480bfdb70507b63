"""Hands in the middle of a round."""

from collections.abc import Sequence

from loba.generator import parts
from loba.generator.spec import Spec
from loba.rules.cards import JOKER, Card, Cards, copies, rank_of, spell, suit_of
from loba.rules.meld_types import ESCALERA, TRIO, MeldType

EARLY_ROUNDS, LATE_ROUNDS = ("TT", "TE", "TE", "EE", "EE"), ("TTT", "TTE", "TTE", "TEE")


def hand_under_way(spec: Spec, round: int, *, drawn: bool, joker: bool) -> list[Card]:
    """A hand with some of its melds whole and more starts than it needs on the others."""
    dice = spec.dice
    contract = dice.shuffled(spec.variant.contract(round))
    whole = len(contract) - dice.pick((1, 1, 2))
    hand = [card for kind in contract[:whole] for card in parts.any_meld(dice, kind)]
    if joker:
        hand.append(JOKER)
    size = spec.variant.deal_size(round) + drawn
    while len(hand) < size:
        start = _start(spec, dice.pick(contract[whole:] if dice.chance(0.8) else (TRIO, ESCALERA)))
        for card in start:
            if hand.count(card) < copies(card):
                hand.append(card)
    return hand[:size]


def _start(spec: Spec, kind: MeldType) -> Cards:
    dice = spec.dice
    return dice.shuffled(parts.any_meld(dice, kind))[: kind.size - dice.pick((1, 1, 1, 2))]


def shown(spec: Spec, round: int, hand: Sequence[Card]) -> str:
    """As its holder would sort it: by suit if the contract has an escalera, and otherwise by rank."""
    if ESCALERA in spec.variant.contract(round):
        return spell(sorted(hand))
    return spell(sorted(hand, key=lambda card: (card == JOKER, rank_of(card), suit_of(card))))
