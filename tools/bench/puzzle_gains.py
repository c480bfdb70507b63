"""What the answer to a decision of the top level gains over the natural move, each played out."""

from collections.abc import Iterator
from itertools import count, islice
from statistics import mean

from loba.game import DISCARD, STOCK, Discard, Draw, Move, Round
from loba.game.positions import position
from loba.generator import Filters, generate
from loba.quiz import Question
from loba.quiz.kinds.discard import DiscardQuestion
from loba.quiz.kinds.draw import DrawQuestion
from loba.quiz.puzzles.levels import EXPERT
from loba.quiz.puzzles.natural import loosest
from loba.rules.rule_sets import LOBA
from loba.rules.score import card_points
from tools.careless import with_hidden_cards_reshuffled

from .gains import publish
from .review_gains import margin_after

# For each sort of answer: the puzzles, and the deals of the hidden cards for each. Fixed beforehand.
_PLAN = {"discard": (400, 6), "take": (200, 6), "stock": (450, 12)}
_FIRST_SEED = 200_000


def main() -> None:
    gains = {
        sort: [_gain(question, seed, deals) for seed, question in islice(_puzzles(sort), puzzles)]
        for sort, (puzzles, deals) in _PLAN.items()
    }
    publish("puzzles", "The answer against the natural move", "puzzles", gains)


def _puzzles(sort: str) -> Iterator[tuple[int, Question]]:
    filters = Filters(level=EXPERT, kind="discard" if sort == "discard" else "draw", table=LOBA)
    for seed in count(_FIRST_SEED):
        made = generate(seed, filters)
        if made and sort in (made.question.kind, made.question.answer()):
            yield seed, made.question


def _gain(question: Question, seed: int, deals: int) -> float:
    """The mean over its deals, so that each puzzle is one independent sample."""
    start, answer, natural = _moves(question)
    states = (with_hidden_cards_reshuffled(start, seed * deals + deal) for deal in range(deals))
    return mean(margin_after(state, [answer]) - margin_after(state, [natural]) for state in states)


def _moves(question: Question) -> tuple[Round, Move, Move]:
    """The position against one opponent, the answer, and the natural move, the dearest of several."""
    if isinstance(question, DiscardQuestion):
        natural = max(loosest(question), key=lambda card: card_points(card, LOBA))
        return (
            position(question.hand, LOBA, round=question.round),
            Discard(question.best[0]),
            Discard(natural),
        )
    assert isinstance(question, DrawQuestion)
    start = position(question.hand, LOBA, round=question.round, drawn=False, discard=question.upcard)
    return (start, Draw(DISCARD), Draw(STOCK)) if question.helps else (start, Draw(STOCK), Draw(DISCARD))
