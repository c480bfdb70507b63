"""What a maker of positions is told."""

from collections.abc import Iterable
from typing import NamedTuple

from loba.generator.dice import Dice
from loba.rules.errors import Json
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant


class Spec(NamedTuple):
    dice: Dice
    theme: str
    rule: Rule  # to practise; a position that does not is thrown away
    level: int
    variant: Variant

    def position(self, kind: str, **fields: object) -> Json:
        return {"kind": kind, "rules": self.variant.name, "options": self.variant.options, **fields}

    @property
    def rounds(self) -> dict[str, int]:
        """By the code of each contract of the game, the first round that asks for it."""
        return {plan.code: number for number, plan in reversed([*enumerate(self.variant.rounds, 1)])}

    def pick_round(self, contracts: Iterable[str]) -> int:
        """A table may play its contracts in any order, or leave some out, so makers name them by code."""
        rounds = self.rounds
        played = [rounds[code] for code in contracts if code in rounds]
        return played[0] if len(played) == 1 else self.dice.pick(played)
