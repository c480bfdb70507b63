"""Every meld and every contract that a hand holds. Exhaustive, so for hands of a real size only."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from loba.cards import HIGH_ACE, JOKER, LOW_ACE, Cards, card_of, naturals, rank_of, suit_of
from loba.melds import Meld
from loba.rules import MELD_SIZE, TRIO, Contract, Kind, Rules


def melds_in(hand: Cards, kind: Kind, rules: Rules) -> list[Meld]:
    """Each set of cards that can go down as this kind of meld, once, those without a joker first."""
    joker = JOKER in hand and rules.joker_limit(kind) > 0
    found = _trios(hand, joker) if kind == TRIO else _runs(hand, kind, joker)
    by_cards = {tuple(sorted(meld.cards)): meld for meld in found}
    return sorted(by_cards.values(), key=lambda meld: JOKER in meld.cards)


def _trios(hand: Cards, joker: bool) -> Iterator[Meld]:
    real = naturals(hand)
    for rank in sorted(set(map(rank_of, real))):
        alike = [card for card in real if rank_of(card) == rank] + [JOKER] * joker
        yield from (Meld(TRIO, cards) for cards in combinations(alike, MELD_SIZE[TRIO]))


def _runs(hand: Cards, kind: Kind, joker: bool) -> Iterator[Meld]:
    size = MELD_SIZE[kind]
    for suit in sorted(set(map(suit_of, naturals(hand)))):
        for low in range(LOW_ACE, HIGH_ACE - size + 2):
            run = tuple(card_of(step, suit) for step in range(low, low + size))
            holes = [place for place, card in enumerate(run) if card not in hand]
            if not holes:
                yield Meld(kind, run, low)
            if joker and len(holes) <= 1:
                for place in holes or range(size):
                    yield Meld(kind, (*run[:place], JOKER, *run[place + 1 :]), low)


def contracts_in(hand: Cards, wanted: Contract, rules: Rules) -> Iterator[tuple[Meld, ...]]:
    options = {kind: [(meld, Counter(meld.cards)) for meld in melds_in(hand, kind, rules)] for kind in wanted}

    def choose(kinds: Sequence[Kind], left: Counter[int], start: int) -> Iterator[tuple[Meld, ...]]:
        if not kinds:
            yield ()
            return
        kind, *rest = kinds
        for index, (meld, needed) in enumerate(options[kind][start:], start):
            if needed <= left:
                # Melds of one kind are taken in one order only.
                for others in choose(rest, left - needed, index if rest[:1] == [kind] else 0):
                    yield (meld, *others)

    return choose(wanted, Counter(hand), 0)
