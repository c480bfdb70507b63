"""How puzzles are sorted, written and generated alike: by theme, level and rule set."""

from collections.abc import Iterable

from loba.quiz import Question
from loba.quiz.which import WhichQuestion

LEVELS = (1, 2, 3)

# The rules that each theme practises. Themes are in teaching order, and no rule is in two.
THEMES: dict[str, tuple[str, ...]] = {
    "trios": ("trio", "trio-joker"),
    "escaleras": ("escalera", "longest-run"),
    "aces": ("ace",),
    "jokers": ("joker-limit",),
    "contracts": ("contracts", "laying-down"),
    "laying-off": ("laying-off",),
    "table-jokers": ("end-joker", "middle-joker", "joker-side", "joker-as-ace", "joker-stays-put"),
    "going-out": ("going-out", "last-card"),
    "points": ("points", "house-points", "carioca-points"),
    "variants": ("seventh-round", "joker-swap", "escalera-real", "real-details", "optional-swap"),
}

_THEME_OF = {rule: theme for theme, rules in THEMES.items() for rule in rules}


def themes_of(rules: Iterable[str]) -> list[str]:
    """The themes that these rules belong to, in the order of the rules."""
    return list(dict.fromkeys(_THEME_OF[rule] for rule in rules if rule in _THEME_OF))


def rule_sets_of(question: Question) -> list[str]:
    """The rule set that a question is played under, or all those that it compares."""
    return question.among if isinstance(question, WhichQuestion) else [question.rules.name]
