"""All that pages know of rule sets and house options, as the engine declares it. domain/house/ reads it."""

from contextlib import suppress
from functools import cache
from itertools import permutations
from typing import assert_never

from loba.explain.blocks import flatten
from loba.explain.words import Words
from loba.rules import effects
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld_types import CONTRACTS
from loba.rules.options import MOST_ROUNDS, OPTIONS, Option
from loba.rules.rule_sets import DEFAULT_RULE_SET, RULE_SETS, RuleSet
from loba.rules.rulebook import ALL_RULES
from loba.rules.variant import RoundPlan, plan_round
from loba_site.model.choices import ROUNDS_OPTION, STARTS, choice_of, kind_of, values_of
from loba_site.model.figures import settable_figures


def house_terms(words: Words) -> Json:
    names = {code: flatten(words.contract(contract)) for code, contract in CONTRACTS.items()}
    return {**_terms(), "contractNames": names}


@cache
def _terms() -> Json:
    listing = OPTIONS[ROUNDS_OPTION]
    return {
        "usual": DEFAULT_RULE_SET,
        "ruleSets": {name: _rule_set(rule_set) for name, rule_set in RULE_SETS.items()},
        "starts": {name: choice_of(variant) for name, variant in STARTS.items()},
        "options": {name: _option(option) for name, option in OPTIONS.items()},
        "contracts": {code: _plan(effects.OwnRounds().plan(code)) for code in CONTRACTS},
        "spellings": _other_spellings(listing),
        "everywhere": [rule for rule in ALL_RULES if rule.everywhere],
        "replaces": {rule: rule.replaces for rule in ALL_RULES if rule.replaces},
    }


def _plan(plan: RoundPlan) -> Json:
    seats = min(kind.seats for kind in plan.contract)
    return {"code": plan.code, "deal": plan.deal, "seats": seats, "brings": list(dict.fromkeys(plan.brings))}


def _rule_set(rule_set: RuleSet) -> Json:
    return {
        "defaults": rule_set.defaults,
        "lacks": [name for name, option in OPTIONS.items() if not rule_set.offers(option)],
        "rounds": [_plan(plan) for plan in rule_set.base.rounds],
        "brings": [rule_set.base.points.rule, *rule_set.rests_on],
        "figures": settable_figures(rule_set.base),
    }


def _option(option: Option) -> Json:
    values = values_of(option)
    return {
        "kind": kind_of(option),
        "least": values[0] if values else 1,
        "most": values[-1] if values else MOST_ROUNDS,
        "off": option.off,
        "brings": option.brings,
        "needsContract": option.needs_contract,
        "yieldsTo": option.yields_to,
        "effect": _effect(option.effect),
    }


def _effect(effect: effects.Effect | None) -> Json | None:
    """What it does to the rounds and the figures. `Effect` in domain/house/options.ts has the same kinds."""
    match effect:
        case effects.Prices(cards, points):
            return {"kind": "figures", "names": cards, "to": points}
        case effects.Bonus():
            return {"kind": "figures", "names": ["bonus"], "to": None}
        case effects.Escaleras(runs):
            return {"kind": "figures", "names": ["longest_escalera"], "to": runs.longest}
        case effects.Ending(drops, adds):
            return {"kind": "ending", "drops": drops, "adds": [_plan(plan_round(code)) for code in adds]}
        case effects.OwnRounds():
            return {"kind": "own rounds"}
        case effects.LeastDeal():
            return {"kind": "least deal"}
        case effects.Jokers() | effects.Flag() | None:
            return None
        case _:
            assert_never(effect)


def _other_spellings(listing: Option) -> dict[str, str]:
    found = {}
    for code in CONTRACTS:
        for spelling in sorted({"".join(letters) for letters in permutations(code)} - {code}):
            with suppress(CannotJudge):
                listing.read([spelling])
                found[spelling] = code
    return found
