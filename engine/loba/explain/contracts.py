"""The verdict on a contract, in words and cards."""

from loba.explain.blocks import Block, row
from loba.explain.explanation import Explanation
from loba.explain.reasons import marked, reason_text, tell_reasons
from loba.explain.words import Words
from loba.rules.contract import ContractVerdict


def explain_contract(verdict: ContractVerdict, words: Words) -> Explanation:
    key = "legal" if verdict.legal else "illegal"
    lead = words.text(f"verdict.contract.{key}", round=verdict.round, wanted=words.contract(verdict.wanted))
    blocks: list[Block] = []
    overall = [reason for reason in verdict.reasons if "meld" not in reason.facts]
    # When a meld is itself at fault, marking all of it as unwanted would hide where.
    blamed = overall[0].places if overall and overall[0] is verdict.reasons[0] else ()
    start = 0
    for index, meld in enumerate(verdict.melds):
        own = [reason for reason in verdict.reasons if reason.facts.get("meld") == index]
        faults = [place - start for place in blamed]
        start += len(meld.cards)
        if meld.legal and not any(0 <= place < len(meld.cards) for place in faults):
            blocks.append(row(meld.readings[0], words.text(f"cards.kind.{meld.kind}")))
        elif meld.cards:
            blocks.append(row(meld.cards, faults=marked(own[0]) if own else faults))
        if own:
            blocks += tell_reasons(own, words)
    blocks += [{"say": reason_text(reason, words)} for reason in overall]
    return Explanation(lead, blocks, [verdict.rule, *verdict.rulings])
