"""What a maker of positions is told."""

from typing import NamedTuple

from loba.errors import Json
from loba.generator.dice import Dice
from loba.rules import Rules

EASY, MEDIUM, HARD = 1, 2, 3


class Brief(NamedTuple):
    dice: Dice
    theme: str
    rule: str  # to practise; a position that does not is thrown away
    level: int
    rules: Rules

    def position(self, kind: str, **fields: object) -> Json:
        return {"kind": kind, "rules": self.rules.name, **fields}
