"""Puzzles about a whole hand: find the contract in it, or count what it costs."""

from collections import Counter
from collections.abc import Sequence

from loba.cards import ACE, JACK, JOKER, KING, Card, Cards, card_of, copies, naturals, rank_of, spell, suit_of
from loba.errors import Json
from loba.generator import parts
from loba.generator.brief import EASY, HARD, MEDIUM, Brief
from loba.generator.contracts import joker_count, pick_meld, pick_round
from loba.generator.dice import Dice
from loba.rules import ESCALERA, REAL, TRIO, Kind

_CARDS_TO_COUNT = {EASY: (2, 4), MEDIUM: (5, 7), HARD: (8, 10)}
_HOUSE_POINTS: tuple[Json, ...] = ({"faces_and_aces_ten": True}, {"joker_points": 50}, {"joker_points": 30})


def hidden_contract(brief: Brief) -> list[Json]:
    """A hand after the draw that holds the contract, among cards that nearly make other melds."""
    dice, round = brief.dice, pick_round(brief)
    contract = brief.rules.contract(round)
    melds = [parts.any_meld(dice, kind) for kind in contract]
    featured = pick_meld(brief, contract)
    if brief.theme == "aces":
        melds[featured] = parts.ace_run(dice)
    if brief.level == HARD and contract[0] == TRIO and contract[-1] == ESCALERA:
        # The trio and the escalera then compete for a rank.
        melds[0] = parts.of_rank(dice, rank_of(dice.pick(melds[-1])))
    hand: list[Card] = []
    for index, (kind, cards) in enumerate(zip(contract, melds, strict=True)):
        jokers = 1 if brief.theme == "jokers" and index == featured else joker_count(brief, kind)
        hand += parts.with_jokers(dice, cards, jokers)
    size = brief.rules.deal_size(round) + 1
    while len(hand) < size:
        hand += [card for card in _false_trail(brief, contract, hand) if hand.count(card) < copies(card)]
    return [brief.position("find", round=round, hand=spell(_arranged(brief, contract, hand[:size])))]


def _false_trail(brief: Brief, contract: Sequence[Kind], hand: Sequence[Card]) -> Cards:
    dice = brief.dice
    if brief.theme == "aces" and dice.chance():
        return parts.run_from(KING, parts.TRIO_SIZE, parts.any_suit(dice))
    if brief.level > EASY and dice.chance():
        card = dice.pick(naturals(hand))
        return (parts.in_same_colour(card) if dice.chance() else parts.in_like_rank(dice, card),)
    if ESCALERA in contract or dice.chance():
        return parts.plain_run(dice, dice.between(2, parts.TRIO_SIZE))
    return parts.plain_trio(dice, 2)


def _arranged(brief: Brief, contract: Sequence[Kind], hand: Sequence[Card]) -> Sequence[Card]:
    """An easy hand comes sorted as its holder would sort it for this contract."""
    if brief.level == HARD or REAL in contract:
        return brief.dice.shuffled(hand)
    by_rank = (ESCALERA not in contract) == (brief.level == EASY)
    return sorted(
        hand, key=lambda card: (card == JOKER, rank_of(card), suit_of(card)) if by_rank else (card,)
    )


def left_in_hand(brief: Brief) -> list[Json]:
    return [brief.position("points", hand=spell(_costly_hand(brief)))]


def left_under_house_rules(brief: Brief) -> list[Json]:
    changes = [one for one in _HOUSE_POINTS if one.get("joker_points") != brief.rules.joker_points]
    return [brief.position("points", hand=spell(_costly_hand(brief)), options=brief.dice.pick(changes))]


def _costly_hand(brief: Brief) -> Cards:
    """Always with cards whose worth is not printed on them: past the easy level, each sort of them."""
    dice = brief.dice
    special = [_of_ranks(dice, ACE, ACE), _of_ranks(dice, JACK, KING), JOKER]
    hand = Counter(dice.shuffled(special)[: dice.between(1, 2)] if brief.level == EASY else special)
    size = dice.between(*_CARDS_TO_COUNT[brief.level])
    while hand.total() < size:
        card = _of_ranks(dice, ACE, KING) if brief.level == HARD else _of_ranks(dice, 2, JACK - 1)
        hand[card] = min(hand[card] + 1, copies(card))
    return dice.shuffled(hand.elements())


def _of_ranks(dice: Dice, least: int, most: int) -> Card:
    return card_of(dice.between(least, most), parts.any_suit(dice))
