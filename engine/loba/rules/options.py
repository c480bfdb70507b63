"""The house options, each declared once. Requests, links, forms and the score pad are made from this list."""

from typing import Any, NamedTuple

from loba.rules import rulebook
from loba.rules.checks import require_count, require_in_range, require_one_of, require_type
from loba.rules.effects import Bonus, Effect, Ending, Escaleras, Flag, Jokers, LeastDeal, OwnRounds, Prices
from loba.rules.meld_types import CONTRACTS
from loba.rules.rulebook import Rule
from loba.rules.runs import WRAPPING
from loba.rules.variant import LARGEST_DEAL, USUAL_DEAL, OptionValue, Variant

AGREED_FACE_POINTS = 10
MOST_ROUNDS = 15


class Option(NamedTuple):
    name: str
    values: range | type[bool] | type[list[str]]  # a number, a switch, or a list of contracts
    off: OptionValue  # the value that changes nothing
    # A switch needs no effect if the engine looks for the rule that it brings in `in_force`.
    effect: Effect | None = None
    brings: Rule | None = None
    needs_rule: Rule | None = None  # it is refused with a rule set that lacks this rule
    yields_to: str | None = None  # it has no effect while that option is set

    def read(self, value: object) -> OptionValue:
        """A value from outside, checked."""
        if isinstance(self.values, range):
            return require_in_range(self.name, value, self.values)
        if self.values is bool:
            return require_type(self.name, value, bool)
        codes = require_count(self.name, require_type(self.name, value, list), 1, MOST_ROUNDS)
        return tuple(require_one_of(self.name, _trios_first(code), CONTRACTS) for code in codes)

    def apply(self, variant: Variant, value: Any) -> Variant:
        return variant if self.effect is None else self.effect.apply(variant, value)

    @property
    def needs_contract(self) -> tuple[str, ...]:
        """It has no effect unless a round asks for one of these."""
        return self.effect.contracts if isinstance(self.effect, Jokers) else ()


def _trios_first(code: object) -> object:
    """A contract's letters may come in any order."""
    return "".join(sorted(code, reverse=True)) if isinstance(code, str) and not code.strip("TE") else code


# In the order in which they are applied.
OPTIONS = {
    option.name: option
    for option in (
        Option("joker_points", range(1, 101), 0, Prices(("joker",))),
        Option(
            "faces_and_aces_ten", bool, False, Prices(("ace", "jack", "queen", "king"), AGREED_FACE_POINTS)
        ),
        Option("swap_middle_joker", bool, False, Flag("swap_middle_joker"), brings=rulebook.JOKER_SWAP),
        Option(
            "escalera_real",
            bool,
            False,
            Ending(drops=1, adds=("real",)),
            needs_rule=rulebook.SEVENTH_ROUND,
            yields_to="rounds",
        ),
        Option("rounds", list, (), OwnRounds(), brings=rulebook.HOUSE_ROUNDS),
        Option(
            "deal", range(USUAL_DEAL, LARGEST_DEAL + 1), USUAL_DEAL, LeastDeal(), brings=rulebook.DEAL_TWELVE
        ),
        Option("real_jokers", range(2), 0, Jokers(("color", "real"))),
        Option("wrap", bool, False, Escaleras(WRAPPING), brings=rulebook.WRAP),
        Option("jokers_apart", bool, False, Flag("jokers_apart"), brings=rulebook.JOKERS_APART),
        Option("lay_off_last_card", bool, False, Flag("lay_off_last_card"), brings=rulebook.LAY_OFF_LAST),
        Option("out_bonus", range(51), 0, Bonus(), brings=rulebook.OUT_BONUS),
    )
}
