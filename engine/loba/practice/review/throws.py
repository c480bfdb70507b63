"""What a discard leaves the player, and what it gives away."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from loba.bots.memory import Memory, next_seat, recall
from loba.game import View
from loba.rules.cards import JOKER, Card, Cards, naturals, rank_of, suit_of, without
from loba.rules.meld_types import ESCALERA, TRIO
from loba.rules.placements import fits_any
from loba.rules.score import card_points
from loba.solver.discards import DiscardCount, count_discard, live_copies, spare_discards
from loba.solver.layoff_plans import shed

# The card is a joker; goes on the table, where the next player is down; or suits a card that they took.
Sign = Literal["joker", "fits", "rank", "neighbour"]


class Want(NamedTuple):
    """How the next player could be seen to want a card."""

    sign: Sign
    taken: Cards = ()


class Throw(NamedTuple):
    card: Card
    lacks: int  # `missing` once it has gone; for a player who is down, the cards that would be stuck
    outs: Cards
    live: int
    points: int
    fits: bool  # some meld on the table would take it
    want: Want | None

    @property
    def is_safe(self) -> bool:
        """Of no use on the table, and of none that can be seen to the next player."""
        return not (self.fits or self.want)


def stuck(hand: Sequence[Card], view: View) -> int:
    """How many of these cards could not be laid off, if none had to be kept for the discard."""
    return len(shed(hand, view.table, view.variant._replace(lay_off_last_card=True)).kept) if hand else 0


def weigh_discards(view: View, card: Card) -> tuple[Throw, list[Throw]]:
    """One card's discard, and all those that leave the hand nearest to its goal."""
    hand, memory = view.hand, recall(view)
    if view.is_down:
        counts = {one: DiscardCount(one, stuck(without(hand, [one]), view), (), 0) for one in hand}
    else:
        live = live_copies(hand, view.seen())
        counts = {count.card: count for count in spare_discards(hand, view.number, view.variant, live)}
        if card not in counts:
            counts[card] = count_discard(card, hand, view.number, view.variant, live)
    throws = {
        one: Throw(
            *count,
            card_points(one, view.variant),
            fits_any(one, view.table, view.variant),
            seen_want(one, view, memory),
        )
        for one, count in counts.items()
    }
    fewest = min(throw.lacks for throw in throws.values())
    return throws[card], [throw for throw in throws.values() if throw.lacks == fewest]


def best_of(throws: Iterable[Throw]) -> Throw:
    """A joker that anybody could use goes last of all."""

    def merit(throw: Throw) -> tuple[int, ...]:
        precious = throw.card == JOKER and throw.want is not None
        return not precious, throw.live, not throw.want, not throw.fits, throw.points, -throw.card

    return max(throws, key=merit)


def seen_want(card: Card, view: View, memory: Memory) -> Want | None:
    seat = next_seat(view)
    if card == JOKER:
        return Want("joker") if any(kind.jokers for kind in view.contract) else None
    if view.down[seat]:
        return Want("fits") if fits_any(card, view.table, view.variant) else None
    taken, passed = naturals(memory.taken[seat]), memory.passed_by_next
    if TRIO in view.contract and rank_of(card) not in map(rank_of, passed):
        same = tuple(other for other in taken if rank_of(other) == rank_of(card))
        # Two of a rank that were both taken lie with a third, so that trio is whole.
        if len(same) == 1:
            return Want("rank", same)
    if ESCALERA in view.contract and card not in (*passed, *taken):
        runs = view.variant.runs
        beside = (
            other for other in taken if suit_of(other) == suit_of(card) and runs.distance(card, other) == 1
        )
        if near := tuple(beside):
            return Want("neighbour", near)
    return None
