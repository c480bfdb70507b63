"""What each discard would leave a hand that is not down."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from loba.rules.cards import JOKER, NAMES, Card, Cards, copies, naturals, without
from loba.rules.errors import Json
from loba.rules.meld_types import long_type, size_of
from loba.rules.score import card_points
from loba.rules.variant import Variant
from loba.solver.contracts import solve
from loba.solver.pieces import Tally, cards_in, tally_of
from loba.solver.search import Search

MOST_AFTER_A_DRAW = 13
# "Far fewer" outs is this many fewer, and no more than this share of the best.
_OUTS_LOST, _SHARE_KEPT = 4, 2 / 3


class DiscardCount(NamedTuple):
    """The hand once `card` has gone."""

    card: Card
    missing: int
    outs: Cards  # as `solve` gives them, so some may have no live copy
    live: int  # the copies of the outs that are neither in the hand, `card` included, nor seen

    def as_json(self) -> Json:
        return {"card": NAMES[self.card], "missing": self.missing, "live": self.live}


def live_copies(hand: Iterable[Card], seen: Iterable[Card] = ()) -> list[int]:
    """By card: how many copies may still come."""
    left = [copies(card) for card in range(len(NAMES))]
    for card in (*hand, *seen):
        left[card] -= 1
    return left


def are_far_fewer(live: int, best: int) -> bool:
    return live <= min(best - _OUTS_LOST, best * _SHARE_KEPT)


def rank_discards(
    hand: Sequence[Card], round: int, variant: Variant, seen: Iterable[Card] = ()
) -> list[DiscardCount]:
    """Each distinct card: the lowest `missing` first, then the most live outs, then the dearest."""
    live = live_copies(hand, seen)
    counts = _spare_naturals(hand, round, variant, live)
    others = set(hand) - {count.card for count in counts}
    return _ranked(counts + [count_discard(card, hand, round, variant, live) for card in others], variant)


def spare_discards(
    hand: Sequence[Card], round: int, variant: Variant, live: Sequence[int]
) -> list[DiscardCount]:
    """Those at the head of `rank_discards` that share the lowest `missing`, found several times faster."""
    counts = _spare_naturals(hand, round, variant, live)
    others = set(hand) & {JOKER} if counts else set(hand)
    counts = _ranked(counts + [count_discard(card, hand, round, variant, live) for card in others], variant)
    return [count for count in counts if count.missing == counts[0].missing]


def count_discard(
    card: Card, hand: Sequence[Card], round: int, variant: Variant, live: Sequence[int]
) -> DiscardCount:
    solution = solve(without(hand, [card]), round, variant)
    return DiscardCount(card, solution.missing, solution.outs, sum(live[out] for out in solution.outs))


def _ranked(counts: Iterable[DiscardCount], variant: Variant) -> list[DiscardCount]:
    return sorted(counts, key=lambda one: (one.missing, -one.live, -card_points(one.card, variant), one.card))


def _spare_naturals(
    hand: Sequence[Card], round: int, variant: Variant, live: Sequence[int]
) -> list[DiscardCount]:
    """One search serves every natural card that a best try at trios and escaleras can do without."""
    contract = variant.contract(round)
    if long_type(contract):
        return []
    search = Search(hand, contract, variant.runs)
    most = search.most()
    all_held = {card for card in hand if hand.count(card) == copies(card)}
    counts = []
    for card, wants in outs_after_each_discard(hand, search, most).items():
        outs = tuple(out for out in cards_in(wants) if out == card or out not in all_held)
        counts.append(DiscardCount(card, size_of(contract) - most, outs, sum(live[out] for out in outs)))
    return counts


def outs_after_each_discard(hand: Sequence[Card], search: Search, most: int) -> dict[Card, Tally]:
    """For each natural card that a best try can do without, the outs once it has gone."""
    supply = tally_of(naturals(hand))
    by_spare: dict[Tally, Tally] = {}
    for choice in search.choices(most):
        spare, wants = supply, 0
        for slot, piece in choice:
            spare -= piece.tally
            wants |= slot.wants(piece)
        by_spare[spare] = by_spare.get(spare, 0) | wants
    outs: dict[Card, Tally] = {}
    for spare, wants in by_spare.items():
        for card in cards_in(spare):
            outs[card] = outs.get(card, 0) | wants
    return outs
