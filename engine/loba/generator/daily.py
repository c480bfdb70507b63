"""The daily five: the same for everyone, from easy to hard."""

from datetime import date

from loba.generator import Filters, Generated, generate
from loba.quiz.puzzles.levels import EASY, EXPERT, HARD, MEDIUM
from loba.rules.rule_sets import DEFAULT_RULE_SET, PRESETS

# Each one's level, and the kinds that take turns there. The first is the site's way in.
_PLAN = (
    (EASY, ("meld",)),
    (MEDIUM, ("contract", "layoff", "find")),
    (MEDIUM, ("draw", "out")),
    (HARD, ("discard",)),
    (EXPERT, ("out", "find", "out")),
)
DAILY_LEVELS = tuple(level for level, _ in _PLAN)


def daily_puzzle(day: date, number: int) -> Generated | None:
    """`number` counts from 1."""
    level, kinds = _PLAN[number - 1]
    kind = kinds[day.toordinal() % len(kinds)]
    filters = Filters(level=level, kind=kind, table=PRESETS[DEFAULT_RULE_SET])
    return generate(f"{day.isoformat()} {number}", filters)
