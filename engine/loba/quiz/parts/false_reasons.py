"""The reasons on offer after "not legal": a true one among others that look possible and are plainly false.

A reason that could be argued either way is never offered: K A 2 3 wraps, but it has a gap too if the ace
is read as low.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from loba.rules import rulebook
from loba.rules.cards import ACE, JOKER, KING, Cards, naturals, rank_of, suit_of
from loba.rules.meld_types import ESCALERA, TRIO
from loba.rules.meld_verdict import MeldVerdict
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant

_OFFERED = 4
_SEEDS, _STIR = 999_983, 618_031
_ORDER_FAULTS = {"gap", "wraps", "repeated_rank"}


class Decoy(NamedTuple):
    """A false reason. The message `quiz.refute.<code>.<case>` says why it does not apply."""

    code: str
    case: str
    rule: Rule
    tempting: bool


def decoys(
    melds: Sequence[MeldVerdict], true: Sequence[str], variant: Variant, in_contract: bool
) -> dict[str, Decoy]:
    """By code."""
    return {
        decoy.code: decoy
        for decoy in _decoys(melds, set(true), variant, in_contract)
        if decoy.code not in true
    }


def _decoys(
    melds: Sequence[MeldVerdict], true: set[str], variant: Variant, in_contract: bool
) -> Iterator[Decoy]:
    stage = melds[0].stage
    cards = [card for meld in melds for card in meld.cards]
    natural = naturals(cards)
    trios = [meld.cards for meld in melds if meld.kind == TRIO]
    runs = [meld.cards for meld in melds if meld.kind != TRIO]
    long = next((meld.kind for meld in melds if meld.kind.is_long), None)
    size_case = "long" if long else "both" if in_contract else melds[0].kind.name
    size_rule = long.rule if long else rulebook.LAYING_DOWN

    # Mixed cards of the wrong number could have been meant as either kind of meld.
    right_sizes = all(len(meld.cards) == meld.kind.size for meld in melds)
    kind_is_plain = right_sizes or not true & {"mixed_ranks", "mixed_suits"}
    if in_contract and kind_is_plain and not true & {"too_few_cards", "too_many_cards"}:
        yield Decoy("wrong_contract", "any", variant.in_place_of(rulebook.CONTRACTS), True)
    if JOKER in cards and (stage == "opening" or cards.count(JOKER) == 1):
        yield Decoy("too_many_jokers", "long" if long else stage, (long or TRIO).details, True)
    if variant.jokers_apart and stage == "table" and runs and cards.count(JOKER) == 1:
        yield Decoy("jokers_side_by_side", "any", rulebook.JOKERS_APART, False)
    ace_stops_runs = bool(runs) and not variant.runs.wraps
    if ace_stops_runs and not true & _ORDER_FAULTS:
        has_corner = any(_ranks(run) & {KING, ACE, 2} for run in runs)
        yield Decoy("wraps", "any", rulebook.ACE, has_corner)
    elif ace_stops_runs and "gap" in true and not any(_may_wrap(run) for run in runs):
        yield Decoy("wraps", "any", rulebook.ACE, False)
    if runs and not true & _ORDER_FAULTS:
        yield Decoy("gap", "joker" if any(JOKER in run for run in runs) else "plain", rulebook.ESCALERA, True)
    if long and not long.keeps_to_a_suit:
        yield Decoy("mixed_colours", long.name, long.rule, True)
    elif "mixed_ranks" not in true:
        mixed_trio = any(len(set(map(suit_of, naturals(trio)))) > 1 for trio in trios)
        kind = TRIO if trios else ESCALERA
        yield Decoy(
            "mixed_suits", "both" if trios and runs else kind.name, kind.rule, mixed_trio or bool(runs)
        )
    if trios and "mixed_suits" not in true:
        yield Decoy("mixed_ranks", "any", rulebook.TRIO, not runs)
    if stage == "table":
        yield Decoy("too_many_cards", "table", rulebook.LAYING_OFF, len(cards) > melds[0].kind.size)
    elif kind_is_plain or not in_contract:
        yield Decoy("too_many_cards", size_case, size_rule, False)
    if "mixed_ranks" not in true or len(cards) > TRIO.size:
        yield Decoy("too_few_cards", size_case, size_rule, False)
    yield Decoy("too_many_copies", "any", rulebook.PACK, len(set(natural)) < len(natural))
    if runs and all(len(_ranks(run)) == len(naturals(run)) for run in runs):
        yield Decoy("repeated_rank", "any", rulebook.ESCALERA, False)


def _ranks(cards: Cards) -> set[int]:
    return set(map(rank_of, naturals(cards)))


def _may_wrap(run: Cards) -> bool:
    """Whether it holds low cards and high cards, so that someone might read it round the corner."""
    ranks = _ranks(run) - {ACE}
    return bool(ranks) and min(ranks) <= 4 and max(ranks) >= KING - 2


def offered(true: str, false: Collection[Decoy], cards: Cards) -> list[str]:
    """The true reason and the most tempting decoys. Neither order nor padding tells which is true."""
    seed = 0
    for card in cards:
        seed = (seed + card + 1) * _STIR % _SEEDS
    padding = _scrambled([decoy.code for decoy in false if not decoy.tempting], seed)
    chosen = [*(decoy.code for decoy in false if decoy.tempting), *padding][: _OFFERED - 1]
    return _scrambled([true, *chosen], seed // 1000)


def _scrambled(codes: Sequence[str], seed: int) -> list[str]:
    """By plain arithmetic, so that the build and the browser agree whatever their versions of Python."""
    left, order = sorted(codes), []
    while left:
        seed, index = divmod(seed, len(left))
        order.append(left.pop(index))
    return order
