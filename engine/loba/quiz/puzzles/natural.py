"""The draw or discard of a player who goes by looks and does not count, and when it is clearly worse."""

from collections.abc import Sequence

from loba.quiz.bases.decision import partners
from loba.quiz.kinds.discard import DiscardQuestion
from loba.quiz.kinds.draw import DrawQuestion
from loba.rules.cards import JOKER, Card, naturals, rank_of, suit_of, without
from loba.rules.meld_types import ESCALERA, TRIO, Contract, long_type
from loba.rules.runs import Runs
from loba.solver.discards import are_far_fewer

# A card looks like part of a meld beside this many others.
MELD_LIKE = 2
# Passing up a draw is clearly worse when it has this many outs: about one card in eight.
GOOD_DRAW = 12


def company(card: Card, hand: Sequence[Card], wanted: Contract, runs: Runs) -> int:
    """How many cards of its hand it seems to belong with. A second copy is no part of its twin's escalera."""
    rest = without(hand, [card])
    if card in rest:
        return partners(card, rest, (TRIO,), runs) if TRIO in wanted else 0
    return partners(card, rest, wanted, runs)


def _companies(question: DiscardQuestion) -> dict[Card, int]:
    return {
        card: company(card, question.hand, question.wanted, question.variant.runs) for card in question.hand
    }


def loosest(question: DiscardQuestion) -> list[Card]:
    """The natural discards: the cards that seem to belong with the fewest others."""
    counts = _companies(question)
    return [card for card, count in counts.items() if count == min(counts.values())]


def discard_deceives(question: DiscardQuestion) -> bool:
    """Each right card looks like part of a meld. The natural ones do not, and cost a step or many outs."""
    counts, best = _companies(question), question.costs[question.best[0]]
    least_of_best = min(counts[card] for card in question.best)
    if long_type(question.wanted) or not min(counts.values()) < MELD_LIKE <= least_of_best:
        return False
    costs = (question.costs[card] for card in loosest(question))
    return all(
        one.missing > best.missing or are_far_fewer(-one.fewer_outs, -best.fewer_outs) for one in costs
    )


def unfinished(hand: Sequence[Card], wanted: Contract, runs: Runs) -> list[Card]:
    """What a player still works on: the natural cards that lie in no whole meld of a wanted kind."""
    held = naturals(hand)
    ranks = [*map(rank_of, held)]
    whole = {card for card in held if TRIO in wanted and ranks.count(rank_of(card)) >= TRIO.size}
    for suit in set(map(suit_of, held)) if ESCALERA in wanted else ():
        whole.update(*(run for _, run in runs.windows(ESCALERA.size, suit) if set(run) <= set(held)))
    return [card for card in held if card not in whole]


def offer_deceives(card: Card, helps: bool, loose: Sequence[Card], wanted: Contract, runs: Runs) -> bool:
    """An out that suits none of the unfinished cards, or a useless card that seems to make a meld of them."""
    count = partners(card, loose, wanted, runs)
    return card != JOKER and (count == 0 if helps else count >= MELD_LIKE)


def draw_deceives(question: DrawQuestion) -> bool:
    """The natural choice gives up a sure step, or a good draw for nothing."""
    wanted, runs = question.wanted, question.variant.runs
    if long_type(wanted) or not (question.helps or question.live_outs >= GOOD_DRAW):
        return False
    return offer_deceives(
        question.upcard, question.helps, unfinished(question.hand, wanted, runs), wanted, runs
    )
