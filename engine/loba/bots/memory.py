"""What a player who watched every move can tell about the cards out of sight."""

from typing import NamedTuple

from loba.cards import NAMES, Card, copies
from loba.game import DISCARD, View


class Memory(NamedTuple):
    """Counts of copies, each indexed by card."""

    to_come: list[int]  # may still be in the stock
    discarded: list[int]  # come back only with a reshuffle
    taken: list[list[Card]]  # by seat: the discards that each other player took and still holds


def recall(view: View) -> Memory:
    taken = [[] if seat == view.seat else view.known_cards(seat) for seat in range(len(view.down))]
    to_come = [copies(card) for card in range(len(NAMES))]
    for cards in (view.hand, view.discards, *taken, *(meld.cards for meld in view.table)):
        for card in cards:
            to_come[card] -= 1
    if view.reshuffles and (stock := _last_reshuffled(view)):
        # Whatever did not go into the new stock is in somebody's hand.
        to_come = [min(count, stock.count(card)) for card, count in enumerate(to_come)]
    discarded = [0] * len(NAMES)
    for card in view.discards:
        discarded[card] += 1
    return Memory(to_come, discarded, taken)


def _last_reshuffled(view: View) -> list[Card]:
    """The discards that last became the stock. The history does not name the round's first upcard."""
    pile: list[Card] = []
    stock: list[Card] = []
    for event in view.history:
        if event.reshuffled:
            stock, pile = pile[:-1], pile[-1:]
        elif event.source == DISCARD:
            del pile[-1:]
        elif event.do == "discard" and event.card is not None:
            pile.append(event.card)
    return stock
