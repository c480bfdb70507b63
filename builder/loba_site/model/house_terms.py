"""All that pages know of rule sets and house options, asked of the engine. domain/house/ reads it."""

from contextlib import suppress
from functools import cache
from itertools import permutations

from loba.explain.blocks import flatten
from loba.explain.words import Words
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld_types import CONTRACTS
from loba.rules.options import MOST_ROUNDS, OPTIONS, Option
from loba.rules.rule_sets import DEFAULT_RULE_SET, LONG_CHILEAN, PRESETS, RULE_SETS, RuleSet
from loba.rules.rulebook import ALL_RULES
from loba.rules.variant import RoundPlan, Variant
from loba_site.model.figures import settable_figures

# The games that a table can start from.
STARTS = PRESETS | {"long": LONG_CHILEAN}

_PLAIN = RULE_SETS[DEFAULT_RULE_SET].base


def choice_of(variant: Variant) -> Json:
    return {"rules": variant.name, "options": variant.options}


def values_of(option: Option) -> list[int]:
    """Every value of a switch or a number, in order. A list of rounds has too many, and gives none."""
    if isinstance(option.values, range):
        return list(option.values)
    return [False, True] if option.values is bool else []


def kind_of(option: Option) -> str:
    """How it is asked for. A number with only two values is a switch."""
    return {0: "rounds", 2: "switch"}.get(len(values_of(option)), "number")


# The one option that is a list of rounds.
(ROUNDS_OPTION,) = (name for name, option in OPTIONS.items() if kind_of(option) == "rounds")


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
        "contracts": {code: _plan(listing.apply(_PLAIN, (code,)).rounds[0]) for code in CONTRACTS},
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
    found = {
        "kind": kind_of(option),
        "least": values[0] if values else 1,
        "most": values[-1] if values else MOST_ROUNDS,
        "off": option.off,
        "brings": option.brings,
        "needsContract": option.needs_contract,
        "yieldsTo": option.yields_to,
    }
    return found | (_effects(option, values[-1]) if values else {})


def _effects(option: Option, value: int) -> Json:
    """What an option does to the rounds and the figures, found by trying it."""
    tried = option.apply(_PLAIN, value)
    before, after = settable_figures(_PLAIN), settable_figures(tried)
    changed = {name: figure for name, figure in after.items() if figure != before[name]}
    is_number = not isinstance(value, bool)
    return {
        "lastRound": _plan(tried.rounds[-1]) if tried.rounds[-1].code != _PLAIN.rounds[-1].code else None,
        "isLeastDeal": tried.rounds[0].deal != _PLAIN.rounds[0].deal,
        # None stands for the option's own value.
        "sets": {name: None if is_number and figure == value else figure for name, figure in changed.items()},
    }


def _other_spellings(listing: Option) -> dict[str, str]:
    found = {}
    for code in CONTRACTS:
        for spelling in sorted({"".join(letters) for letters in permutations(code)} - {code}):
            with suppress(CannotJudge):
                listing.read([spelling])
                found[spelling] = code
    return found
