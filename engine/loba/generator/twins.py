"""Two rows of cards that look alike, of which just one is a legal meld.

Twins hold as many cards as each other, and as many jokers and aces, so none of those tells them apart.
"""

from typing import NamedTuple

from loba.generator import parts
from loba.generator.dice import Dice, TryAgain
from loba.generator.parts import RUN_SIZE, TRIO_SIZE
from loba.generator.spec import Spec
from loba.quiz.puzzles.levels import EASY
from loba.rules.cards import ACE, JOKER, KING, SUITS, Cards, card_of, rank_of, suit_of
from loba.rules.meld_faults import intended_kind
from loba.rules.meld_types import ESCALERA, ESCALERA_REAL, TRIO, MeldType


class Twins(NamedTuple):
    legal: Cards
    illegal: Cards

    def with_jokers(self, dice: Dice, count: int) -> "Twins":
        """Jokers in the same places of both. One that covers the fault is caught by the engine later."""
        legal = parts.with_jokers(dice, self.legal, count)
        pairs = zip(legal, self.illegal, strict=True)
        illegal = tuple(JOKER if model == JOKER else card for model, card in pairs)
        if intended_kind(illegal) != intended_kind(self.illegal):
            raise TryAgain
        return Twins(legal, illegal)


def trio_twins(spec: Spec, size: int = TRIO_SIZE) -> Twins:
    dice = spec.dice
    trio = parts.plain_trio(dice, size)
    if size == TRIO_SIZE and dice.chance(0.3):
        return Twins(trio, parts.plain_run(dice, size))
    place = parts.any_place(dice, trio)
    return Twins(trio, parts.replaced(trio, place, parts.in_like_rank(dice, trio[place])))


def escalera_twins(spec: Spec, size: int = RUN_SIZE) -> Twins:
    run = parts.plain_run(spec.dice, size)
    return Twins(run, spoilt_run(spec, run))


def spoilt_run(spec: Spec, run: Cards) -> Cards:
    """The run with one fault in it: a stray suit, a card twice, or a hole. Its aces stay."""
    dice = spec.dice
    fault = dice.pick(("suit", "suit", "twice", "hole", "hole"))
    place = parts.any_place(dice, run)
    if fault == "suit":
        return parts.replaced(run, place, parts.in_other_suit(spec, run[place]))
    if fault == "twice":
        place = dice.between(1, len(run) - 1)
        if ACE in map(rank_of, run[place - 1 : place + 1]):
            raise TryAgain
        return parts.replaced(run, place, run[place - 1])
    # Everything on one side of the hole moves a step away from it.
    hole = dice.between(1, len(run) - 1)
    moved, step = (range(hole), -1) if dice.chance() else (range(hole, len(run)), 1)
    if not all(ACE < rank_of(run[at]) + step <= KING and rank_of(run[at]) != ACE for at in moved):
        raise TryAgain
    return tuple(
        card_of(rank_of(card) + step, suit_of(card)) if at in moved else card for at, card in enumerate(run)
    )


def ace_twins(spec: Spec, size: int = RUN_SIZE) -> Twins:
    if spec.variant.runs.wraps:
        run = parts.corner_run(spec.dice, size)
        return Twins(run, spoilt_run(spec, run))
    run = parts.ace_run(spec.dice, size)
    if spec.level > EASY and spec.dice.chance(0.25):
        return Twins(run, spoilt_run(spec, run))
    return Twins(run, parts.corner_run(spec.dice, size))


def four_card_twins(spec: Spec) -> Twins:
    """Four cards make an escalera, but one too many for a trio."""
    return Twins(parts.plain_run(spec.dice), parts.plain_trio(spec.dice, RUN_SIZE))


def real_twins(spec: Spec) -> Twins:
    run = parts.any_meld(spec.dice, ESCALERA_REAL)
    return Twins(run, spoilt_run(spec, run))


def mixed_twins(spec: Spec, kind: MeldType) -> Twins:
    """A long escalera of several suits. Its twin has a rank twice, or a suit that does not belong."""
    dice, suits = spec.dice, spec.dice.pick(kind.suits)
    run = tuple(card_of(rank_of(card), dice.pick(suits)) for card in parts.any_meld(dice, kind))
    place = dice.between(2, len(run) - 2)
    strays = [suit for suit in range(len(SUITS)) if suit not in suits]
    if strays and dice.chance():
        return Twins(run, parts.replaced(run, place, card_of(rank_of(run[place]), dice.pick(strays))))
    return Twins(run, parts.replaced(run, place, card_of(rank_of(run[place - 1]), dice.pick(suits))))


def twins_of(spec: Spec, kind: MeldType, size: int | None = None) -> Twins:
    """Twins for a meld of this kind, which turn on the ace where that is the theme."""
    size = size or kind.size
    if kind == TRIO:
        return trio_twins(spec, size)
    if kind == ESCALERA:
        return ace_twins(spec, size) if spec.theme == "aces" else escalera_twins(spec, size)
    return real_twins(spec) if kind.keeps_to_a_suit else mixed_twins(spec, kind)
