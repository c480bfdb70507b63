"""Which cards can be laid off?"""

from loba.generator.dice import TryAgain
from loba.generator.spec import Spec
from loba.generator.tables import cards_near, contracts_down, free_cards
from loba.quiz.parts.table import deciding_verdicts
from loba.quiz.puzzles.levels import EASY, HARD, MEDIUM
from loba.rules import rulebook
from loba.rules.cards import Card, spell
from loba.rules.errors import Json
from loba.rules.meld import cards_of
from loba.rules.meld_types import TRIO
from loba.rules.rulebook import any_disputed

# For each level: the contract, the players who are down, and the cards in hand.
_TO_JUDGE = {EASY: (("TE", 1, 4),), MEDIUM: (("TE", 2, 4), ("EE", 1, 4)), HARD: (("TE", 2, 5), ("EE", 2, 4))}


def cards_to_judge(spec: Spec) -> list[Json]:
    """A coin decides for each place in the hand whether its card fits."""
    dice, variant = spec.dice, spec.variant
    code, players, size = dice.pick(_TO_JUDGE[spec.level])
    round = spec.pick_round([code])
    table = contracts_down(spec, round, players)
    free = free_cards(cards_of(table))
    # By whether they fit: cards near an escalera, and cards that turn on a rule of the theme.
    near: dict[bool, list[Card]] = {True: [], False: []}
    near_runs: dict[bool, list[Card]] = {True: [], False: []}
    telling: dict[bool, list[Card]] = {True: [], False: []}
    for card in sorted(
        {card for meld in table for card in cards_near(meld, spec.variant.runs) if card in free}
    ):
        verdicts = deciding_verdicts(card, table, variant)
        if any(any_disputed(verdict.rulings) for verdict in verdicts):
            continue
        fits = any(verdict.legal for verdict in verdicts)
        near[fits].append(card)
        if any(verdict.meld.kind != TRIO for verdict in verdicts):
            near_runs[fits].append(card)
        if any(
            verdict.rule.theme == spec.theme for verdict in verdicts if verdict.rule != rulebook.LAYING_OFF
        ):
            telling[fits].append(card)
    if min(map(len, near.values())) < size:
        raise TryAgain
    hand: list[Card] = []
    for place in range(size):
        fits = dice.chance()
        pools = [telling, near_runs, near] if place < size - 1 else [near]
        unused = ([card for card in pool[fits] if card not in hand] for pool in pools)
        hand.append(dice.pick(next(filter(None, unused))))
    hand_text = spell(dice.shuffled(hand))
    return [spec.position("layoff", round=round, table=[*map(str, table)], hand=hand_text)]
