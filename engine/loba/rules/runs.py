"""The geometry of runs: which stretches of ranks there are, what lies next to one, and when two touch.

A *step* is a place in a run. It has the rank `step` counted round from the ace, so 1 and 14 are both aces.
A stretch is given as its lowest step and its number of cards.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from loba.rules.cards import ACE, HIGH_ACE, LOW_ACE, RANKS, Card, Cards, card_of, rank_of

End = Literal["low", "high"]
ENDS: tuple[End, ...] = ("low", "high")

_CIRCLE = len(RANKS)


class Runs(NamedTuple):
    wraps: bool  # whether a run may go on through the ace, as in K A 2 3

    @property
    def longest(self) -> int:
        return _CIRCLE if self.wraps else HIGH_ACE

    def lows(self, size: int) -> range:
        """Each step on which a run of this size can start."""
        if self.wraps:
            return range(LOW_ACE, HIGH_ACE if size <= _CIRCLE else LOW_ACE)
        return range(LOW_ACE, HIGH_ACE - size + 2)

    def windows(self, size: int, suit: int) -> Iterator[tuple[int, Cards]]:
        """Each run of this size in a suit, with its lowest step."""
        return ((low, run_from(low, size, suit)) for low in self.lows(size))

    def places(self, card: Card, low: int, size: int) -> range:
        """Where in a stretch a natural card's rank lies. Only a run from ace to ace has two such places."""
        return range((rank_of(card) - low) % _CIRCLE, size, _CIRCLE)

    def beyond(self, low: int, size: int, end: End, steps: int = 1) -> int | None:
        """The step so far past an end, or None if the run cannot grow to it."""
        step = low - steps if end == "low" else low + size - 1 + steps
        if self.wraps:
            return (step - 1) % _CIRCLE + 1 if size + steps <= _CIRCLE else None
        return step if LOW_ACE <= step <= HIGH_ACE else None

    def touch(self, low: int, size: int, other_low: int, other_size: int) -> bool:
        """Whether two stretches overlap, or one starts where the other stops."""
        ahead = other_low - low
        if self.wraps:
            return ahead % _CIRCLE <= size or -ahead % _CIRCLE <= other_size
        return -other_size <= ahead <= size

    def tightest(self, ranks: Collection[int]) -> dict[int, int]:
        """A step for each rank, such that they lie as close together as they can."""
        starts = sorted(ranks) if self.wraps else (LOW_ACE, LOW_ACE + 1)
        lyings = ({rank: (rank - start) % _CIRCLE + start for rank in ranks} for start in starts)
        return min(lyings, key=lambda steps: max(steps.values()) - min(steps.values()))

    def span(self, ranks: Collection[int]) -> int:
        """The size of the shortest stretch that holds these ranks."""
        steps = sorted(ranks)
        if self.wraps:
            return _CIRCLE + 1 - max([high - low for low, high in pairwise([*steps, steps[0] + _CIRCLE])])
        above_ace = steps[steps.count(ACE) :]
        return min(steps[-1] - steps[0], HIGH_ACE - above_ace[0] if above_ace else 0) + 1

    def distance(self, card: Card, other: Card) -> int:
        """The fewest steps from one natural card's rank to another's."""
        apart = abs(rank_of(card) - rank_of(other))
        through_the_ace = self.wraps or ACE in (rank_of(card), rank_of(other))
        return min(apart, _CIRCLE - apart) if through_the_ace else apart


STRAIGHT = Runs(wraps=False)
WRAPPING = Runs(wraps=True)


def run_from(low: int, size: int, suit: int) -> Cards:
    """Cards in order. Past the king they carry on through the ace, whether or not a meld may."""
    return tuple(card_of(step, suit) for step in range(low, low + size))
