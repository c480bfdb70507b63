"""The answer to "can I go down with this hand, and if not, what do I need?", as blocks."""

from collections.abc import Iterator
from itertools import chain, combinations

from loba.cards import JOKER, RANKS, Cards, naturals, rank_of, suit_of
from loba.contracts import contract_rule, judge_contract
from loba.melds import Meld
from loba.rules import REAL, TRIO, Rules
from loba.solver import Solution, Start, every_contract
from loba.wording import Block, Words, cite, row

_MOST_TO_NAME = 6
_MOST_IN_A_ROW = 13


def explain_solution(solution: Solution, rules: Rules, words: Words) -> list[Block]:
    if solution.melds:
        return _can_go_down(solution, solution.melds, rules, words)
    contract = rules.contract(solution.round)
    blocks = [
        words.lead(
            "solution.not_yet", round=solution.round, wanted=words.contract(contract), n=solution.missing
        )
    ]
    cited = [contract_rule(contract)]
    if solution.hand:
        blocks.append(words.say("solution.best_start"))
        blocks += [block for start in solution.starts for block in _start(start, words)]
        blocks += _outs(solution, words)
    if JOKER in solution.spare:
        limit = rules.joker_limit(contract[0])
        blocks.append(
            words.note("solution.idle_joker" if limit else "verdict.reason.too_many_jokers.no_joker")
        )
        cited.append("real-details" if REAL in contract else "joker-limit")
    if REAL in contract and JOKER in (*solution.hand, *solution.outs):
        cited.append("real-details")
    if any(_are_twins(*pair) for pair in combinations(solution.starts, 2)):
        cited.append("twin-melds")
    return blocks + cite(*cited)


def _can_go_down(solution: Solution, melds: tuple[Meld, ...], rules: Rules, words: Words) -> list[Block]:
    melds, rulings = _least_disputed(solution, melds, rules)
    contract = rules.contract(solution.round)
    blocks = [words.lead("solution.ready", round=solution.round, wanted=words.contract(contract))]
    blocks += [row(meld, words.text(f"cards.kind.{meld.kind}")) for meld in melds]
    left = list(solution.hand)
    for card in chain.from_iterable(meld.cards for meld in melds):
        left.remove(card)
    if left:
        blocks.append(row(left, words.text("solution.left")))
    if REAL in contract:
        return [*blocks, words.say("solution.then.real"), *cite(contract_rule(contract), "real-details")]
    blocks.append(words.say(f"solution.then.{'discard' if left else 'draw_first'}"))
    return blocks + cite(contract_rule(contract), "laying-down", *rulings)


def _least_disputed(
    solution: Solution, melds: tuple[Meld, ...], rules: Rules
) -> tuple[tuple[Meld, ...], tuple[str, ...]]:
    """A contract and the rulings that it rests on: none, unless the hand has no other way."""

    def rulings(melds: tuple[Meld, ...]) -> tuple[str, ...]:
        return judge_contract([meld.cards for meld in melds], solution.round, rules).rulings

    if rulings(melds) and melds[0].kind != REAL:
        others = every_contract(solution.hand, solution.round, rules)
        melds = next((other for other in others if not (_shares_a_rank(other) or rulings(other))), melds)
    return melds, rulings(melds)


def _shares_a_rank(melds: tuple[Meld, ...]) -> bool:
    """A quick test that spares most calls to the judge in a very large hand."""
    ranks = [meld.rank for meld in melds if meld.kind == TRIO]
    return len(set(ranks)) < len(ranks)


def _start(start: Start, words: Words) -> Iterator[Block]:
    cards = naturals(start.cards)
    if not start.cards:
        yield words.say(f"solution.nothing_for.{start.kind}")
        return
    kind = words.text(f"cards.kind.{start.kind}")
    if not start.lacks:
        yield row(start.cards, words.text("solution.complete", kind=kind))
        return
    yield row(start.cards, words.text("solution.short", kind=kind, n=start.lacks))
    if start.kind == TRIO and cards and naturals(start.wants):
        key = "solution.takes.rank_or_joker" if JOKER in start.wants else "solution.takes.rank"
        yield words.say(key, rank=words.rank(RANKS[rank_of(cards[0]) - 1]))
    elif start.kind != REAL and 0 < len(start.wants) <= _MOST_TO_NAME:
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


def _are_twins(first: Start, second: Start) -> bool:
    """Whether two starts are trios of one rank, or escaleras that already touch."""
    pairs = [(one, other) for one in naturals(first.cards) for other in naturals(second.cards)]
    if first.kind != second.kind:
        return False
    if first.kind == TRIO:
        return any(rank_of(one) == rank_of(other) for one, other in pairs)
    return any(
        suit_of(one) == suit_of(other) and abs(rank_of(one) - rank_of(other)) <= 1 for one, other in pairs
    )
