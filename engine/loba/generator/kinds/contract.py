"""Is this a legal contract? Each maker gives a legal position and then its illegal twin."""

from collections.abc import Sequence
from itertools import pairwise

from loba.generator import parts
from loba.generator.spec import Spec
from loba.generator.twins import four_card_twins, twins_of
from loba.quiz.puzzles.levels import EASY, HARD, MEDIUM
from loba.rules.cards import JOKER, Cards, spell
from loba.rules.errors import Json
from loba.rules.meld_types import CONTRACTS, ESCALERA, TRIO, Contract, MeldType

# For each level, contracts that grow by one card.
_ROUNDS = {EASY: ("TT", "TE", "EE"), MEDIUM: ("TE", "EE", "TTT", "TTE"), HARD: ("TTT", "TTE", "TEE")}
_BEYOND_LOBA = [code for code in CONTRACTS if all(code not in codes for codes in _ROUNDS.values())]
_JOKER_SHARE = {EASY: 0.0, MEDIUM: 0.35, HARD: 0.7}
_KIND_OF_THEME: dict[str, MeldType] = {"trios": TRIO, "escaleras": ESCALERA, "aces": ESCALERA}


def pick_round(spec: Spec) -> int:
    """A round of the level's size, whose contract holds what the theme is about."""
    if spec.theme == "variants":
        asked_for = {plan.code for plan in spec.variant.rounds if plan.rule == spec.rule}
        return spec.pick_round(code for code in _BEYOND_LOBA if code in asked_for)
    kind = _KIND_OF_THEME.get(spec.theme)
    return spec.pick_round(code for code in _ROUNDS[spec.level] if not kind or kind in CONTRACTS[code])


def pick_meld(spec: Spec, contract: Contract) -> int:
    """Which of a contract's melds the puzzle turns on."""
    wanted = _KIND_OF_THEME.get(spec.theme)
    return spec.dice.pick([index for index, kind in enumerate(contract) if wanted in (kind, None)])


def joker_count(spec: Spec, kind: MeldType) -> int:
    return min(kind.jokers, int(spec.dice.chance(_JOKER_SHARE[spec.level])))


def legal_meld(spec: Spec, kind: MeldType) -> Cards:
    return parts.with_jokers(spec.dice, parts.any_meld(spec.dice, kind), joker_count(spec, kind))


def _position(spec: Spec, round: int, melds: Sequence[Cards]) -> Json:
    rows = [spell(parts.as_held(spec, cards)) for cards in melds]
    return spec.position("contract", round=round, melds=list(spec.dice.shuffled(rows)))


def one_meld_in_doubt(spec: Spec) -> list[Json]:
    dice, round = spec.dice, pick_round(spec)
    contract = spec.variant.contract(round)
    doubted = pick_meld(spec, contract)
    kind = contract[doubted]
    about_size = kind == ESCALERA and spec.theme == "contracts"
    twins = four_card_twins(spec) if about_size else twins_of(spec, kind)
    others = [legal_meld(spec, other) for index, other in enumerate(contract) if index != doubted]
    twins = twins.with_jokers(dice, joker_count(spec, kind))
    return [_position(spec, round, [cards, *others]) for cards in twins]


def _neighbouring_rounds(spec: Spec) -> tuple[int, ...]:
    """Two rounds whose contracts are one card apart, either as likely to be first."""
    pair = spec.dice.pick([*pairwise(_ROUNDS[spec.level])])
    return spec.dice.shuffled([spec.pick_round([code]) for code in pair])


def which_round(spec: Spec) -> list[Json]:
    """The same melds, offered in their own round and in the one before or after."""
    rounds = _neighbouring_rounds(spec)
    melds = [legal_meld(spec, kind) for kind in spec.variant.contract(rounds[0])]
    return [_position(spec, round, melds) for round in rounds]


def one_card_out(spec: Spec) -> list[Json]:
    """A contract, and another round's with a card too many or too few, so that both are of one size."""
    dice, variant = spec.dice, spec.variant
    own, other = _neighbouring_rounds(spec)
    legal = [parts.any_meld(dice, kind) for kind in variant.contract(own)]
    *sound, kind = dice.shuffled(variant.contract(other))
    size = kind.size + variant.contract_size(own) - variant.contract_size(other)
    odd = parts.plain_trio(dice, size) if kind == TRIO else parts.plain_run(dice, size)
    illegal = [odd, *(parts.any_meld(dice, kind) for kind in sound)]
    jokers = joker_count(spec, kind)
    return [
        _position(spec, round, [*melds[:-1], parts.with_jokers(dice, melds[-1], jokers)])
        for round, melds in ((own, legal), (other, illegal))
    ]


def sharing_jokers(spec: Spec) -> list[Json]:
    """Two jokers in two melds, or both in one."""
    dice, round = spec.dice, pick_round(spec)
    first, second, *rest = dice.shuffled(spec.variant.contract(round))
    one, other = parts.any_meld(dice, first), parts.any_meld(dice, second)
    others = [legal_meld(spec, kind) for kind in rest]
    one = parts.with_jokers(dice, one)
    shared = [one, parts.with_jokers(dice, other)]
    together = [parts.replaced(one, parts.any_place(dice, one), JOKER), other]
    return [_position(spec, round, melds + others) for melds in (shared, together)]
