"""An endless supply of puzzles. The same seed and filters give the same puzzle on every version of Python.

A maker only proposes positions. The quiz judges each, and one that is not as it should be is thrown away.
"""

from typing import NamedTuple

from loba.generator.dice import Dice, TryAgain
from loba.generator.recipes import RECIPES, Recipe
from loba.generator.spec import Spec
from loba.quiz import Question, read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.question import unique
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import LOBA, PRESETS
from loba.rules.rulebook import ALL_RULES, RULES

__all__ = ["PRACTISED_RULES", "Filters", "Generated", "generate", "offers"]

PRACTISED_RULES = tuple(
    rule for rule in ALL_RULES if any(recipe.for_rule and rule in recipe.practises for recipe in RECIPES)
)

# How often a kind or a rule set comes up where the filters leave it open. The others have a weight of 1.
_WEIGHTS = {"meld": 3, "contract": 3, "layoff": 2, LOBA.name: 2}
_MOST_TRIES = 2000


class Filters(NamedTuple):
    """What a puzzle must be. None leaves a choice to the dice."""

    theme: str | None = None
    level: int | None = None
    rule_set: str | None = None
    kind: str | None = None
    rule: str | None = None  # the id of a rule that the answer must turn on
    plain: bool = False  # under one rule set, with no house option


class Generated(NamedTuple):
    question: Question
    theme: str
    level: int


ANYTHING = Filters()


def offers(filters: Filters) -> bool:
    """Whether there are puzzles for these filters."""
    return any(_serves(recipe, filters) for recipe in RECIPES)


def generate(seed: int | str, filters: Filters = ANYTHING) -> Generated | None:
    """A puzzle, or None if nothing fits the filters."""
    recipes = [recipe for recipe in RECIPES if _serves(recipe, filters)]
    if not recipes:
        return None
    dice = Dice(str(seed))
    kind = _weighted(dice, unique(recipe.kind for recipe in recipes))
    recipes = [recipe for recipe in recipes if recipe.kind == kind]
    level = filters.level or dice.pick(sorted({level for recipe in recipes for level in recipe.levels}))
    recipes = [recipe for recipe in recipes if level in recipe.levels]
    rule_set = filters.rule_set or _weighted(
        dice, unique(name for recipe in recipes for name in recipe.rule_sets)
    )
    recipe = dice.pick([recipe for recipe in recipes if rule_set in recipe.rule_sets])
    rule = RULES[filters.rule] if filters.rule else dice.pick(recipe.practises)
    spec = Spec(dice, recipe.theme, rule, level, PRESETS[rule_set])
    for _ in range(_MOST_TRIES):
        family = _family(recipe, spec)
        if filters.rule:
            family = _testing(rule, family)
        if any(question.tests(rule) or rule in question.practises() for question in family):
            # The answer is drawn last, from positions that all passed, so no rejection can tilt it.
            return Generated(dice.pick(family), recipe.theme, level)
    return None


def _serves(recipe: Recipe, filters: Filters) -> bool:
    return (
        filters.kind in (None, recipe.kind)
        and filters.theme in (None, recipe.theme)
        and filters.level in (None, *recipe.levels)
        and filters.rule_set in (None, *recipe.rule_sets)
        and filters.rule in (None, *recipe.practises)
        and (recipe.plain or not filters.plain)
        and (recipe.for_rule if filters.rule else recipe.for_theme)
    )


def _testing(rule: str, family: list[Question]) -> list[Question]:
    """Those that turn on the rule. Twins stand or fall together, or the rule would give the answer away."""
    testing = [question for question in family if question.tests(rule)]
    lone_twin = len(testing) == 1 and isinstance(testing[0], YesNoQuestion)
    return [] if lone_twin else testing


def _weighted(dice: Dice, names: list[str]) -> str:
    return dice.pick([name for name in names for _ in range(_WEIGHTS.get(name, 1))])


def _family(recipe: Recipe, spec: Spec) -> list[Question]:
    """One try at a recipe: its questions if all are sound, of the level, and differ in their answers."""
    try:
        family = [read_question(position) for position in recipe.make(spec)]
    except (TryAgain, CannotJudge):
        return []
    if not all(one.solvable and level_of(one) == spec.level and one.is_sound for one in family):
        return []
    answers = {one.legal if isinstance(one, YesNoQuestion) else str(one.answer()) for one in family}
    return family if len(answers) == len(family) else []
