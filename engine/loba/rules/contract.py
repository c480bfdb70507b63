"""Is this a legal contract for the round?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from loba.rules import rulebook
from loba.rules.cards import RANKS, Cards
from loba.rules.errors import Json
from loba.rules.joker_notes import NO_NOTES, Notes
from loba.rules.meld import are_twins
from loba.rules.meld_types import ESCALERA, Contract, MeldType, long_type
from loba.rules.meld_verdict import MeldVerdict, judge_meld, judge_meld_among
from loba.rules.reasons import Reason, surplus_copies
from loba.rules.rulebook import Rule
from loba.rules.variant import RoundPlan, Variant


class ContractVerdict(NamedTuple):
    round: int
    plan: RoundPlan
    melds: tuple[MeldVerdict, ...]
    # A reason's `places` count within the meld that its fact `meld` names. Without that fact they count
    # through all the melds, one after another.
    reasons: tuple[Reason, ...]
    rulings: tuple[Rule, ...]

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def wanted(self) -> Contract:
        return self.plan.contract

    @property
    def rule(self) -> Rule:
        return self.reasons[0].rule if self.reasons else self.plan.rule

    def as_json(self) -> Json:
        answer: Json = {
            "legal": self.legal,
            "wanted": [kind.name for kind in self.wanted],
            "melds": [meld.as_json() for meld in self.melds],
            "rulings": [*map(str, self.rulings)],
        }
        return answer if self.legal else answer | {"reasons": [reason.as_json() for reason in self.reasons]}


def judge_contract(
    melds: Sequence[Cards], round: int, variant: Variant, notes: Sequence[Notes] = ()
) -> ContractVerdict:
    plan = variant.plan(round)
    verdicts = tuple(
        judge_meld_among(cards, _long_tries(cards, plan, variant, alone=len(melds) == 1), variant, notes=own)
        for cards, own in zip(melds, notes or [NO_NOTES] * len(melds), strict=True)
    )
    reasons = surplus_copies([card for cards in melds for card in cards])
    reasons += [
        reason.with_facts(meld=index)
        for index, verdict in enumerate(verdicts)
        for reason in verdict.reasons
        if reason.code != "too_many_copies"
    ]
    reasons += _wrong_kinds(verdicts, plan, round)
    rulings = [ruling for verdict in verdicts for ruling in verdict.rulings]
    pairs = combinations((verdict.readings for verdict in verdicts), 2)
    if not reasons and any(are_twins(first, second, variant.runs) for first, second in pairs):
        rulings.append(rulebook.TWIN_MELDS)
    return ContractVerdict(round, plan, verdicts, tuple(reasons), tuple(dict.fromkeys(rulings)))


def _long_tries(cards: Cards, plan: RoundPlan, variant: Variant, alone: bool) -> Sequence[MeldType]:
    """The long escaleras that a run of this many cards may be meant as, in this round."""
    if long_type(plan.contract):
        is_a_try = len(cards) > ESCALERA.size or (alone and not judge_meld(cards, variant).legal)
        return plan.contract if is_a_try else ()
    return variant.long_types if len(cards) >= len(RANKS) else ()


def _wrong_kinds(verdicts: Sequence[MeldVerdict], plan: RoundPlan, round: int) -> Iterator[Reason]:
    missing = Counter(plan.contract)
    unwanted: list[int] = []
    # A legal meld has the first claim on its kind.
    for index in sorted(range(len(verdicts)), key=lambda index: not verdicts[index].legal):
        if missing[verdicts[index].kind]:
            missing[verdicts[index].kind] -= 1
        else:
            unwanted.append(index)
    if unwanted or missing.total():
        laid = [(index, card) for index, verdict in enumerate(verdicts) for card in verdict.cards]
        places = tuple(place for place, (index, _) in enumerate(laid) if index in unwanted)
        facts = {
            "round": round,
            "wanted": [kind.name for kind in plan.contract],
            "missing": [kind.name for kind in missing.elements()],
            "unwanted": sorted(unwanted),
        }
        cards = tuple(laid[place][1] for place in places)
        yield Reason("wrong_contract", plan.rule, cards, places, facts)
