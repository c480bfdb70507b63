"""A pictured round: its deal and its moves, played through the engine a step at a time."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from loba.explain.blocks import Face, faces, flatten
from loba.explain.errors import explain_error
from loba.explain.moves import why_not
from loba.formats.fields import Fields
from loba.formats.moves import read_move
from loba.game import DISCARD, STOCK, Draw, Move, Round, deal, judge_move
from loba.rules.cards import NAMES, PACK, Card, Cards, unspell
from loba.rules.errors import CannotJudge
from loba.rules.reasons import require_possible
from loba.rules.rule_sets import LOBA
from loba_site.model.questions import author_words, told
from loba_site.source.fields import Reader
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record

READER = 0  # the seat that the pictures are seen from, and the first to play
_MOVE_FIELDS = ("do", "from", "card", "melds", "meld", "result")


class Step(NamedTuple):
    """What the table looks like after some moves, with what they changed marked."""

    before: Round
    after: Round

    @property
    def hand(self) -> list[Face]:
        """The reader's hand, unless the step is somebody else's."""
        if self.before.turn != READER:
            return []
        held = self.after.hands[READER]
        return faces(held, new=_newcomers(held, self.before.hands[READER]))

    @property
    def melds(self) -> list[list[Face]]:
        earlier = [meld.cards for meld in self.before.table] + [()] * len(self.after.table)
        return [
            faces(meld.cards, new=_newcomers(meld.cards, was))
            for meld, was in zip(self.after.table, earlier, strict=False)
        ]

    @property
    def upcard(self) -> list[Face]:
        just_discarded = self.after != self.before and self.after.history[-1].do == "discard"
        return faces(self.after.discards[-1:], new=[0] if just_discarded else [])

    @property
    def left_holding(self) -> list[tuple[list[Face], int]]:
        """Once the round is over, each hand that is not empty, and its cost."""
        costs = zip(self.after.hands, self.after.penalties, strict=True)
        return [(faces(hand), points) for hand, points in costs if hand and self.after.over]


def _newcomers(cards: Cards, earlier: Cards) -> list[int]:
    unmatched, places = list(earlier), []
    for place, card in enumerate(cards):
        if card in unmatched:
            unmatched.remove(card)
        else:
            places.append(place)
    return places


def read_steps(fields: Reader) -> dict[str, Step | None]:
    """The steps of a first round of Loba, by id. From the first fault on, each is None."""
    fields.allow_only("hands", "upcard", "steps")
    listed = fields.part("steps")
    state = _deal(fields)
    steps: dict[str, Step | None] = {}
    for name, moves in listed.record.items() if listed else ():
        before = state
        if listed and not (isinstance(moves, list) and all(isinstance(move, Record) for move in moves)):
            listed.complain(name, "needs a list of moves, such as [{do: discard, card: KH}]")
            state = None
        for move in moves if state else ():
            state = state and _play(state, move, fields.problems)
        steps[name] = Step(before, state) if before and state else None
    return steps


def _deal(fields: Reader) -> Round | None:
    known = len(fields.problems.found)
    hands, upcard = tuple(map(unspell, fields.rows("hands"))), unspell(fields.cards("upcard"))
    if any(len(hand) != LOBA.deal_size(1) for hand in hands):
        fields.complain("hands", f"must hold {LOBA.deal_size(1)} cards each")
    if len(upcard) > 1:
        fields.complain("upcard", "must be one card")
    if len(fields.problems.found) > known:
        return None
    shown = [card for row in (*hands, upcard) for card in row]
    try:
        require_possible(shown)
        dealt = deal(LOBA, 1, len(hands), dealer=len(hands) - 1, seed=0)
    except CannotJudge as error:
        _report(error, fields.record.at("hands"), fields.problems)
        return None
    return dealt._replace(hands=hands, discards=upcard, stock=_without(PACK, shown))


def _play(state: Round, written: Record, problems: Problems) -> Round | None:
    try:
        fields = Fields(written)
        fields.allow_only(*_MOVE_FIELDS)
        move: Move = read_move(fields)
        if move == Draw(STOCK):  # the author says which card comes
            card = fields.card("card")
            if card not in state.stock:
                problems.add(written.place, f"the stock holds no {NAMES[card]}")
                return None
            state = state._replace(stock=(*_without(state.stock, [card]), card))
        elif move == Draw(DISCARD) and "card" in fields and (fields.card("card"),) != state.discards[-1:]:
            problems.add(written.place, "that card is not on top of the discard pile")
            return None
    except CannotJudge as error:
        _report(error, written.place, problems)
        return None
    verdict = judge_move(state, move)
    if not verdict.legal:
        why = flatten(why_not(verdict, author_words()))
        problems.add(written.place, f"the engine refuses this move. {why}")
    return verdict.after if verdict.legal else None


def _without(cards: Sequence[Card], taken: Sequence[Card]) -> Cards:
    return tuple((Counter(cards) - Counter(taken)).elements())


def _report(error: CannotJudge, place: Place, problems: Problems) -> None:
    problems.add(place, told(explain_error(error, author_words()).blocks()))
