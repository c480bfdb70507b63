"""Find the contract in a hand."""

from collections.abc import Sequence

from loba.generator import parts
from loba.generator.hands import shown
from loba.generator.kinds.contract import joker_count, pick_meld, pick_round
from loba.generator.spec import Spec
from loba.quiz.puzzles.levels import EASY, HARD
from loba.rules.cards import JOKER, KING, Card, Cards, copies, naturals, rank_of
from loba.rules.errors import Json
from loba.rules.meld_types import ESCALERA, TRIO, MeldType
from loba.rules.runs import run_from

_MIXED_ROUNDS = ("TE", "TTE", "TTE", "TEE")


def hidden_contract(spec: Spec) -> list[Json]:
    """A hand after the draw that holds the contract, among cards that nearly make other melds."""
    dice, round = spec.dice, pick_round(spec)
    contract = spec.variant.contract(round)
    melds = [parts.any_meld(dice, kind) for kind in contract]
    featured = pick_meld(spec, contract)
    if spec.theme == "aces":
        melds[featured] = parts.ace_run(dice)
    if spec.level == HARD and contract[0] == TRIO and contract[-1] == ESCALERA:
        # The trio and the escalera then compete for a rank.
        melds[0] = parts.of_rank(dice, rank_of(dice.pick(melds[-1])))
    hand: list[Card] = []
    for index, (kind, cards) in enumerate(zip(contract, melds, strict=True)):
        jokers = 1 if spec.theme == "jokers" and index == featured else joker_count(spec, kind)
        hand += parts.with_jokers(dice, cards, jokers)
    return [_filled(spec, round, hand)]


def tempting_trio(spec: Spec) -> list[Json]:
    """A contract, and a pair that makes a trio with a card which one of its escaleras needs."""
    dice, round = spec.dice, spec.pick_round(_MIXED_ROUNDS)
    contract = spec.variant.contract(round)
    melds = [parts.any_meld(dice, kind) for kind in contract]
    melds[-1] = parts.with_jokers(dice, melds[-1], int(dice.chance(0.2)))
    pair = parts.of_rank(dice, rank_of(dice.pick(naturals(melds[-1]))), TRIO.size - 1)
    if spec.theme == "jokers" or dice.chance():
        # The pair then makes the trio after all, with a joker for the card that it cannot have.
        melds[0], pair = (*pair, JOKER), ()
    hand = [card for cards in melds for card in cards]
    return [_filled(spec, round, [*hand, *pair])]


def _filled(spec: Spec, round: int, hand: list[Card]) -> Json:
    contract, size = spec.variant.contract(round), spec.variant.deal_size(round) + 1
    while len(hand) < size:
        hand += [card for card in _false_trail(spec, contract, hand) if hand.count(card) < copies(card)]
    return spec.position("find", round=round, hand=shown(spec, round, hand[:size]))


def _false_trail(spec: Spec, contract: Sequence[MeldType], hand: Sequence[Card]) -> Cards:
    dice = spec.dice
    if spec.theme == "aces" and dice.chance():
        return run_from(KING, parts.TRIO_SIZE, parts.any_suit(dice))
    if spec.level > EASY and dice.chance():
        card = dice.pick(naturals(hand))
        return (parts.in_same_colour(card) if dice.chance() else parts.in_like_rank(dice, card),)
    if ESCALERA in contract or dice.chance():
        return parts.plain_run(dice, dice.between(2, parts.TRIO_SIZE))
    return parts.plain_trio(dice, 2)
