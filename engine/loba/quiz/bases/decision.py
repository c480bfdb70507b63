"""What the questions on a draw and on a discard share: a hand that is not down, and the count of its outs."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product

from loba.explain.blocks import Block, CardRow, Text, chips, faces, row
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.question import Question, Row
from loba.rules import rulebook
from loba.rules.cards import JOKER, PACK, Card, Cards, copies, naturals, rank_of, spell, suit_of
from loba.rules.errors import Json
from loba.rules.meld import are_twins, ways_to_complete
from loba.rules.meld_types import ESCALERA, TRIO, Contract, long_type
from loba.rules.rulebook import Rule
from loba.rules.runs import Runs
from loba.solver.contracts import fullest_starts
from loba.solver.pieces import cards_in
from loba.solver.search import Search

# More outs than this are named in a line, since their pictures would fill a phone's screen.
MOST_PICTURED = 12


@cache
def _escaleras_with(card: Card, runs: Runs) -> list[Cards]:
    return [cards for _, cards in runs.windows(ESCALERA.size, suit_of(card)) if card in cards]


def partners(card: Card, hand: Sequence[Card], wanted: Contract, runs: Runs) -> int:
    """The most natural cards of a hand that could lie in one meld of the contract with this one."""
    if card == JOKER:
        return TRIO.size
    counts = [0]
    if TRIO in wanted:
        counts.append(sum(rank_of(other) == rank_of(card) for other in naturals(hand)))
    if set(wanted) != {TRIO}:
        others = set(hand) - {card}
        counts += [len(others.intersection(cards)) for cards in _escaleras_with(card, runs)]
    return max(counts)


class DecisionQuestion(Question):
    """Judged by exact counts: first the cards that the hand lacks, then the live copies of its outs."""

    hand: Cards

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.round = fields.get("round", int)
        self.wanted = self.variant.contract(self.round)
        self.seen = fields.cards("seen") if "seen" in fields else ()

    @property
    @abstractmethod
    def known(self) -> Cards:
        """Every card that cannot be drawn."""

    @property
    def unseen(self) -> int:
        return len(PACK) - len(self.known)

    def live(self, outs: Sequence[Card]) -> int:
        return sum(copies(card) - self.known.count(card) for card in outs)

    @property
    @abstractmethod
    def outs_at_stake(self) -> set[Card]:
        """The outs of every choice that is worth weighing."""

    def partners(self, card: Card, hand: Sequence[Card]) -> int:
        return partners(card, hand, self.wanted, self.variant.runs)

    def _own_fields(self) -> Json:
        return {"round": self.round, "hand": spell(self.hand), "seen": spell(self.seen) or None}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return {"hand": [self.hand], "seen": [self.seen]}

    def context(self, words: Words) -> list[Text]:
        round = words.text("decision.round", round=self.round, wanted=words.contract(self.wanted))
        return [*super().context(words), round]

    def practises(self) -> list[Rule]:
        return [rulebook.TURN]

    def _seen_rows(self, words: Words) -> list[CardRow]:
        return [row(self.seen, words.text("decision.seen"))] if self.seen else []

    def _tell_outs(self, heading: Text, missing: int, outs: Cards, words: Words) -> list[Block]:
        """One choice in figures, and its outs, each with the number of its copies that are live."""
        alive = [card for card in outs if self.live([card])]
        key = "decision.count" if alive else "decision.no_outs" if missing else "decision.ready"
        label = words.text(key, choice=heading, n=missing, outs_count=self.live(outs))
        if not alive:
            return [{"say": label}]
        if len(alive) > MOST_PICTURED:
            return [{"say": label}, words.note("decision.many", cards=words.either(alive))]
        notes = (words.plain("decision.copies", n=self.live([card])) for card in alive)
        pictured = [face | {"note": note} for face, note in zip(faces(alive), notes, strict=True)]
        return [{"row": pictured, "label": label}]

    def _tell_gone(self, words: Words) -> list[Block]:
        gone = [card for card in sorted(self.outs_at_stake) if self.known.count(card) > self.hand.count(card)]
        listed = words.join([chips([card]) for card in gone])
        return [words.note("decision.gone", cards=listed)] if gone else []

    def _starts_hint(self, hand: Sequence[Card], words: Words) -> list[Block]:
        starts = [start for start in fullest_starts(hand, self.round, self.variant) if start.cards]
        rows = (row(start.cards, words.text(f"cards.kind.{start.kind}")) for start in starts)
        return [words.say("decision.starts"), *rows]

    def _rulings_on(self, hand: Sequence[Card]) -> list[Rule]:
        """The ruling on twin melds, if any best try could grow into a pair of them."""
        if long_type(self.wanted) or len(set(self.wanted)) == len(self.wanted):
            return []
        search = Search(hand, self.wanted, self.variant.runs)
        pairs = {
            (slot.kind, one.tally, other.tally)
            for choice in search.choices(search.most())
            for (slot, one), (other_slot, other) in combinations(choice, 2)
            if slot.kind == other_slot.kind and one.size and other.size
        }
        for kind, *tallies in pairs:
            ways = (ways_to_complete(cards_in(tally), kind, self.variant) for tally in tallies)
            if any(are_twins([one], [other], self.variant.runs) for one, other in product(*ways)):
                return [rulebook.TWIN_MELDS]
        return []
