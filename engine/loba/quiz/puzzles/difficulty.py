"""A puzzle's level, by the thought that it needs. docs/questions.md has the same table in words.

Each kind lists the ideas that a position may call for. None depends on how alike the cards look, on how
many must be read, or on the verdict, which the level would otherwise give away.
"""

from collections.abc import Sequence
from functools import singledispatch

from loba.quiz.kinds.contract import ContractQuestion
from loba.quiz.kinds.discard import DiscardQuestion
from loba.quiz.kinds.draw import DrawQuestion
from loba.quiz.kinds.find import FindQuestion
from loba.quiz.kinds.layoff import LayoffQuestion
from loba.quiz.kinds.meld import MeldQuestion
from loba.quiz.kinds.out import OutQuestion
from loba.quiz.kinds.points import PointsQuestion
from loba.quiz.kinds.which import WhichQuestion
from loba.quiz.puzzles.levels import EASY, EXPERT, HARD
from loba.quiz.puzzles.natural import MELD_LIKE, company, discard_deceives, draw_deceives
from loba.quiz.puzzles.obvious import first_meld_goes_out, first_trio_fails
from loba.quiz.question import Question
from loba.rules.cards import ACE, JACK, JOKER, Cards, naturals, rank_of, suit_of
from loba.rules.meld import Meld, cards_of
from loba.rules.meld_types import ESCALERA, TRIO
from loba.rules.meld_verdict import MeldVerdict
from loba.rules.placements import fits_any
from loba.rules.rule_sets import DEFAULT_RULE_SET, LOBA
from loba.rules.variant import Variant

_FEWEST_STEPS = 3  # lay-offs, in a puzzle of the top level
_LONG_SUM = 6  # cards
_FIRST_LATE_ROUND = 4


def level_of(question: Question, table: Variant | None = None) -> int:
    """For a question of a puzzle's kind that has an answer. Options that one's `table` has add nothing."""
    return levels_of(question, table)[0]


def levels_of(question: Question, table: Variant | None = None) -> list[int]:
    """Those that an author may give it. A decision of the top level may keep the level of its ideas."""
    by_ideas = _measure(question, question.variant != table and bool(question.variant.options))
    return [EXPERT, by_ideas] if _deceives(question) else [by_ideas]


def _deceives(question: Question) -> bool:
    if isinstance(question, DiscardQuestion):
        return discard_deceives(question)
    return isinstance(question, DrawQuestion) and draw_deceives(question)


@singledispatch
def _measure(question: Question, strange_options: bool) -> int:
    raise TypeError(f"{question.kind} is not a puzzle's kind")


def _level(*ideas: bool, free: int = 0) -> int:
    """One level for each idea past the `free` ones. Only the failure of the obvious way reaches the top."""
    return min(max(EASY + sum(ideas) - free, EASY), HARD)


def _is_late(question: ContractQuestion | FindQuestion | DrawQuestion, strange_options: bool) -> bool:
    """At one's own table, which may play its rounds in any order, a late contract is a large one."""
    if strange_options:
        return question.round >= _FIRST_LATE_ROUND
    return question.variant.contract_size(question.round) >= LOBA.contract_size(_FIRST_LATE_ROUND)


def _has_ace(melds: Sequence[Meld | MeldVerdict]) -> bool:
    return any(meld.kind != TRIO and ACE in map(rank_of, naturals(meld.cards)) for meld in melds)


@_measure.register
def _meld(question: MeldQuestion, strange_options: bool) -> int:
    jokers, meld = question.cards.count(JOKER), question.verdict
    special = meld.kind.is_long or strange_options
    on_table = question.stage == "table"
    how_it_began = on_table and jokers > 1 and len(question.cards) > ESCALERA.size
    return _level(jokers > 0, _has_ace([meld]), on_table or jokers > 1, how_it_began, special, free=1)


@_measure.register
def _contract(question: ContractQuestion, strange_options: bool) -> int:
    jokers = sum(cards.count(JOKER) for cards in question.groups)
    late = _is_late(question, strange_options)
    return _level(jokers > 0, jokers > 1, _has_ace(question.melds), late, strange_options, free=1)


@_measure.register
def _find(question: FindQuestion, strange_options: bool) -> int:
    if first_trio_fails(question.hand, question.wanted, question.variant):
        return EXPERT
    melds, late = question.melds, _is_late(question, strange_options)
    ranks = {meld.rank for meld in melds if meld.kind == TRIO}
    in_runs = {rank_of(card) for meld in melds if meld.kind != TRIO for card in naturals(meld.cards)}
    return _level(JOKER in cards_of(melds), _has_ace(melds), bool(ranks & in_runs), late)


@_measure.register
def _layoff(question: LayoffQuestion, _: bool) -> int:
    suits = {suit_of(card) for card in naturals(question.hand)}
    tried = [meld for meld in question.table if meld.kind != TRIO and meld.suit in suits]
    at_an_end = any(JOKER in (meld.cards[0], meld.cards[-1]) for meld in tried)
    in_the_middle = any(JOKER in meld.cards[1:-1] for meld in tried)
    as_ace = any(name.startswith("A") for meld in tried for name in meld.stands_for().values())
    return _level(at_an_end, in_the_middle, as_ace or _has_ace(tried))


@_measure.register
def _out(question: OutQuestion, _: bool) -> int:
    board, variant = question.start, question.variant
    waits = sum(not fits_any(card, board.table, variant) for card in board.hand) > 1
    if waits and len(board.hand) > _FEWEST_STEPS and not first_meld_goes_out(board, variant):
        return EXPERT
    return _level(waits, not all(board.after(step).can_go_out(variant) for step in board.next_steps(variant)))


@_measure.register
def _points(question: PointsQuestion, strange_options: bool) -> int:
    ranks = set(map(rank_of, naturals(question.hand)))
    other_values = question.variant.name != DEFAULT_RULE_SET or strange_options
    sorts = (ACE in ranks, max(ranks, default=0) >= JACK, JOKER in question.hand)
    return _level(*sorts, other_values, len(question.hand) >= _LONG_SUM, free=2)


@_measure.register
def _which(question: WhichQuestion, _: bool) -> int:
    if question.meld:
        ends: Cards = (question.meld.cards[0], question.meld.cards[-1])
        return _level(JOKER in question.meld.cards, JOKER in ends)
    return _level(question.round >= LOBA.last_round)


@_measure.register
def _discard(question: DiscardQuestion, _: bool) -> int:
    least = min(
        company(card, question.hand, question.wanted, question.variant.runs) for card in question.best
    )
    return _level(least > 0, least >= MELD_LIKE, question.turns_on_what_is_gone)


@_measure.register
def _draw(question: DrawQuestion, strange_options: bool) -> int:
    looks_useful = question.partners(question.upcard, question.hand) > 1
    return _level(looks_useful != question.helps, JOKER in question.hand, _is_late(question, strange_options))
