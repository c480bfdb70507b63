"""What a player does who takes the first thing that works. In a puzzle of the top level, it fails."""

from collections.abc import Sequence
from itertools import combinations

from loba.quiz.parts.board import Board, settled
from loba.rules.cards import JOKER, Card, Cards, naturals, rank_of, without
from loba.rules.layoff import judge_layoff
from loba.rules.meld_types import TRIO, Contract
from loba.rules.placements import placements
from loba.rules.variant import Variant
from loba.solver.held_contracts import contracts_in


def first_meld_goes_out(board: Board, variant: Variant) -> bool:
    """Lay the leftmost card that fits on the first meld that takes it, and so on. Either end may be tried."""
    if len(board.hand) == 1:
        return True
    for card in board.hand:
        for index, meld in enumerate(board.table):
            if ways := placements(meld, card, variant):
                verdict = judge_layoff(meld, card, variant)
                steps = (settled(index, verdict, way) for way in ways)
                return any(first_meld_goes_out(board.after(step), variant) for step in steps)
    return False


def first_trios(hand: Sequence[Card]) -> list[Cards]:
    """Each trio of the leftmost rank that has three cards; or else the leftmost pair, with a joker."""
    by_rank: dict[int, list[Card]] = {}
    for card in naturals(hand):
        by_rank.setdefault(rank_of(card), []).append(card)
    for jokers in range(min(hand.count(JOKER), TRIO.jokers) + 1):
        for cards in by_rank.values():
            if trios := [(*some, *[JOKER] * jokers) for some in combinations(cards, TRIO.size - jokers)]:
                return trios
    return []


def first_trio_fails(hand: Sequence[Card], wanted: Contract, variant: Variant) -> bool:
    """Whether the first trio that is seen leaves no way to make the rest of the contract."""
    if TRIO not in wanted:
        return False
    place = wanted.index(TRIO)
    rest = wanted[:place] + wanted[place + 1 :]
    trios = first_trios(hand)
    return bool(trios) and not any(any(contracts_in(without(hand, trio), rest, variant)) for trio in trios)
