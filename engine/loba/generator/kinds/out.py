"""Go out this turn."""

from collections.abc import Sequence

from loba.generator.spec import Spec
from loba.generator.tables import JOKER_PLACES, cards_near, contracts_down, free_cards
from loba.quiz.puzzles.levels import EASY, EXPERT, HARD, MEDIUM
from loba.rules.cards import JOKER, NAMES, Card, copies, spell
from loba.rules.errors import Json
from loba.rules.meld import Meld, cards_of
from loba.rules.meld_types import TRIO
from loba.rules.placements import fits_any, placements
from loba.solver.layoff_plans import PlannedLayOff

# For each level: the contract, the players who are down, and the cards in hand.
_TO_SHED = {
    EASY: (("TE", 1, 3), ("EE", 1, 3)),
    MEDIUM: (("TE", 2, 4), ("EE", 1, 4)),
    HARD: (("TE", 2, 4), ("EE", 1, 4)),
    EXPERT: (("TE", 2, 5), ("TE", 2, 5), ("EE", 2, 4)),
}


def way_out(spec: Spec) -> list[Json]:
    """Cards are laid off at random, and then taken back into the hand beside one that fits nowhere."""
    dice, variant = spec.dice, spec.variant
    code, players, size = dice.pick(_TO_SHED[spec.level])
    round = spec.pick_round([code])
    table = contracts_down(spec, round, players)
    # The cards that the player no longer holds must be on the table.
    for _ in range(variant.deal_size(round) + 1 - variant.contract_size(round) - size):
        _play(dice.pick(_moves(spec, table)), table)
    grown = list(table)
    hand = [_play(dice.pick(_first_moves(spec, grown)), grown)]
    if spec.level >= HARD and dice.chance(0.7):
        hand.append(_play(dice.pick(_moves(spec, grown, JOKER)), grown))
    while len(hand) < size - 1:
        moves = _moves(spec, grown)
        opened = [move for move in moves if spec.level > EASY and not fits_any(move.card, table, variant)]
        hand.append(_play(dice.pick(opened or moves), grown))
    free = free_cards(cards_of(grown))
    spare = [card for meld in grown for card in cards_near(meld, spec.variant.runs) if card in free]
    hand.append(dice.pick([card for card in spare if not fits_any(card, table + grown, variant)]))
    return [spec.position("out", round=round, table=[*map(str, table)], hand=spell(dice.shuffled(hand)))]


def _moves(spec: Spec, table: Sequence[Meld], only: Card | None = None) -> list[PlannedLayOff]:
    """The lay-offs of one card, or of any but the joker. Mostly those on escaleras, which are harder."""
    taken, trios_too = cards_of(table), spec.dice.chance(0.25)
    return [
        PlannedLayOff(card, index, placement.meld)
        for index, meld in enumerate(table)
        if trios_too or meld.kind != TRIO
        for card in (cards_near(meld, spec.variant.runs) if only is None else [only])
        if taken.count(card) < copies(card)
        for placement in placements(meld, card, spec.variant)
    ]


def _first_moves(spec: Spec, table: Sequence[Meld]) -> list[PlannedLayOff]:
    """Those that move a joker, if that is the rule to practise."""
    moves = _moves(spec, table)
    if spec.rule not in JOKER_PLACES:
        return moves
    return [move for move in moves if NAMES[move.card] in table[move.meld].stands_for().values()]


def _play(move: PlannedLayOff, table: list[Meld]) -> Card:
    table[move.meld] = move.result
    return move.card
