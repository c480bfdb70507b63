"""The legal meld or contract that is fewest changes away.

One change takes a card out, puts one in, or replaces one. Arranging the same cards anew is free.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from loba.cards import (
    BY_NAME,
    HIGH_ACE,
    JOKER,
    LOW_ACE,
    SUITS,
    Card,
    Cards,
    card_of,
    copies,
    naturals,
    rank_of,
    suit_of,
)
from loba.contracts import judge_contract
from loba.meld_verdicts import Stage, judge_meld
from loba.melds import Meld
from loba.quiz.holdings import contracts_in
from loba.rules import ESCALERA, JOKERS_PER_MELD, LONGEST_ESCALERA, MELD_SIZE, REAL, TRIO, Kind, Rules
from loba.solver import solve

# What a meld is built around when there is nothing but jokers to go by.
_ANY_CARD = BY_NAME["7S"]


def changes(before: Sequence[Card], after: Sequence[Card]) -> int:
    kept = (Counter(before) & Counter(after)).total()
    return max(len(before), len(after)) - kept


def cards_of(melds: Iterable[Meld]) -> Cards:
    return tuple(card for meld in melds for card in meld.cards)


def nearest_meld(cards: Cards, rules: Rules, stage: Stage) -> Meld:
    """Of equally near melds, one of the kind that the cards resemble."""
    kinds = [judge_meld(cards, rules, stage).kind, TRIO, ESCALERA]
    if rules.escalera_real and stage == "opening":
        kinds.append(REAL)
    nearest = (_nearest_of_kind(cards, kind, rules, stage) for kind in dict.fromkeys(kinds))
    return min(nearest, key=lambda meld: changes(cards, meld.cards))


def _nearest_of_kind(cards: Cards, kind: Kind, rules: Rules, stage: Stage) -> Meld:
    held = _within_the_pack(cards)
    candidates = _trios(held, stage) if kind == TRIO else _runs(held, kind, rules, stage)
    return min(candidates, key=lambda meld: (changes(cards, meld.cards), abs(len(cards) - len(meld.cards))))


def _within_the_pack(cards: Cards) -> Cards:
    return tuple(card for place, card in enumerate(cards) if cards[:place].count(card) < copies(card))


def _trios(held: Cards, stage: Stage) -> Iterator[Meld]:
    """For each rank, the trio that keeps most of the cards."""
    size, real = MELD_SIZE[TRIO], naturals(held)
    for rank in dict.fromkeys(map(rank_of, real or [_ANY_CARD])):
        kept = [card for card in real if rank_of(card) == rank]
        jokers = [JOKER] * held.count(JOKER)
        if stage == "opening":
            kept = kept[:size]
            jokers = jokers[: min(JOKERS_PER_MELD, size - len(kept))]
        fresh = [card for suit in range(len(SUITS)) if (card := card_of(rank, suit)) not in kept]
        lacking = max(0, size - len(kept) - min(len(jokers), JOKERS_PER_MELD))
        yield Meld(TRIO, (*kept, *fresh[:lacking], *jokers))


def _runs(held: Cards, kind: Kind, rules: Rules, stage: Stage) -> Iterator[Meld]:
    """For each stretch of each suit, the run that keeps most of the cards."""
    size = MELD_SIZE[kind]
    for suit in dict.fromkeys(map(suit_of, naturals(held) or [_ANY_CARD])):
        for length in range(size, (size if stage == "opening" else LONGEST_ESCALERA) + 1):
            for low in range(LOW_ACE, HIGH_ACE - length + 2):
                run = [card_of(step, suit) for step in range(low, low + length)]
                for place in _joker_places(run, held, size, rules.joker_limit(kind)):
                    run[place] = JOKER
                yield Meld(kind, tuple(run), low)


def _joker_places(run: list[Card], held: Cards, size: int, limit: int) -> list[int]:
    """The holes that held jokers can fill, if the `size` cards that went down hold `limit` at most."""
    holes = [place for place, card in enumerate(run) if run[:place].count(card) >= held.count(card)]
    cores = ([hole for hole in holes if 0 <= hole - start < size] for start in range(len(run) - size + 1))
    barred = min(cores, key=len)[limit:]
    return [hole for hole in holes if hole not in barred][: held.count(JOKER)]


def nearest_contract(groups: Sequence[Cards], round: int, rules: Rules) -> Sequence[Meld]:
    """With any card of the pack to hand. It leaves the groups as they are if that costs nothing more."""
    cards = tuple(card for group in groups for card in group)
    pool = _within_the_pack(cards)
    # Each out brings the contract one card nearer, so the finished one keeps as many cards as any could.
    while (found := solve(pool, round, rules)).melds is None:
        pool += (min(found.outs),)
    fewest = changes(cards, cards_of(found.melds))
    wanted = rules.contract(round)
    for kinds in dict.fromkeys(permutations(wanted)) if len(groups) == len(wanted) else ():
        melds = [
            _nearest_of_kind(group, kind, rules, "opening") for group, kind in zip(groups, kinds, strict=True)
        ]
        legal = judge_contract([meld.cards for meld in melds], round, rules).legal
        if legal and changes(cards, cards_of(melds)) == fewest:
            return melds
    return found.melds


def nearest_held(
    groups: Sequence[Cards], hand: Cards, wanted: tuple[Kind, ...], rules: Rules
) -> Sequence[Meld]:
    """The nearest melds of the wanted kinds that the hand holds. It must hold some."""
    cards = [card for group in groups for card in group]

    def effort(melds: Sequence[Meld]) -> tuple[int, int]:
        regrouping = sum(min((changes(group, meld.cards) for group in groups), default=0) for meld in melds)
        return changes(cards, cards_of(melds)), regrouping

    return min(contracts_in(hand, wanted, rules), key=effort)
