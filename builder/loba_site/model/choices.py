"""What a table can choose: the games to start from, and the values of each option."""

from loba.rules.errors import Json
from loba.rules.options import OPTIONS, Option
from loba.rules.rule_sets import LONG_CHILEAN, PRESETS
from loba.rules.variant import Variant

# The games that a table can start from.
STARTS = PRESETS | {"long": LONG_CHILEAN}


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
