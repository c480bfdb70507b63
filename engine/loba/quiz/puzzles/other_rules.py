"""Whose puzzle is it? One that would teach another table's rules is served only when it is asked for."""

from loba.quiz import Question, read_question
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import DEFAULT_RULE_SET, PRESETS


def tables_suited(question: Question) -> list[str]:
    """Its own rule set; and if that is the usual one, any other under which it has the same answer."""
    own = question.rule_sets()
    if len(own) > 1 or question.variant.options:
        return []
    if own != [DEFAULT_RULE_SET]:
        return own
    return [name for name in PRESETS if name in own or _holds_under(name, question)]


def _holds_under(rule_set: str, question: Question) -> bool:
    try:
        there = read_question(question.position | {"rules": rule_set})
    except CannotJudge:
        return False
    return there.answer() == question.answer() and there.is_sound
