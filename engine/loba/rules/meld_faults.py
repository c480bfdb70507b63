"""Finds what cards were meant to be, and what is wrong with them, in the order a teacher would say it."""

from collections import Counter
from collections.abc import Callable, Iterator

from loba.rules import rulebook
from loba.rules.cards import (
    ACE,
    COLOURS,
    JOKER,
    KING,
    RANKS,
    SUITS,
    Card,
    Cards,
    card_of,
    naturals,
    rank_of,
    spell,
    suit_of,
)
from loba.rules.meld_types import ESCALERA, TRIO, MeldType
from loba.rules.reasons import Reason, blame
from loba.rules.runs import WRAPPING, Runs
from loba.rules.variant import Variant

_CORNER = {KING, ACE, 2}


def intended_kind(cards: Cards) -> MeldType:
    """Trio or escalera, whichever the cards resemble. Legal cards always resemble what they are."""
    natural = naturals(cards)
    ranks, suits = [*map(rank_of, natural)], [*map(suit_of, set(natural))]
    short = len(cards) <= TRIO.size
    if len(natural) < 2:
        return TRIO if short else ESCALERA
    if 2 * len(set(ranks)) > len(RANKS):
        return ESCALERA
    most_of_a_rank, most_of_a_suit = max(map(ranks.count, ranks)), max(map(suits.count, suits))
    if most_of_a_rank > 1:
        return TRIO if short or most_of_a_rank >= most_of_a_suit else ESCALERA
    if not short or most_of_a_suit == len(natural):
        return ESCALERA
    return ESCALERA if len(natural) == len(cards) == WRAPPING.span(ranks) else TRIO


def is_mostly_one_rank(cards: Cards) -> bool:
    ranks = Counter(map(rank_of, naturals(cards)))
    return any(count > 1 and 2 * count > ranks.total() for count in ranks.values())


def shape_faults(cards: Cards, kind: MeldType, variant: Variant) -> Iterator[Reason]:
    """What keeps the cards from being this kind of meld, apart from their number and their jokers."""
    return _trio_faults(cards) if kind == TRIO else _escalera_faults(cards, kind, variant.runs_of(kind))


def _trio_faults(cards: Cards) -> Iterator[Reason]:
    rank, places = _odd_ones(cards, rank_of)
    if places:
        yield blame("mixed_ranks", TRIO.rule, cards, places, rank=None if rank is None else RANKS[rank - 1])


def _escalera_faults(cards: Cards, kind: MeldType, runs: Runs) -> Iterator[Reason]:
    group, places = _odd_ones(cards, kind.group_of)
    suit = None if group is None else kind.suits[group][0]
    if places and not kind.keeps_to_a_suit:
        yield blame("mixed_colours", kind.rule, cards, places, colour=None if suit is None else COLOURS[suit])
    elif places:
        yield blame("mixed_suits", kind.rule, cards, places, suit=None if suit is None else SUITS[suit])
    ranks = {place: rank_of(card) for place, card in enumerate(cards) if card != JOKER}
    held = [*ranks.values()]
    if len(cards) > len(RANKS) and held.count(ACE) == 2:
        held.remove(ACE)
    repeated = [place for place, rank in ranks.items() if held.count(rank) > 1]
    if repeated and kind.is_long:
        absent = [name for rank, name in enumerate(RANKS, ACE) if rank not in held]
        yield blame("repeated_rank", kind.rule, cards, repeated, kind=kind.name, absent=absent)
    elif repeated:
        yield blame("repeated_rank", kind.rule, cards, repeated)
    elif ranks:
        length = max(len(cards), kind.size)
        yield from _order_faults(cards, ranks, length, suit_of(min(cards)) if suit is None else suit, runs)


def _order_faults(
    cards: Cards, ranks: dict[int, int], length: int, suit: int, runs: Runs
) -> Iterator[Reason]:
    """Whether distinct ranks, given by place, fit into a row of `length` steps."""
    held = set(ranks.values())
    span = runs.span(held)
    if span <= length:
        return
    round_the_corner = WRAPPING.span(held)
    if round_the_corner <= length or (held >= _CORNER and round_the_corner < span):
        places = [place for place, card in enumerate(cards) if card == JOKER or ranks[place] in _CORNER]
        if held >= _CORNER:
            places = [place for place in places if place in ranks]
        yield blame("wraps", rulebook.ACE, cards, places)
        return
    step_of = runs.tightest(held)
    steps = sorted(step_of.values())
    kept = max(([step for step in steps if low <= step < low + length] for low in steps), key=len)
    missing = [card_of(step, suit) for step in range(steps[0], steps[-1]) if step not in steps]
    strays = [place for place, rank in ranks.items() if step_of[rank] not in kept]
    yield blame("gap", ESCALERA.rule, cards, strays, missing=spell(missing), jokers=cards.count(JOKER))


def _odd_ones(cards: Cards, trait: Callable[[Card], int]) -> tuple[int | None, list[int]]:
    """The commonest value of a trait, and the places of cards that lack it. With a tie, all are odd."""
    values = [*map(trait, naturals(cards))]
    if len(set(values)) < 2:
        return values[0] if values else None, []
    *_, (second, _), (most, leader) = sorted((values.count(value), value) for value in set(values))
    common = None if most == second else leader
    return common, [place for place, card in enumerate(cards) if card != JOKER and trait(card) != common]
