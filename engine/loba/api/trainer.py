"""What the browser's worker answers when the trainer asks for a puzzle.

Each call may name the reader's `table`, as `rules` and `options`. Its answer says how the puzzle fits there.
"""

from collections.abc import Collection
from datetime import date
from typing import NotRequired, Required, TypedDict

from loba.api.calls import takes
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.generator import Filters, Generated, generate
from loba.generator.daily import DAILY_LEVELS, daily_puzzle
from loba.quiz import PUZZLE_KINDS, Question, present, read_question
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.puzzles.levels import LEVELS
from loba.quiz.puzzles.links import link_of, read_link
from loba.quiz.puzzles.other_rules import Fit, fit_at
from loba.quiz.puzzles.skills import skill_of, slip_in
from loba.quiz.shapes import QuestionData
from loba.rules.checks import require_one_of
from loba.rules.errors import CannotJudge, Json, excerpt
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import ALL_RULES, RULES, THEMES
from loba.rules.variant import Variant

_LONGEST_SEED = 100


class PuzzleTable(TypedDict):
    rules: str
    options: Json


class AtTable(TypedDict, total=False):
    table: PuzzleTable


class PuzzleWish(AtTable, total=False):
    seed: Required[str | int]
    theme: str
    level: int
    rules: str
    kind: str
    rule: str
    plain: bool


class DailyWish(AtTable):
    date: str
    number: NotRequired[int]


class PuzzleLink(AtTable):
    link: dict[str, str]


class KeptPosition(AtTable):
    position: Json


class WrittenPosition(KeptPosition):
    relies_on: list[str]


class Posed(TypedDict):
    link: dict[str, str]
    level: int
    skill: str
    slip: str | None
    fit: Fit
    question: QuestionData


class Dealt(TypedDict):
    puzzle: Posed | None


class Fitted(TypedDict):
    fit: Fit


@takes(PuzzleWish)
def puzzle(fields: Fields, words: Words) -> Dealt:
    """A puzzle from a `seed`. A filter that is absent is open. `plain` keeps to the table's rules."""
    filters = Filters(
        theme=_filter(fields, "theme", THEMES),
        level=fields.number("level", range(LEVELS[0], LEVELS[-1] + 1)) if "level" in fields else None,
        rule_set=_filter(fields, "rules", PRESETS),
        kind=_filter(fields, "kind", PUZZLE_KINDS),
        rule=_filter(fields, "rule", ALL_RULES),
        table=_table(fields) if fields.get("plain", bool, False) else None,
    )
    return _answer(generate(_seed(fields), filters), fields, words)


@takes(DailyWish)
def daily(fields: Fields, words: Words) -> Dealt:
    """Everyone's puzzle for a `date`, with this `number` from 1 to 5."""
    text = fields.get("date", str)
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise CannotJudge("bad_date", got=excerpt(text)) from None
    number = fields.number("number", range(1, len(DAILY_LEVELS) + 1), 1)
    return _answer(daily_puzzle(day, number), fields, words)


@takes(PuzzleLink)
def linked(fields: Fields, words: Words) -> Dealt:
    """The puzzle whose position is in a `link`. Its level is measured, whatever the link says."""
    return _found(read_link(Fields(fields.get("link", dict))), fields, words)


@takes(KeptPosition)
def recalled(fields: Fields, words: Words) -> Dealt:
    """The puzzle of a `position` that the learner's record has kept."""
    return _found(_position(fields), fields, words)


@takes(WrittenPosition)
def fit(fields: Fields, _: Words) -> Fitted:
    """How a written puzzle's `position`, whose note `relies_on` some rules, fits the table."""
    relied_on = [RULES[require_one_of("relies_on", rule, RULES)] for rule in fields.get("relies_on", list)]
    return {"fit": fit_at(_table(fields), _position(fields), relied_on)}


def _position(fields: Fields) -> Question:
    Fields(fields.get("position", dict)).one_of("kind", PUZZLE_KINDS)
    return read_question(fields.get("position", dict))


def _table(fields: Fields) -> Variant:
    return Fields(fields.get("table", dict, {}), "table").variant()


def _filter(fields: Fields, name: str, allowed: Collection[str]) -> str | None:
    return fields.one_of(name, allowed) if name in fields else None


def _seed(fields: Fields) -> str:
    seed = str(fields.data["seed"]) if type(fields.data.get("seed")) is int else fields.get("seed", str)
    if len(seed) > _LONGEST_SEED:
        raise CannotJudge("too_large", field="seed", what="characters", limit=_LONGEST_SEED)
    return seed


def _answer(made: Generated | None, fields: Fields, words: Words) -> Dealt:
    return _found(made.question, fields, words) if made else {"puzzle": None}


def _found(question: Question, fields: Fields, words: Words) -> Dealt:
    shown, table = present(question, words), _table(fields)
    posed: Posed = {
        "link": link_of(question),
        "level": level_of(question, table),
        "skill": skill_of(question),
        "slip": slip_in(question),
        "fit": fit_at(table, question),
        "question": shown,
    }
    return {"puzzle": posed}
