"""An endless supply of puzzles. The same seed and filters give the same puzzle on every version of Python.

A maker only proposes positions. The quiz judges each, and one that is not as it should be is thrown away.
"""

from collections.abc import Sequence
from typing import NamedTuple

from loba.generator.dice import Dice, TryAgain
from loba.generator.recipes import RECIPES, Recipe
from loba.generator.spec import Spec
from loba.quiz import Question, read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.puzzles.skills import as_played
from loba.quiz.question import unique
from loba.rules import rulebook
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import LOBA, PRESETS
from loba.rules.rulebook import ALL_RULES, RULES, Rule
from loba.rules.variant import Variant

__all__ = ["PRACTISED_RULES", "Filters", "Generated", "generate", "offers"]

PRACTISED_RULES = tuple(
    rule
    for rule in ALL_RULES
    if any(one.for_rule and one.rule_sets and rule in one.practises for one in RECIPES)
)

# How often a kind or a rule set comes up where the filters leave it open. The others have a weight of 1.
_WEIGHTS = {"meld": 3, "contract": 3, "layoff": 2, LOBA.name: 2}


class Filters(NamedTuple):
    """What a puzzle must be. None leaves a choice to the dice."""

    theme: str | None = None
    level: int | None = None
    rule_set: str | None = None
    kind: str | None = None
    rule: str | None = None  # the id of a rule that the answer must turn on
    table: Variant | None = None  # under just these rules, with all their options; `rule_set` is then unused


class Generated(NamedTuple):
    question: Question
    theme: str
    level: int


ANYTHING = Filters()


def offers(filters: Filters) -> bool:
    """Whether there are puzzles for these filters. A table's own list of rounds may still rule some out."""
    return bool(_ways(filters))


def generate(seed: int | str, filters: Filters = ANYTHING) -> Generated | None:
    """A puzzle, or None if nothing fits the filters."""
    dice, left = Dice(str(seed)), _ways(filters)
    while left:
        kind = _weighted(dice, unique(recipe.kind for recipe, _ in left))
        ways = [(recipe, level) for recipe, level in left if recipe.kind == kind]
        level = filters.level or dice.pick(sorted({level for _, level in ways}))
        recipes = [recipe for recipe, at in ways if at == level]
        if filters.table:
            variant = filters.table
        else:
            names = unique(name for recipe in recipes for name in recipe.rule_sets)
            variant = PRESETS[filters.rule_set or _weighted(dice, names)]
            recipes = [recipe for recipe in recipes if variant.name in recipe.rule_sets]
        recipe = dice.pick(recipes)
        rule = RULES[filters.rule] if filters.rule else dice.pick(_rules_of(recipe, filters))
        if question := _make(recipe, Spec(dice, recipe.theme, rule, level, variant), filters):
            return Generated(question, recipe.theme, level)
        left.remove((recipe, level))
    return None


def _ways(filters: Filters) -> list[tuple[Recipe, int]]:
    """Each recipe that serves the filters, at each level that they allow."""
    recipes = [recipe for recipe in RECIPES if _serves(recipe, filters)]
    return [
        (recipe, level) for recipe in recipes for level in recipe.levels if filters.level in (None, level)
    ]


def _serves(recipe: Recipe, filters: Filters) -> bool:
    return (
        filters.kind in (None, recipe.kind)
        and filters.theme in (None, recipe.theme)
        and (recipe.for_rule if filters.rule else recipe.for_theme)
        and any(filters.rule in (None, rule) for rule in _rules_of(recipe, filters))
    )


def _rules_of(recipe: Recipe, filters: Filters) -> Sequence[Rule]:
    if filters.table:
        return recipe.rules_at(filters.table)
    return recipe.practises if any(filters.rule_set in (None, name) for name in recipe.rule_sets) else ()


def _make(recipe: Recipe, spec: Spec, filters: Filters) -> Question | None:
    rule = (filters.table and as_played(spec.rule, filters.table)) or spec.rule
    for _ in range(recipe.tries):
        family = _family(recipe, spec, filters.table)
        # No cards can break the rule that lets an escalera wrap, so there the legal twin is enough.
        if filters.rule and rule != rulebook.WRAP:
            family = _testing(rule, family)
        if any(question.tests(rule) or rule in question.practises() for question in family):
            # The answer is drawn last, from positions that all passed, so no rejection can tilt it.
            return spec.dice.pick(family)
    return None


def _testing(rule: str, family: list[Question]) -> list[Question]:
    """Those that turn on the rule. Twins stand or fall together, or the rule would give the answer away."""
    testing = [question for question in family if question.tests(rule)]
    lone_twin = len(testing) == 1 and isinstance(testing[0], YesNoQuestion)
    return [] if lone_twin else testing


def _weighted(dice: Dice, names: list[str]) -> str:
    return dice.pick([name for name in names for _ in range(_WEIGHTS.get(name, 1))])


def _family(recipe: Recipe, spec: Spec, table: Variant | None) -> list[Question]:
    """One try at a recipe: its questions if all are sound, of the level, and differ in their answers."""
    try:
        family = [read_question(position) for position in recipe.make(spec)]
    except (TryAgain, CannotJudge):
        return []
    if not all(one.solvable and level_of(one, table) == spec.level and one.is_sound for one in family):
        return []
    answers = {one.legal if isinstance(one, YesNoQuestion) else str(one.answer()) for one in family}
    return family if len(answers) == len(family) else []
