"""The strong bot in the round of the escalera real: collect the suit that can be finished soonest."""

from collections.abc import Sequence

from loba.bots.advice import Advice, discard, draw, lay_down
from loba.bots.memory import Memory, next_seat, recall
from loba.cards import JOKER, SUITS, Card, naturals, suit_of
from loba.game import View
from loba.rules import REAL, Rules
from loba.scoring import card_points
from loba.solver import real_starts, solve

# The wait for a card, by how many of its copies no other player is known to hold.
_WAIT = (12.0, 1.5, 1.0)
# How much each card that another player took of a suit adds to every wait in that suit.
_RIVALRY = 0.04


def advise(view: View) -> Advice:
    if view.phase != "draw" and (melds := solve(view.hand, view.number, view.rules).melds):
        return lay_down(melds)
    memory = recall(view)
    waits = _waits(view.hand, memory, view.rules)
    if view.phase == "draw":
        return draw(view, min(_waits((*view.hand, view.discards[-1]), memory, view.rules)) < min(waits))
    suit = waits.index(min(waits))
    next_takes = naturals(memory.taken[next_seat(view)])

    def worth(card: Card) -> tuple[float, ...]:
        if card == JOKER:
            return (2 if view.hand.count(JOKER) <= view.rules.joker_limit(REAL) else -1,)
        single = view.hand.count(card) == 1
        feeds = card not in next_takes and any(suit_of(other) == suit_of(card) for other in next_takes)
        fallback = 1 / waits[suit_of(card)] if single else 0
        return single and suit_of(card) == suit, feeds, fallback, -card_points(card, view.rules)

    return discard(view, min(view.hand, key=worth), "not_for_the_suit", suit=SUITS[suit])


def _waits(hand: Sequence[Card], memory: Memory, rules: Rules) -> list[float]:
    """For each suit, a measure of how long it would take to finish."""
    taken = [suit_of(card) for cards in memory.taken for card in naturals(cards)]
    waits = []
    for suit, start in enumerate(real_starts(hand, rules)):
        each = sorted(_WAIT[memory.to_come[card] + memory.discarded[card]] for card in naturals(start.wants))
        # A joker in hand stands for the card that is hardest to get.
        waits.append(sum(each[: start.lacks]) * (1 + _RIVALRY * taken.count(suit)))
    return waits
