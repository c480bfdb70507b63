"""A joker question's answer under any house rules, so that the rules page needs no runtime to give it."""

from itertools import product
from typing import NamedTuple

from loba.quiz import read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld_types import CONTRACTS
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import RULE_SETS
from loba.rules.variant import plan_round
from loba_site.model.choices import ROUNDS_OPTION, kind_of, values_of
from loba_site.model.questions import author_words
from loba_site.model.rule_positions import Answer, Dispute, answer_of

_SWITCHES = {name: values_of(option) for name, option in OPTIONS.items() if kind_of(option) == "switch"}


class HouseAnswers(NamedTuple):
    options: list[str]  # the switches on which the answer depends
    # Each answer, with the cases that have it: a rule set and those switches, such as "loba 1 0".
    # A case in which the cards cannot lie as pictured has none.
    cases: list[tuple[Answer, list[str]]]


def house_answers(dispute: Dispute) -> HouseAnswers:
    usual = {rules: _told(answer_under(dispute, rules, {})) for rules in RULE_SETS}

    def matters(name: str, rules: str) -> bool:
        other = next(value for value in _SWITCHES[name] if value != RULE_SETS[rules].defaults[name])
        is_offered = RULE_SETS[rules].offers(OPTIONS[name])
        return is_offered and _told(answer_under(dispute, rules, {name: other})) != usual[rules]

    options = [name for name in _SWITCHES if any(matters(name, rules) for rules in RULE_SETS)]
    found: dict[str, tuple[Answer, list[str]]] = {}
    for rules, *values in product(RULE_SETS, *(_SWITCHES[name] for name in options)):
        if answer := answer_under(dispute, str(rules), dict(zip(options, values, strict=True))):
            case = " ".join([str(rules), *(f"{value:d}" for value in values)])
            found.setdefault(_told(answer), (answer, []))[1].append(case)
    return HouseAnswers(options, list(found.values()))


def answer_under(dispute: Dispute, rules: str, options: Json) -> Answer | None:
    """A question about one contract is judged in a game that asks for it."""
    codes = [code for code in CONTRACTS if dispute.only_with in plan_round(code).brings]
    options = options | {ROUNDS_OPTION: codes[:1]} if codes else options
    position = next(iter(dispute.answers.values())).question.position
    try:
        question = read_question(position | {"rules": rules, "options": options})
    except CannotJudge:
        return None
    assert isinstance(question, YesNoQuestion)
    return answer_of(question, dispute.cited)


def _told(answer: Answer | None) -> str:
    return repr(answer and (answer.rules, answer.question.explain(author_words()).told()))
