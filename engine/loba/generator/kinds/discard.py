"""Which card goes?"""

from loba.generator.dice import TryAgain
from loba.generator.hands import EARLY_ROUNDS, LATE_ROUNDS, hand_under_way, shown
from loba.generator.spec import Spec
from loba.generator.tables import contracts_down
from loba.quiz.bases.decision import MOST_PICTURED, partners
from loba.quiz.puzzles.levels import EASY, EXPERT, HARD
from loba.quiz.puzzles.natural import MELD_LIKE, company
from loba.rules.cards import naturals, spell, without
from loba.rules.errors import Json
from loba.solver.discards import live_copies, spare_discards

_MOST_MISSING = 2
_MOST_RIGHT = 4


def card_to_throw(spec: Spec) -> list[Json]:
    """A hand near its contract, with few cards to spare. Some of its outs may have gone."""
    dice = spec.dice
    round = spec.pick_round(EARLY_ROUNDS + LATE_ROUNDS)
    hand = hand_under_way(spec, round, drawn=True, joker=spec.level > EASY and dice.chance(0.4))
    spare = spare_discards(hand, round, spec.variant, live_copies(hand))
    best = spare[0]
    equals = sum(one.live == best.live for one in spare)
    if not 0 < best.missing <= _MOST_MISSING or len(best.outs) > MOST_PICTURED or equals > _MOST_RIGHT:
        raise TryAgain
    wanted, runs = spec.variant.contract(round), spec.variant.runs
    loose = not partners(best.card, without(hand, [best.card]), wanted, runs)
    if loose != (spec.level == EASY):
        raise TryAgain
    if spec.level == EXPERT and company(best.card, hand, wanted, runs) < MELD_LIKE:
        raise TryAgain
    fields: Json = {}
    if spec.level == HARD and dice.chance(0.6):
        outs = naturals(card for one in spare for card in one.outs)
        fields["seen"] = spell(sorted(dice.shuffled(outs)[: dice.between(2, 4)]))
    elif spec.level == HARD and dice.chance(0.3):
        fields["table"] = [*map(str, contracts_down(spec, round, 1))]
    return [spec.position("discard", round=round, hand=shown(spec, round, hand), **fields)]
