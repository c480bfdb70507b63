"""Melds on the table, and the cards that a player might try on them."""

from collections.abc import Sequence

from loba.generator import parts
from loba.generator.spec import Spec
from loba.quiz.puzzles.levels import EASY
from loba.rules import rulebook
from loba.rules.cards import ACE, JOKER, NAMES, SUITS, Card, Cards, card_of, copies, rank_of
from loba.rules.meld import Meld
from loba.rules.meld_types import ESCALERA, TRIO, MeldType
from loba.rules.meld_verdict import lying_meld
from loba.rules.runs import ENDS, Runs, run_from

# Where in an escalera of four a joker must lie for each rule to come up.
_ENDS, _MIDDLE = (0, 3), (1, 2)
JOKER_PLACES = {
    rulebook.END_JOKER: _ENDS,
    rulebook.JOKER_SIDE: _ENDS,
    rulebook.JOKER_STAYS_PUT: _ENDS,
    rulebook.MIDDLE_JOKER: _MIDDLE,
    rulebook.OPTIONAL_SWAP: _MIDDLE,
    rulebook.JOKER_SWAP: _MIDDLE + _MIDDLE + _ENDS,
}


def _laid_down(spec: Spec, kind: MeldType) -> Cards:
    dice = spec.dice
    if kind == ESCALERA and spec.rule in JOKER_PLACES:
        return parts.replaced(parts.plain_run(dice), dice.pick(JOKER_PLACES[spec.rule]), JOKER)
    if kind == ESCALERA and spec.rule == rulebook.JOKER_AS_ACE:
        return tuple(JOKER if rank_of(card) == ACE else card for card in parts.ace_run(dice))
    cards = (
        parts.ace_run(dice) if kind == ESCALERA and spec.rule == rulebook.ACE else parts.any_meld(dice, kind)
    )
    return parts.with_jokers(dice, cards, int(spec.level > EASY and dice.chance(0.3)))


def contracts_down(spec: Spec, round: int, players: int) -> list[Meld]:
    return [
        lying_meld(_laid_down(spec, kind), spec.variant) for kind in spec.variant.contract(round) * players
    ]


def free_cards(taken: Sequence[Card]) -> list[Card]:
    return [card for card in range(len(NAMES)) if taken.count(card) < copies(card)]


def cards_near(meld: Meld, runs: Runs) -> list[Card]:
    """The cards that a player might try on a meld, whether or not they fit. The joker needs no thought."""
    if meld.kind == TRIO:
        ranks = (meld.rank, meld.rank, meld.rank - 1, meld.rank + 1)
        return [card_of(rank, suit) for rank in ranks for suit in range(len(SUITS))]
    own_suit = run_from(meld.low - 2, len(meld.cards) + 4, meld.suit)
    ends = [card for end in ENDS if (card := meld.card_beyond(end, runs)) is not None]
    return [*own_suit, *map(parts.in_same_colour, ends)]
