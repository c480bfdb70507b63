"""Is this meld legal? Each maker gives a legal position and then its illegal twin."""

from loba.generator import parts
from loba.generator.parts import RUN_SIZE, TRIO_SIZE
from loba.generator.spec import Spec
from loba.generator.twins import Twins, four_card_twins, real_twins, spoilt_run, twins_of
from loba.quiz.puzzles.levels import EASY, HARD, MEDIUM
from loba.rules.cards import JOKER, LOW_ACE, Cards, spell
from loba.rules.errors import Json
from loba.rules.meld_types import ESCALERA, ESCALERA_REAL, TRIO, MeldType
from loba.rules.runs import run_from

_JOKER_SHARE = {EASY: 0.0, MEDIUM: 0.6, HARD: 1.0}
_GROWTH = {MEDIUM: (1, 2), HARD: (3, 5)}


def _opening(spec: Spec, cards: Cards, **fields: object) -> Json:
    return spec.position("meld", cards=spell(parts.as_held(spec, cards)), **fields)


def _on_table(spec: Spec, cards: Cards) -> Json:
    return spec.position("meld", cards=spell(cards), stage="table")


def _kind_for(spec: Spec) -> MeldType:
    if spec.theme == "jokers":
        return spec.dice.pick((TRIO, ESCALERA))
    return TRIO if spec.theme == "trios" else ESCALERA


def being_laid_down(spec: Spec) -> list[Json]:
    jokers = spec.theme == "jokers" or spec.dice.chance(_JOKER_SHARE[spec.level])
    twins = twins_of(spec, _kind_for(spec)).with_jokers(spec.dice, int(jokers))
    return [_opening(spec, cards) for cards in twins]


def grown(spec: Spec) -> list[Json]:
    """A meld on the table, where a fault has more cards to hide among."""
    dice, kind = spec.dice, _kind_for(spec)
    size = (TRIO_SIZE if kind == TRIO else RUN_SIZE) + dice.between(*_GROWTH[spec.level])
    twins = twins_of(spec, kind, size).with_jokers(dice, dice.between(0, 1) + (spec.level == HARD))
    return [_on_table(spec, cards) for cards in twins]


def from_ace_to_ace(spec: Spec) -> list[Json]:
    run = run_from(LOW_ACE, spec.variant.runs.longest, parts.any_suit(spec.dice))
    twins = Twins(run, spoilt_run(spec, run)).with_jokers(spec.dice, spec.dice.between(0, 2))
    return [_on_table(spec, cards) for cards in twins]


def past_the_ace(spec: Spec) -> list[Json]:
    """An escalera of the greatest length, and one with a joker beyond that."""
    dice = spec.dice
    run = run_from(LOW_ACE, spec.variant.runs.longest, parts.any_suit(dice))
    too_long = (*run, JOKER) if dice.chance() else (JOKER, *run)
    return [_on_table(spec, parts.with_jokers(dice, run)), _on_table(spec, too_long)]


def four_cards(spec: Spec) -> list[Json]:
    jokers = spec.dice.chance(_JOKER_SHARE[spec.level])
    return [_opening(spec, cards) for cards in four_card_twins(spec).with_jokers(spec.dice, int(jokers))]


def too_soon(spec: Spec) -> list[Json]:
    """Cards that are legal on the table, and too many to lay down.

    So that the table is not the legal side of every such pair, half are the reverse: three cards that can
    go down, and three that cannot be on the table.
    """
    dice = spec.dice
    if dice.chance():
        trio, run = parts.plain_trio(dice), parts.plain_run(dice, TRIO_SIZE)
        return [_opening(spec, trio), _on_table(spec, run)]
    cards = parts.plain_run(dice, RUN_SIZE + 1) if dice.chance() else parts.plain_trio(dice, TRIO_SIZE + 1)
    return [_on_table(spec, cards), _opening(spec, cards)]


def two_jokers(spec: Spec) -> list[Json]:
    """Four cards with two jokers: a trio may grow to that, but no escalera is ever so."""
    dice = spec.dice
    trio = (*parts.with_jokers(dice, parts.plain_trio(dice)), JOKER)
    run = parts.with_jokers(dice, parts.plain_run(dice), 2)
    return [_on_table(spec, trio), _opening(spec, run) if dice.chance() else _on_table(spec, run)]


def how_it_began(spec: Spec) -> list[Json]:
    """An escalera with several jokers, which either holds four cards that could have gone down, or not."""
    dice = spec.dice
    size, jokers = dice.pick(((5, 2), (6, 3), (7, 3)))
    run = parts.plain_run(dice, size)
    start = dice.between(0, size - RUN_SIZE)
    core = parts.with_jokers(dice, run[start : start + RUN_SIZE])
    rest = parts.with_jokers(dice, run[:start] + run[start + RUN_SIZE :], jokers - 1)
    # Real cards at both ends leave the jokers only one way to lie.
    crowded = (run[0], *parts.with_jokers(dice, run[1:-1], jokers), run[-1])
    return [_on_table(spec, rest[:start] + core + rest[start:]), _on_table(spec, crowded)]


def neighbouring_jokers(spec: Spec) -> list[Json]:
    """An escalera whose two jokers lie apart, and the same with them side by side."""
    dice = spec.dice
    run = parts.plain_run(dice, dice.between(6, 7))
    first = parts.replaced(run, 1, JOKER)
    rows = [parts.replaced(first, place, JOKER) for place in (dice.between(3, len(run) - 2), 2)]
    return [_on_table(spec, cards) for cards in rows]


def escalera_real(spec: Spec) -> list[Json]:
    """A joker, and the agreement that allows it, are as often beside a fault as not."""
    jokers = int(spec.dice.chance(_JOKER_SHARE[spec.level]))
    twins = real_twins(spec).with_jokers(spec.dice, jokers)
    return [_opening(spec, cards, options={"real_jokers": jokers}) for cards in twins]


def real_with_joker(spec: Spec) -> list[Json]:
    """The same cards at two tables. Both have a house option, but only one of those allows the joker."""
    run = parts.with_jokers(spec.dice, parts.any_meld(spec.dice, ESCALERA_REAL))
    return [
        _opening(spec, run, options=agreed) for agreed in ({"real_jokers": 1}, {"swap_middle_joker": True})
    ]
