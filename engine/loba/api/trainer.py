"""What the browser's worker answers when the trainer asks for a puzzle."""

from collections.abc import Collection
from datetime import date

from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.generator import Filters, Generated, generate
from loba.generator.daily import DAILY_LEVELS, daily_puzzle
from loba.quiz import PUZZLE_KINDS, Question, present, read_question
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.puzzles.levels import LEVELS
from loba.quiz.puzzles.links import link_of, read_link
from loba.rules.errors import CannotJudge, Json, excerpt
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import ALL_RULES, THEMES

_LONGEST_SEED = 100


def puzzle(fields: Fields, words: Words) -> Json:
    """A puzzle from a `seed`. A filter that is absent or null is open."""
    fields = Fields({name: value for name, value in fields.data.items() if value is not None})
    fields.allow_only("call", "lang", "seed", "theme", "level", "rules", "kind", "rule", "plain")
    filters = Filters(
        theme=_filter(fields, "theme", THEMES),
        level=fields.number("level", range(LEVELS[0], LEVELS[-1] + 1)) if "level" in fields else None,
        rule_set=_filter(fields, "rules", PRESETS),
        kind=_filter(fields, "kind", PUZZLE_KINDS),
        rule=_filter(fields, "rule", ALL_RULES),
        plain=fields.get("plain", bool, False),
    )
    return _answer(generate(_seed(fields), filters), words)


def daily(fields: Fields, words: Words) -> Json:
    """Everyone's puzzle for a `date`, with this `number` from 1 to 5."""
    text = fields.get("date", str)
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise CannotJudge("bad_date", got=excerpt(text)) from None
    number = fields.number("number", range(1, len(DAILY_LEVELS) + 1), 1)
    return _answer(daily_puzzle(day, number), words)


def linked(fields: Fields, words: Words) -> Json:
    """The puzzle whose position is in a `link`. Its level is measured, whatever the link says."""
    return _found(read_link(Fields(fields.get("link", dict))), words)


def recalled(fields: Fields, words: Words) -> Json:
    """The puzzle of a `position` that the learner's record has kept."""
    Fields(fields.get("position", dict)).one_of("kind", PUZZLE_KINDS)
    return _found(read_question(fields.get("position", dict)), words)


def _filter(fields: Fields, name: str, allowed: Collection[str]) -> str | None:
    return fields.one_of(name, allowed) if name in fields else None


def _seed(fields: Fields) -> str:
    seed = str(fields.data["seed"]) if type(fields.data.get("seed")) is int else fields.get("seed", str)
    if len(seed) > _LONGEST_SEED:
        raise CannotJudge("too_large", field="seed", what="characters", limit=_LONGEST_SEED)
    return seed


def _answer(made: Generated | None, words: Words) -> Json:
    return _found(made.question, words) if made else {"found": False}


def _found(question: Question, words: Words) -> Json:
    shown, level = present(question, words), level_of(question)
    return {"found": True, "link": link_of(question), "level": level, "question": shown}
