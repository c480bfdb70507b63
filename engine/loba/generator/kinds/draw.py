"""Take it, or draw? One hand is offered a card that helps, and one that does not."""

from loba.generator.dice import TryAgain
from loba.generator.hands import EARLY_ROUNDS, LATE_ROUNDS, hand_under_way, shown
from loba.generator.spec import Spec
from loba.generator.tables import free_cards
from loba.quiz.bases.decision import MOST_PICTURED, partners
from loba.quiz.puzzles.levels import EASY
from loba.rules.cards import NAMES, Card, naturals
from loba.rules.errors import Json
from loba.solver.contracts import solve


def card_on_offer(spec: Spec) -> list[Json]:
    dice = spec.dice
    deceives, joker, late = dice.shuffled(idea < spec.level - EASY for idea in range(3))
    round = dice.pick(LATE_ROUNDS if late else EARLY_ROUNDS)
    hand = hand_under_way(spec, round, drawn=False, joker=joker)
    outs, wanted = solve(hand, round, spec.variant).outs, spec.variant.contract(round)
    if len(outs) > MOST_PICTURED:
        raise TryAgain
    # By whether they help. A card that has nothing to do with the hand would need no thought.
    offers: dict[bool, list[Card]] = {True: [], False: []}
    for card in naturals(free_cards(hand)):
        helps, company = card in outs, partners(card, hand, wanted, spec.variant.runs)
        if company and ((company > 1) != helps) == deceives:
            offers[helps].append(card)
    cards = shown(spec, round, hand)
    return [
        spec.position("draw", round=round, hand=cards, upcard=NAMES[dice.pick(offered)])
        for offered in offers.values()
    ]
