"""What a puzzle trains: the rule that an answer counts for, and the slip that a decision guards against."""

from loba.quiz import Question
from loba.quiz.kinds.discard import DiscardQuestion
from loba.quiz.kinds.draw import DrawQuestion
from loba.rules import rulebook
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant

# A table that replaces one of these rules practises the same skill under its own.
_SKILL_OF = {rulebook.WRAP: rulebook.ACE, rulebook.HOUSE_ROUNDS: rulebook.CONTRACTS}

# By the count that decides a discard, what the review of a round calls the same slip.
_SLIP_OF = {"fewer_outs": "few_outs", "feeds": "fed_next_player", "fewer_points": "kept_dear_card"}
_BROKE, _PASSED = "broke_contract", "passed_useful_discard"
SLIPS = (*_SLIP_OF.values(), _BROKE, _PASSED)


def skill_of(question: Question) -> Rule:
    deciding = question.practises()[0]
    return _SKILL_OF.get(deciding, deciding)


def as_played(rule: Rule, table: Variant) -> Rule | None:
    """The rule itself, the one that the table has for the same skill, or None."""
    if rule.theme == "points":
        return rule if rule == table.points.rule else None
    played = table.in_place_of(rule) if rule in _SKILL_OF.values() else rule
    return played if played in table.in_force else None


def slip_in(question: Question) -> str | None:
    """One of SLIPS, by which the lesson on a decision is found."""
    if isinstance(question, DiscardQuestion):
        return _SLIP_OF.get(question.deciding_count, _BROKE)
    return _PASSED if isinstance(question, DrawQuestion) else None
