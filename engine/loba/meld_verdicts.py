"""Is this meld legal?"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from loba.cards import JOKER, LOW_ACE, Cards, spell
from loba.errors import CannotJudge, Json
from loba.meld_faults import escalera_faults, intended_kind, trio_faults
from loba.melds import Meld, grew_from_contract, is_as_typed, layouts
from loba.reasons import Reason, blame, surplus_copies
from loba.rules import ESCALERA, LOBA, LONGEST_ESCALERA, MELD_SIZE, REAL, TRIO, Kind, Rules

Stage = Literal["opening", "table"]
STAGES: tuple[Stage, ...] = ("opening", "table")

_RULE_OF_KIND: dict[Kind, str] = {TRIO: "trio", ESCALERA: "escalera", REAL: "escalera-real"}
_NEARER_TO_REAL = (MELD_SIZE[ESCALERA] + MELD_SIZE[REAL]) // 2 + 1


class MeldVerdict(NamedTuple):
    cards: Cards  # as typed
    stage: Stage
    kind: Kind  # what the cards are, or were meant to be
    readings: tuple[Meld, ...]  # the typed one first; empty if illegal
    reasons: tuple[Reason, ...]

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def rule(self) -> str:
        """The rule that decides the verdict."""
        return self.reasons[0].rule if self.reasons else _RULE_OF_KIND[self.kind]

    @property
    def rulings(self) -> tuple[str, ...]:
        if self.kind == REAL and (JOKER in self.cards or (self.legal and self.readings[0].low != LOW_ACE)):
            return ("real-details",)
        beyond_four = self.legal and self.kind == TRIO and len(self.cards) > MELD_SIZE[TRIO] + 1
        return ("trio-joker",) if beyond_four else ()

    def as_json(self) -> Json:
        answer: Json = {"legal": self.legal, "cards": spell(self.cards), "rulings": list(self.rulings)}
        if not self.legal:
            return answer | {"reasons": [reason.as_json() for reason in self.reasons]}
        answer["kind"] = self.kind
        if self.kind != TRIO:
            answer["readings"] = [str(meld) for meld in self.readings]
        return answer | {"stands_for": [list(meld.stands_for().values()) for meld in self.readings]}


def judge_meld(
    cards: Cards, rules: Rules = LOBA, stage: Stage = "opening", real_from: int = _NEARER_TO_REAL
) -> MeldVerdict:
    """Where the rules have the escalera real, a run of `real_from` cards or more is a try at one."""
    kind = intended_kind(cards)
    if kind == ESCALERA and stage == "opening" and rules.escalera_real and len(cards) >= real_from:
        kind = REAL
    faults = list(trio_faults(cards) if kind == TRIO else escalera_faults(cards, kind))
    readings = [] if faults else _readings(cards, kind)
    size = list(_size_faults(cards, kind, stage))

    jokers = [place for place, card in enumerate(cards) if card == JOKER]
    limit = rules.joker_limit(kind)
    if stage == "opening":
        crowded = len(jokers) > limit
    else:
        readings = [meld for meld in readings if grew_from_contract(meld)]
        crowded = not (faults or size or readings)
    if crowded:
        rule = "real-details" if kind == REAL else "joker-limit"
        faults.append(blame("too_many_jokers", rule, cards, jokers, kind=kind, stage=stage, limit=limit))

    size_first = not MELD_SIZE[TRIO] <= len(cards) <= LONGEST_ESCALERA
    reasons = (*surplus_copies(cards), *(size + faults if size_first else faults + size))
    return MeldVerdict(cards, stage, kind, () if reasons else tuple(readings), reasons)


def _readings(cards: Cards, kind: Kind) -> list[Meld]:
    if kind == TRIO:
        return [Meld(TRIO, cards)]
    return sorted(layouts(cards, kind), key=lambda meld: (not is_as_typed(meld, cards), meld.low, meld.cards))


def _size_faults(cards: Cards, kind: Kind, stage: Stage) -> Iterator[Reason]:
    count, size = len(cards), MELD_SIZE[kind]
    if count < size:
        yield blame(
            "too_few_cards", _RULE_OF_KIND[kind], cards, range(count), kind=kind, have=count, need=size
        )
        return
    if stage == "opening":
        limit, rule = size, "laying-down"
    else:
        limit, rule = (count if kind == TRIO else LONGEST_ESCALERA), "longest-run"
    if count > limit:
        extra = range(limit, count)
        yield blame("too_many_cards", rule, cards, extra, kind=kind, stage=stage, have=count, limit=limit)


def lying_meld(typed: Cards) -> Meld:
    """The meld that these cards are on the table, where their order tells where the jokers lie."""
    verdict = judge_meld(typed, stage="table")
    if not verdict.legal:
        raise CannotJudge("bad_meld", cards=spell(typed), reasons=verdict.as_json()["reasons"])
    first, *others = verdict.readings
    if others and not is_as_typed(first, typed):
        raise CannotJudge("ambiguous_meld", cards=spell(typed), readings=verdict.as_json()["readings"])
    return first
