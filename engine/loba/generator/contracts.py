"""Is this a legal contract? Each maker gives a legal position and then its illegal twin."""

from collections.abc import Sequence

from loba.cards import JOKER, Cards, spell
from loba.errors import Json
from loba.generator import parts
from loba.generator.brief import EASY, HARD, MEDIUM, Brief
from loba.generator.twins import four_card_twins, twins_of
from loba.rules import ESCALERA, MELD_SIZE, TRIO, Contract, Kind

_ROUNDS = {EASY: (1, 2, 3), MEDIUM: (2, 3, 4, 5), HARD: (4, 5, 6)}
_JOKER_SHARE = {EASY: 0.0, MEDIUM: 0.35, HARD: 0.7}
_KIND_OF_THEME: dict[str, Kind] = {"trios": TRIO, "escaleras": ESCALERA, "aces": ESCALERA}


def pick_round(brief: Brief) -> int:
    """A round of the level's size, whose contract holds what the theme is about."""
    if brief.theme == "variants":
        return brief.rules.rounds
    kind = _KIND_OF_THEME.get(brief.theme)
    rounds = _ROUNDS[brief.level]
    return brief.dice.pick([round for round in rounds if not kind or kind in brief.rules.contract(round)])


def pick_meld(brief: Brief, contract: Contract) -> int:
    """Which of a contract's melds the puzzle turns on."""
    wanted = _KIND_OF_THEME.get(brief.theme)
    return brief.dice.pick([index for index, kind in enumerate(contract) if wanted in (kind, None)])


def joker_count(brief: Brief, kind: Kind) -> int:
    return min(brief.rules.joker_limit(kind), int(brief.dice.chance(_JOKER_SHARE[brief.level])))


def legal_meld(brief: Brief, kind: Kind) -> Cards:
    return parts.with_jokers(brief.dice, parts.any_meld(brief.dice, kind), joker_count(brief, kind))


def _position(brief: Brief, round: int, melds: Sequence[Cards]) -> Json:
    rows = [spell(parts.as_held(brief, cards)) for cards in melds]
    return brief.position("contract", round=round, melds=list(brief.dice.shuffled(rows)))


def one_meld_in_doubt(brief: Brief) -> list[Json]:
    dice, round = brief.dice, pick_round(brief)
    contract = brief.rules.contract(round)
    doubted = pick_meld(brief, contract)
    kind = contract[doubted]
    if kind == ESCALERA and brief.theme == "contracts":
        twins = four_card_twins(brief)
    else:
        twins = twins_of(brief, kind)
    others = [legal_meld(brief, other) for index, other in enumerate(contract) if index != doubted]
    twins = twins.with_jokers(dice, joker_count(brief, kind))
    return [_position(brief, round, [cards, *others]) for cards in twins]


def _neighbouring_rounds(brief: Brief) -> tuple[int, ...]:
    """Two rounds whose contracts are one card apart, either as likely to be first."""
    earlier = brief.dice.pick(_ROUNDS[brief.level][:-1])
    return brief.dice.shuffled((earlier, earlier + 1))


def which_round(brief: Brief) -> list[Json]:
    """The same melds, offered in their own round and in the one before or after."""
    rounds = _neighbouring_rounds(brief)
    melds = [legal_meld(brief, kind) for kind in brief.rules.contract(rounds[0])]
    return [_position(brief, round, melds) for round in rounds]


def one_card_out(brief: Brief) -> list[Json]:
    """A contract, and another round's with a card too many or too few, so that both are of one size."""
    dice, rules = brief.dice, brief.rules
    own, other = _neighbouring_rounds(brief)
    legal = [parts.any_meld(dice, kind) for kind in rules.contract(own)]
    *sound, kind = dice.shuffled(rules.contract(other))
    size = MELD_SIZE[kind] + rules.contract_size(own) - rules.contract_size(other)
    odd = parts.plain_trio(dice, size) if kind == TRIO else parts.plain_run(dice, size)
    illegal = [odd, *(parts.any_meld(dice, kind) for kind in sound)]
    jokers = joker_count(brief, kind)
    return [
        _position(brief, round, [*melds[:-1], parts.with_jokers(dice, melds[-1], jokers)])
        for round, melds in ((own, legal), (other, illegal))
    ]


def sharing_jokers(brief: Brief) -> list[Json]:
    """Two jokers in two melds, or both in one."""
    dice, round = brief.dice, pick_round(brief)
    first, second, *rest = dice.shuffled(brief.rules.contract(round))
    one, other = parts.any_meld(dice, first), parts.any_meld(dice, second)
    others = [legal_meld(brief, kind) for kind in rest]
    one = parts.with_jokers(dice, one)
    shared = [one, parts.with_jokers(dice, other)]
    together = [parts.replaced(one, parts.any_place(dice, one), JOKER), other]
    return [_position(brief, round, melds + others) for melds in (shared, together)]
