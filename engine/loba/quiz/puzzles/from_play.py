"""A mistake made at the table, as a puzzle."""

from collections.abc import Iterable, Iterator

from loba.game.moves import DISCARD, Discard, Draw, LayOff, Move
from loba.game.view import View
from loba.quiz import Question, read_question
from loba.quiz.bases.decision import DecisionQuestion
from loba.quiz.kinds.draw import STOCK, TAKE
from loba.rules.cards import NAMES, Card, spell, without
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld import cards_of
from loba.rules.placements import placements

# Of more cards than this, only those that bear on the answer are shown as gone.
_MOST_SEEN = 8


def puzzle_from(view: View, move: Move) -> Json | None:
    """The position before a legal move, if it makes a sound puzzle to which the move is a wrong answer."""
    for fields, answer in _attempts(view, move):
        rules = {"rules": view.variant.name, "options": view.variant.options, "round": view.number}
        try:
            question = read_question({**rules, "hand": spell(view.hand), **fields})
        except CannotJudge:
            continue
        if _is_missed(question, answer):
            return _tidied(question, answer).position
    return None


def _attempts(view: View, move: Move) -> Iterator[tuple[Json, object]]:
    """Each question that the position may ask, with the move as an answer. None is no answer at all."""
    table = [*map(str, view.table)]
    if view.is_down:
        if view.phase == "drawn" and isinstance(move, Discard):
            yield {"kind": "out", "table": table}, None
        elif isinstance(move, LayOff):
            result = move.result or placements(view.table[move.meld], move.card, view.variant)[0].meld.cards
            step = {"card": NAMES[move.card], "meld": move.meld, "result": spell(result)}
            yield {"kind": "out", "table": table}, [step]
    elif isinstance(move, Discard):
        yield {"kind": "find"}, None
        gone = _sorted(without(view.seen(), cards_of(view.table)))
        yield {"kind": "discard", "table": table, "seen": gone}, NAMES[move.card]
    elif isinstance(move, Draw) and view.discards:
        upcard = view.discards[-1]
        fields = {"kind": "draw", "upcard": NAMES[upcard], "seen": _sorted(without(view.seen(), [upcard]))}
        yield fields, TAKE if move.source == DISCARD else STOCK


def _sorted(cards: Iterable[Card]) -> str:
    return spell(sorted(cards))


def _is_missed(question: Question, answer: object) -> bool:
    return question.is_sound and (answer is None or question.is_mistake(answer))


def _tidied(question: Question, answer: object) -> Question:
    if not isinstance(question, DecisionQuestion) or len(question.seen) <= _MOST_SEEN:
        return question
    bearing = [card for card in question.seen if card in question.outs_at_stake]
    shorter = read_question(question.position | {"seen": spell(bearing)})
    return shorter if _is_missed(shorter, answer) and shorter.answer() == question.answer() else question
