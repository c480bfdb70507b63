"""How a puzzle stands at a table whose rules may not be its own."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal

from loba.quiz import Question, read_question
from loba.quiz.bases.yes_no import YesNoQuestion
from loba.quiz.kinds.discard import DiscardQuestion
from loba.quiz.kinds.find import FindQuestion
from loba.quiz.kinds.out import OutQuestion
from loba.rules import rulebook
from loba.rules.cards import Cards, without
from loba.rules.errors import CannotJudge
from loba.rules.meld import Meld
from loba.rules.options import OPTIONS, Option
from loba.rules.placements import placements
from loba.rules.rule_sets import CARIOCA, DEFAULT_RULE_SET, RULE_SETS, variant_for
from loba.rules.rulebook import Rule
from loba.rules.variant import Variant
from loba.solver.held_contracts import contracts_in

# holds: all that it says is true at the table, so it may be served there unasked.
# agrees: the table would judge every answer alike, but something else in it belongs to other rules.
# differs: the table would judge some answer otherwise, or could not meet the position.
Fit = Literal["holds", "agrees", "differs"]


def fit_at(table: Variant, question: Question, relies_on: Collection[Rule] = ()) -> Fit:
    """`relies_on` names the rules that a note speaks of, beyond those that the puzzle practises."""
    own = question.variant
    if "rules" not in question.fields:
        return "agrees"  # It compares rule sets, and names each.
    if own == table:
        return "holds"
    try:
        there = read_question(question.position | {"rules": table.name, "options": table.options})
    except CannotJudge:
        return "differs"
    if _judging(there) != _judging(question):
        return "differs"
    akin = own.name in (DEFAULT_RULE_SET, table.name) and set(own.agreed) <= set(table.agreed)
    alike = all(_is_alike(rule, own, table) for rule in (*_spoken_of(question), *relies_on))
    return (
        "holds" if akin and alike and there.answers() == question.answers() and there.is_sound else "agrees"
    )


def swayed_by(question: Question, relies_on: Collection[Rule] = ()) -> list[str] | None:
    """The house options that may stop a yes-or-no puzzle from holding. None if that is not worked out.

    Each is tried alone, over the rule set that offers them all. It lets a page start before the engine does.
    """
    if not isinstance(question, YesNoQuestion) or fit_at(CARIOCA, question, relies_on) != "holds":
        return None
    return [
        name for name, table in _with_each_option().items() if fit_at(table, question, relies_on) != "holds"
    ]


@cache
def _with_each_option() -> dict[str, Variant]:
    def changed(option: Option) -> object:
        if isinstance(option.values, range):
            return option.values[-1]
        return not RULE_SETS[CARIOCA.name].defaults[option.name] if option.values is bool else ["sucia"]

    return {name: variant_for(CARIOCA.name, {name: changed(option)}) for name, option in OPTIONS.items()}


def _judging(question: Question) -> object:
    """Equal for two tables that give the same verdict on every answer to a position."""
    variant = question.variant
    match question:
        case YesNoQuestion():
            return question.true_reasons
        case DiscardQuestion():
            return set(question.best)
        case FindQuestion():
            found = contracts_in(question.hand, question.wanted, variant)
            return {tuple(sorted(tuple(sorted(meld.cards)) for meld in melds)) for melds in found}
        case OutQuestion():
            return [set(_lay_offs(meld, question.start.hand, variant)) for meld in question.start.table]
    return question.answer()


def _lay_offs(meld: Meld, hand: Cards, variant: Variant) -> Iterator[tuple[Cards, Cards]]:
    """A meld before and after each lay-off that the hand could come to make on it."""
    states = {(meld, tuple(sorted(hand)))}
    for _ in hand[1:]:
        moves = [
            (before, placement.meld, tuple(without(held, [card])))
            for before, held in states
            for card in set(held)
            for placement in placements(before, card, variant)
        ]
        yield from ((before.cards, after.cards) for before, after, _ in moves)
        states = {(after, held) for _, after, held in moves}


def _spoken_of(question: Question) -> Iterator[Rule]:
    """The rules that its explanations rest on."""
    yield from question.practises()
    if "round" in question.position:
        yield rulebook.CONTRACTS
    if isinstance(question, DiscardQuestion) and question.table:
        yield question.variant.points.rule


def _is_alike(rule: Rule, own: Variant, table: Variant) -> bool:
    """A rule that sets figures is alike where the figures are. A table may add rounds at the end."""
    if rule.theme == "points":
        return own.points._replace(rule=rule) == table.points._replace(rule=rule)
    if rule == rulebook.DEAL:
        return all(one.deal == other.deal for one, other in zip(own.rounds, table.rounds, strict=False))
    if rule in (rulebook.CONTRACTS, rulebook.SEVENTH_ROUND, rulebook.HOUSE_ROUNDS):
        contracts = [plan.contract for plan in table.rounds[: own.last_round]]
        return contracts == [plan.contract for plan in own.rounds]
    return (rule in own.in_force) == (rule in table.in_force)
