"""The answer to "can I go down with this hand, and if not, what do I need?", in words and cards."""

from collections.abc import Iterator
from itertools import combinations

from loba.explain.blocks import Block, row
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.rules import rulebook
from loba.rules.cards import JOKER, RANKS, Cards, naturals, rank_of, suit_of, without
from loba.rules.contract import ContractVerdict, judge_contract
from loba.rules.meld import Meld, are_twins, cards_of, ways_to_complete
from loba.rules.meld_types import TRIO, MeldType, long_type
from loba.rules.variant import Variant
from loba.solver.held_contracts import contracts_in
from loba.solver.solution import Solution, Start

_MOST_TO_NAME = 6
_MOST_IN_A_ROW = 13


def explain_solution(solution: Solution, variant: Variant, words: Words) -> Explanation:
    if solution.melds:
        return _can_go_down(solution, solution.melds, variant, words)
    plan = variant.plan(solution.round)
    wanted, kind = words.contract(plan.contract), plan.contract[0]
    lead = words.text("solution.not_yet", round=solution.round, wanted=wanted, n=solution.missing)
    body, rules = [], [plan.rule]
    if solution.hand:
        body.append(words.say("solution.best_start"))
        body += [block for start in solution.starts for block in _start(start, words)]
        body += _outs(solution, words)
    if JOKER in solution.spare:
        body.append(_idle_joker(kind, words))
    if JOKER in solution.spare or (kind.is_long and JOKER in (*solution.hand, *solution.outs)):
        rules.append(kind.details)
    completions = [ways_to_complete(start.cards, start.kind, variant) for start in solution.starts]
    if any(are_twins(first, second, variant.runs) for first, second in combinations(completions, 2)):
        rules.append(rulebook.TWIN_MELDS)
    return Explanation(lead, body, rules)


def _idle_joker(kind: MeldType, words: Words) -> Block:
    if kind.jokers:
        return words.note("solution.idle_joker")
    return words.note("verdict.reason.too_many_jokers.no_joker", kind=words.text(f"cards.long.{kind}"))


def _can_go_down(solution: Solution, melds: tuple[Meld, ...], variant: Variant, words: Words) -> Explanation:
    def judged(melds: tuple[Meld, ...]) -> ContractVerdict:
        return judge_contract([meld.cards for meld in melds], solution.round, variant)

    plan = variant.plan(solution.round)
    if rulebook.TWIN_MELDS in judged(melds).rulings:
        melds = next(contracts_in(solution.hand, plan.contract, variant, twins=False), melds)
    lead = words.text("solution.ready", round=solution.round, wanted=words.contract(plan.contract))
    body: list[Block] = [row(meld, words.text(f"cards.kind.{meld.kind}")) for meld in melds]
    if left := without(solution.hand, cards_of(melds)):
        body.append(row(left, words.text("solution.left")))
    if kind := long_type(plan.contract):
        return Explanation(lead, [*body, words.say("solution.then.long")], [plan.rule, kind.details])
    body.append(words.say(f"solution.then.{'discard' if left else 'draw_first'}"))
    return Explanation(lead, body, [plan.rule, rulebook.LAYING_DOWN, *judged(melds).rulings])


def _start(start: Start, words: Words) -> Iterator[Block]:
    cards = naturals(start.cards)
    if not start.cards:
        yield words.say(f"solution.nothing_for.{'long' if start.kind.is_long else start.kind}")
        return
    kind = words.text(f"cards.kind.{start.kind}")
    if not start.lacks:
        yield row(start.cards, words.text("solution.complete", kind=kind))
        return
    yield row(start.cards, words.text("solution.short", kind=kind, n=start.lacks))
    if start.kind == TRIO and cards and naturals(start.wants):
        key = "solution.takes.rank_or_joker" if JOKER in start.wants else "solution.takes.rank"
        yield words.say(key, rank=words.rank(RANKS[rank_of(cards[0]) - 1]))
    elif not start.kind.is_long and 0 < len(start.wants) <= _MOST_TO_NAME:
        yield words.say("solution.takes.cards", cards=words.either(start.wants))


def _outs(solution: Solution, words: Words) -> Iterator[Block]:
    outs = solution.outs
    yield words.say(f"solution.outs.{'last' if solution.missing == 1 else 'nearer'}", n=len(outs))
    if len(outs) <= _MOST_IN_A_ROW:
        yield row(outs)
        return
    # A row for each suit, with the joker after the last.
    by_suit: dict[int, Cards] = {}
    for card in outs:
        suit = max(by_suit, default=0) if card == JOKER else suit_of(card)
        by_suit[suit] = (*by_suit.get(suit, ()), card)
    yield from map(row, by_suit.values())
