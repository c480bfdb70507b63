"""Is this meld legal?"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from loba.rules import rulebook
from loba.rules.cards import JOKER, LOW_ACE, RANKS, Cards, spell
from loba.rules.errors import CannotJudge, Json
from loba.rules.joker_notes import NO_NOTES, Notes, agrees, as_named, blaming, lies_as_typed
from loba.rules.meld import Meld, has_jokers_side_by_side, holds_an_opening, is_as_typed, layouts
from loba.rules.meld_faults import intended_kind, is_mostly_one_rank, shape_faults
from loba.rules.meld_types import ESCALERA, TRIO, MeldType
from loba.rules.reasons import Reason, blame, surplus_copies
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant

Stage = Literal["opening", "table"]
STAGES: tuple[Stage, ...] = ("opening", "table")

_NEARER_TO_A_LONG_ONE = (ESCALERA.size + len(RANKS)) // 2 + 1


class MeldVerdict(NamedTuple):
    cards: Cards  # as typed
    stage: Stage
    kind: MeldType  # what the cards are, or were meant to be
    readings: tuple[Meld, ...]  # the typed one first; empty if illegal
    reasons: tuple[Reason, ...]
    notes: Notes = NO_NOTES

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def rule(self) -> Rule:
        """The rule that decides the verdict."""
        return self.reasons[0].rule if self.reasons else self.kind.rule

    @property
    def rulings(self) -> tuple[Rule, ...]:
        ace_high = self.legal and self.readings[0].low != LOW_ACE
        if self.kind.details.is_ruling and (JOKER in self.cards or ace_high):
            return (self.kind.details,)
        beyond_four = self.legal and self.kind == TRIO and len(self.cards) > TRIO.size + 1
        return (rulebook.TRIO_JOKER,) if beyond_four else ()

    def as_json(self) -> Json:
        answer: Json = {"legal": self.legal, "cards": spell(self.cards), "rulings": [*map(str, self.rulings)]}
        if not self.legal:
            return answer | {"reasons": [reason.as_json() for reason in self.reasons]}
        answer["kind"] = self.kind.name
        if self.kind != TRIO:
            answer["readings"] = [str(meld) for meld in self.readings]
        return answer | {"stands_for": [list(meld.stands_for().values()) for meld in self.readings]}


def judge_meld(
    cards: Cards, variant: Variant, stage: Stage = "opening", notes: Notes = NO_NOTES
) -> MeldVerdict:
    """The verdict on the cards as the kind of meld that they resemble."""
    may_be_long = stage == "opening" and len(cards) >= _NEARER_TO_A_LONG_ONE
    return judge_meld_among(cards, variant.long_types if may_be_long else (), variant, stage, notes)


def judge_meld_among(
    cards: Cards,
    long_types: Sequence[MeldType],
    variant: Variant,
    stage: Stage = "opening",
    notes: Notes = NO_NOTES,
) -> MeldVerdict:
    """With `long_types`, the cards try for the one of those that they come nearest, or the first."""
    if not long_types or is_mostly_one_rank(cards):
        return _judge_as(cards, intended_kind(as_named(cards, notes)), variant, stage, notes)
    tries = (_judge_as(cards, kind, variant, stage, notes) for kind in long_types)
    return min(tries, key=lambda one: len(one.reasons))


def _judge_as(cards: Cards, kind: MeldType, variant: Variant, stage: Stage, notes: Notes) -> MeldVerdict:
    faults = list(shape_faults(as_named(cards, notes), kind, variant))
    readings = [] if faults else _readings(cards, kind, variant)
    if notes:
        faults = [blaming(fault, cards) for fault in faults]
        readings = [meld for meld in readings if agrees(meld, notes)]
    size = list(_size_faults(cards, kind, variant, stage))

    jokers = [place for place, card in enumerate(cards) if card == JOKER]
    if stage == "opening":
        crowded = len(jokers) > kind.jokers
    else:
        readings = [meld for meld in readings if holds_an_opening(meld)]
        crowded = not (faults or size or readings)
    if crowded:
        facts = {"kind": kind.name, "stage": stage, "limit": kind.jokers}
        faults.append(blame("too_many_jokers", kind.details, cards, jokers, **facts))
    elif variant.jokers_apart and stage == "table" and readings:
        readings = [meld for meld in readings if not has_jokers_side_by_side(meld)]
        faults += [] if readings else [_side_by_side(cards)]

    size_first = not TRIO.size <= len(cards) <= variant.runs.longest
    reasons = (*surplus_copies(cards), *(size + faults if size_first else faults + size))
    return MeldVerdict(cards, stage, kind, () if reasons else tuple(readings), reasons, notes)


def _side_by_side(cards: Cards) -> Reason:
    jokers = (place for place, card in enumerate(cards) if card == JOKER)
    return blame("jokers_side_by_side", rulebook.JOKERS_APART, cards, jokers)


def _readings(cards: Cards, kind: MeldType, variant: Variant) -> list[Meld]:
    if kind == TRIO:
        return [Meld(TRIO, cards)]
    found = layouts(cards, kind, variant)
    return sorted(found, key=lambda meld: (not is_as_typed(meld, cards), meld.low, meld.cards))


def _size_faults(cards: Cards, kind: MeldType, variant: Variant, stage: Stage) -> Iterator[Reason]:
    count = len(cards)
    if count < kind.size:
        yield blame(
            "too_few_cards", kind.rule, cards, range(count), kind=kind.name, have=count, need=kind.size
        )
        return
    limit = kind.size if stage == "opening" else count if kind == TRIO else variant.runs.longest
    if count > limit:
        rule = rulebook.LAYING_DOWN if stage == "opening" else variant.in_place_of(rulebook.LONGEST_RUN)
        facts = {"kind": kind.name, "stage": stage, "have": count, "limit": limit}
        yield blame("too_many_cards", rule, cards, range(limit, count), **facts)


class NoSuchMeld(CannotJudge):
    """Cards that are no meld on the table, or more than one. The verdict on them says why."""

    def __init__(self, verdict: MeldVerdict) -> None:
        code, fact = ("ambiguous_meld", "readings") if verdict.legal else ("bad_meld", "reasons")
        super().__init__(code, cards=spell(verdict.cards), **{fact: verdict.as_json()[fact]})
        self.verdict = verdict


def lying_meld(typed: Cards, variant: Variant, notes: Notes = NO_NOTES) -> Meld:
    """The meld that these cards are on the table, where notes, or else the order, place the jokers."""
    verdict = judge_meld(typed, variant, "table", notes)
    for meld in verdict.readings:
        if lies_as_typed(meld, typed, notes):
            return meld
    if verdict.legal and any(
        lies_as_typed(one, typed, notes) for one in layouts(typed, verdict.kind, variant)
    ):
        # The cards are in order, and are legal only with a joker moved away from its neighbour.
        raise NoSuchMeld(verdict._replace(readings=(), reasons=(_side_by_side(typed),)))
    if len(verdict.readings) != 1:
        raise NoSuchMeld(verdict)
    return verdict.readings[0]
