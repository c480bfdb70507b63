"""A joker question's answer under any house rules, so that jokers/ needs no runtime to give it."""

from collections.abc import Iterator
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
    reversed_by: list[str]  # the switches that turn a yes into a no, or a no into a yes


def house_answers(dispute: Dispute) -> HouseAnswers:
    usual = {rules: answer_under(dispute, rules, {}) for rules in RULE_SETS}

    def changes(name: str) -> Iterator[tuple[Answer | None, Answer | None]]:
        """Each rule set's answer, and its answer with this switch thrown."""
        for rules, rule_set in RULE_SETS.items():
            if rule_set.offers(OPTIONS[name]):
                other = next(value for value in _SWITCHES[name] if value != rule_set.defaults[name])
                yield usual[rules], answer_under(dispute, rules, {name: other})

    changed = {name: [*changes(name)] for name in _SWITCHES}
    options = [name for name in changed if any(_told(one) != _told(other) for one, other in changed[name])]
    reversed_by = [
        name
        for name in options
        if any(one and other and one.legal != other.legal for one, other in changed[name])
    ]
    found: dict[str, tuple[Answer, list[str]]] = {}
    for rules, *values in product(RULE_SETS, *(_SWITCHES[name] for name in options)):
        if answer := answer_under(dispute, str(rules), dict(zip(options, values, strict=True))):
            case = " ".join([str(rules), *(f"{value:d}" for value in values)])
            found.setdefault(_told(answer), (answer, []))[1].append(case)
    return HouseAnswers(options, list(found.values()), reversed_by)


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
