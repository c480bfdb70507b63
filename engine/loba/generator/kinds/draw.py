"""Take it, or draw? One hand is offered a card that helps, and one that does not."""

from loba.generator.dice import TryAgain
from loba.generator.hands import EARLY_ROUNDS, LATE_ROUNDS, hand_under_way, shown
from loba.generator.spec import Spec
from loba.generator.tables import free_cards
from loba.quiz.bases.decision import MOST_PICTURED, partners
from loba.quiz.puzzles.levels import EASY
from loba.quiz.puzzles.natural import GOOD_DRAW, offer_deceives, unfinished
from loba.rules.cards import NAMES, Card, naturals
from loba.rules.errors import Json
from loba.solver.contracts import solve
from loba.solver.discards import live_copies

_MOST_HANDS = 40


def card_on_offer(spec: Spec) -> list[Json]:
    dice = spec.dice
    deceives, joker, late = dice.shuffled(idea < spec.level - EASY for idea in range(3))
    round = spec.pick_round(LATE_ROUNDS if late else EARLY_ROUNDS)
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


def deceptive_offers(spec: Spec) -> list[Json]:
    """One hand seldom holds both traps, so each answer has a hand of its own, in the same round."""
    round, joker = spec.pick_round(EARLY_ROUNDS + LATE_ROUNDS), spec.dice.chance(0.25)
    return [_deceptive_offer(spec, round, joker, helps) for helps in (True, False)]


def _deceptive_offer(spec: Spec, round: int, joker: bool, helps: bool) -> Json:
    wanted, runs = spec.variant.contract(round), spec.variant.runs
    for _ in range(_MOST_HANDS):
        hand = hand_under_way(spec, round, drawn=False, joker=joker)
        outs, live = solve(hand, round, spec.variant).outs, live_copies(hand)
        if len(outs) > MOST_PICTURED or not (helps or sum(live[out] for out in outs) >= GOOD_DRAW):
            continue
        loose = unfinished(hand, wanted, runs)
        cards = (card for card in free_cards(hand) if (card in outs) == helps)
        if offers := [card for card in cards if offer_deceives(card, helps, loose, wanted, runs)]:
            upcard = NAMES[spec.dice.pick(offers)]
            return spec.position("draw", round=round, hand=shown(spec, round, hand), upcard=upcard)
    raise TryAgain
