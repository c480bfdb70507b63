"""Is this a legal contract for the round?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from loba.cards import Cards
from loba.errors import Json
from loba.meld_verdicts import MeldVerdict, judge_meld
from loba.reasons import Reason, surplus_copies
from loba.rules import ESCALERA, MELD_SIZE, REAL, TRIO, Contract, Rules


class ContractVerdict(NamedTuple):
    round: int
    wanted: Contract
    melds: tuple[MeldVerdict, ...]
    # A reason's `places` count within the meld that its fact `meld` names. Without that fact they count
    # through all the melds, one after another.
    reasons: tuple[Reason, ...]
    rulings: tuple[str, ...]

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def rule(self) -> str:
        return self.reasons[0].rule if self.reasons else contract_rule(self.wanted)

    def as_json(self) -> Json:
        answer: Json = {
            "legal": self.legal,
            "wanted": list(self.wanted),
            "melds": [meld.as_json() for meld in self.melds],
            "rulings": list(self.rulings),
        }
        return answer if self.legal else answer | {"reasons": [reason.as_json() for reason in self.reasons]}


def contract_rule(contract: Contract) -> str:
    """The rule that asks for this contract."""
    if contract == (REAL,):
        return "escalera-real"
    return "seventh-round" if contract.count(ESCALERA) == 3 else "contracts"


def judge_contract(melds: Sequence[Cards], round: int, rules: Rules) -> ContractVerdict:
    wanted = rules.contract(round)
    real_from = MELD_SIZE[ESCALERA] + 1 if REAL in wanted else MELD_SIZE[REAL]
    verdicts = tuple(judge_meld(cards, rules, real_from=real_from) for cards in melds)
    reasons = surplus_copies([card for cards in melds for card in cards])
    reasons += [
        reason.with_facts(meld=index)
        for index, verdict in enumerate(verdicts)
        for reason in verdict.reasons
        if reason.code != "too_many_copies"
    ]
    reasons += _wrong_kinds(verdicts, wanted, round)
    rulings = [ruling for verdict in verdicts for ruling in verdict.rulings]
    if not reasons and any(_twins(*pair) for pair in combinations(verdicts, 2)):
        rulings.append("twin-melds")
    return ContractVerdict(round, wanted, verdicts, tuple(reasons), tuple(dict.fromkeys(rulings)))


def _wrong_kinds(verdicts: Sequence[MeldVerdict], wanted: Contract, round: int) -> Iterator[Reason]:
    missing = Counter(wanted)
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
            "wanted": list(wanted),
            "missing": list(missing.elements()),
            "unwanted": sorted(unwanted),
        }
        cards = tuple(laid[place][1] for place in places)
        yield Reason("wrong_contract", contract_rule(wanted), cards, places, facts)


def _twins(first: MeldVerdict, second: MeldVerdict) -> bool:
    """Two trios of one rank, or two escaleras of one suit that touch or overlap however they are read."""
    if first.kind != second.kind:
        return False
    if first.kind == TRIO:
        return first.readings[0].rank == second.readings[0].rank
    return all(
        one.suit == other.suit and one.low <= other.high + 1 and other.low <= one.high + 1
        for one, other in product(first.readings, second.readings)
    )
