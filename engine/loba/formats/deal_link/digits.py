"""Many choices as one number, each a digit in a base of its own, so that no room is wasted.

A hand is one digit, its place among all the hands that the remaining cards allow. So is a pile's order.
"""

from collections import Counter
from math import factorial, prod

from loba.rules.cards import NAMES, PACK, Card, Cards


class Writer:
    def __init__(self) -> None:
        self.number, self._scale = 0, 1
        self._left = Counter(PACK)

    def put(self, digit: int, base: int) -> None:
        if not 0 <= digit < base:
            raise ValueError(f"{digit} is no digit in base {base}")
        self.number += digit * self._scale
        self._scale *= base

    def hand(self, hand: Cards) -> None:
        ways, size, place = _hands(self._left, len(hand)), len(hand), 0
        for card in sorted(hand):
            place += ways[card + 1][size]  # those with no further copy of it
            size -= 1
        self.put(place, ways[0][len(hand)])
        self._left -= Counter(hand)

    def rest(self, pile: Cards) -> None:
        """All the cards that are in no hand."""
        left, place = self._left, 0
        orders = base = _orders(left)
        for card in pile:
            place += orders * sum(left[lower] for lower in range(card)) // left.total()
            orders = orders * left[card] // left.total()
            left[card] -= 1
        self.put(place, base)


class Reader:
    """Takes what a `Writer` put, in the same order."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._left = Counter(PACK)

    def take(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit

    def hand(self, size: int) -> Cards:
        ways = _hands(self._left, size)
        place = self.take(ways[0][size])
        hand: list[Card] = []
        for card in range(len(NAMES)):
            while place >= (without := ways[card + 1][size - len(hand)]):
                place -= without
                hand.append(card)
        self._left -= Counter(hand)
        return tuple(hand)

    def rest(self) -> Cards:
        left, orders = self._left, _orders(self._left)
        place = self.take(orders)
        pile: list[Card] = []
        while total := left.total():
            card = 0
            while place >= (beginning_so := orders * left[card] // total):
                place -= beginning_so
                card += 1
            orders = beginning_so
            left[card] -= 1
            pile.append(card)
        return tuple(pile)


def _hands(left: Counter[Card], size: int) -> list[list[int]]:
    """At [card][n], how many hands of n can be made from that card and the higher ones."""
    ways = [[1] + [0] * size]
    for card in reversed(range(len(NAMES))):
        ways.insert(0, [sum(ways[0][max(0, n - left[card]) : n + 1]) for n in range(size + 1)])
    return ways


def _orders(left: Counter[Card]) -> int:
    return factorial(left.total()) // prod(map(factorial, left.values()))
