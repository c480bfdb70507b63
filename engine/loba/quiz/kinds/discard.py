"""Which card goes?"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from loba.explain.blocks import Block, chips, row
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.decision import DecisionQuestion
from loba.quiz.parts.card_choices import not_offered
from loba.quiz.question import LARGEST_HAND, RULE_FIELDS, Outcome, Row, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules import rulebook
from loba.rules.cards import JOKER, NAMES, Card, Cards
from loba.rules.checks import require_count
from loba.rules.errors import Json
from loba.rules.meld import cards_of
from loba.rules.meld_types import TRIO
from loba.rules.placements import fits_any
from loba.rules.reasons import require_possible
from loba.rules.rulebook import Rule
from loba.rules.score import card_points
from loba.solver.discards import live_copies, rank_discards
from loba.solver.layoff_plans import MOST_MELDS

# The least by which a wrong card must fall short, for the best choice to be clear.
CLEAR_OUTS, CLEAR_POINTS = 2, 3


class Cost(NamedTuple):
    """What a discard gives up. The lowest is best, and each field only breaks ties in those before it."""

    missing: int
    joker: bool
    fewer_outs: int  # the live outs, negated
    feeds: bool  # whether it fits a meld on the table
    fewer_points: int  # its points, negated; 0 while nobody is down


class DiscardQuestion(DecisionQuestion):
    kind = "discard"
    fields = (*RULE_FIELDS, "round", "hand", "seen", "table")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.hand = fields.hand("hand", TRIO.size, LARGEST_HAND)
        self.table = fields.table("table", self.variant) if "table" in fields else []
        require_count("table", self.table, 0, MOST_MELDS)
        require_possible(self.known)

    @cached_property
    def known(self) -> Cards:
        return (*self.hand, *self.seen, *cards_of(self.table))

    @cached_property
    def _left(self) -> dict[Card, tuple[int, Cards]]:
        """For each card, what the hand lacks once it has gone, and the outs."""
        counts = rank_discards(self.hand, self.round, self.variant)
        return {one.card: (one.missing, one.outs) for one in counts}

    @cached_property
    def costs(self) -> dict[Card, Cost]:
        return {
            card: Cost(
                missing,
                card == JOKER,
                -self.live(outs),
                fits_any(card, self.table, self.variant),
                -card_points(card, self.variant) if self.table else 0,
            )
            for card, (missing, outs) in self._left.items()
        }

    @cached_property
    def best(self) -> list[Card]:
        """Every card that is as good as any, the dearest first."""
        least = min(self.costs.values())
        right = (card for card, cost in self.costs.items() if cost == least)
        return sorted(right, key=lambda card: (-card_points(card, self.variant), card))

    @property
    def rivals(self) -> list[Card]:
        """The wrong cards that leave the hand no further from the contract."""
        missing = self.costs[self.best[0]].missing
        return [
            card for card, cost in self.costs.items() if cost.missing == missing and card not in self.best
        ]

    @property
    def outs_at_stake(self) -> set[Card]:
        return {out for card in (*self.best, *self.rivals) for out in self._left[card][1]}

    @property
    def turns_on_what_is_gone(self) -> bool:
        """Whether a card that would be right by the hand alone is wrong here."""
        unheld = live_copies(self.hand)
        counts = {
            card: sum(unheld[out] for out in self._left[card][1]) for card in (*self.best, *self.rivals)
        }
        return any(counts[card] == max(counts.values()) for card in self.rivals)

    def _own_fields(self) -> Json:
        return super()._own_fields() | {"table": [*map(str, self.table)] or None}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return super()._card_fields() | {"table": self.table}

    def view(self, words: Words) -> QuestionView:
        melds = [row(meld, words.text("quiz.label.table")) for meld in self.table]
        return {
            "prompt": words.text("decision.discard.prompt." + ("table" if self.table else "plain")),
            "rows": [*melds, *self._seen_rows(words)],
            "input": "choice",
            "choices": [{"id": NAMES[card], "card": NAMES[card]} for card in self.hand],
        }

    def answers(self) -> list[str]:
        return unique(NAMES[card] for card in self.hand)

    def answer(self) -> str | None:
        """A hand that holds the contract has a better thing to do."""
        return NAMES[self.best[0]] if self.costs[self.best[0]].missing else None

    def _read(self, answer: object) -> Card:
        card = as_field(answer).card("answer")
        if card not in self.hand:
            raise not_offered([card])
        return card

    def is_right(self, answer: object) -> bool:
        return self._read(answer) in self.best

    def _fault(self, card: Card) -> str:
        """The first count by which a wrong card falls short."""
        pairs = zip(Cost._fields, self.costs[card], self.costs[self.best[0]], strict=True)
        return next(name for name, own, best in pairs if own != best)

    def _outs_without(self, card: Card, whose: str, words: Words) -> list[Block]:
        heading = words.text(f"decision.discard.{whose}", card=chips([card]))
        return self._tell_outs(heading, *self._left[card], words)

    def grade(self, answer: object, words: Words) -> Outcome:
        card, best = self._read(answer), self.best[0]
        if card in self.best:
            return Outcome(True, self._why_best(card, "without", words))
        fault = self._fault(card)
        why = words.say(
            f"decision.discard.fault.{fault}",
            card=chips([card]),
            best=chips([best]),
            n=self.costs[card].fewer_outs - self.costs[best].fewer_outs,
            points=card_points(card, self.variant),
            most=card_points(best, self.variant),
        )
        body = [why, *self._outs_without(card, "yours", words)]
        if fault == "missing" and self.costs[card].fewer_outs < self.costs[best].fewer_outs:
            body.append(words.say("decision.nearness_first"))
        return Outcome(False, Explanation(None, body), explained=True)

    def _why_best(self, card: Card, whose: str, words: Words) -> Explanation:
        body = self._outs_without(card, whose, words)
        points, reason = card_points(card, self.variant), self.deciding_count
        body.append(words.say(f"decision.discard.best.{reason}", card=chips([card]), points=points))
        if others := [other for other in self.best if other != card]:
            body.append(words.say("decision.discard.also", cards=words.either(others)))
        body.append(words.note("decision.legend"))
        return Explanation(None, [*body, *self._tell_gone(words)])

    @property
    def deciding_count(self) -> str:
        """The last count that was needed to tell the best card from a rival."""
        faults = {self._fault(rival) for rival in self.rivals}
        if any(self.costs[rival].fewer_outs < self.costs[self.best[0]].fewer_outs for rival in self.rivals):
            faults.discard("fewer_outs")  # a joker would leave more, and is kept all the same
        return next((name for name in reversed(Cost._fields) if name in faults), "missing")

    def solution(self, words: Words) -> Explanation:
        return self._why_best(self.best[0], "ideal", words)

    def hints(self, words: Words) -> list[list[Block]]:
        think = [words.say("decision.discard.think")]
        if self.table:
            think.append(words.say("decision.discard.think_table"))
        if self.seen:
            think.append(words.say("decision.think_seen"))
        missing, outs = self._left[self.best[0]]
        nearly = words.say("decision.discard.nearly", n=missing, outs_count=self.live(outs))
        return [think, self._starts_hint(self.hand, words), [nearly]]

    def rulings(self) -> list[Rule]:
        joker_would_do = JOKER in (*self.best, *self.rivals)
        return [*self._rulings_on(self.hand), *([rulebook.FREE_DISCARD] if joker_would_do else [])]

    @property
    def is_clear(self) -> bool:
        """Some card is wrong, and none is wrong by a hair or better on a count that came second."""
        best = self.costs[self.best[0]]
        if not best.fewer_outs:
            return False  # The nearest try is dead, so a longer way may be the better one.

        def falls_short(cost: Cost) -> bool:
            if cost.fewer_outs != best.fewer_outs:
                no_better = cost.feeds >= best.feeds and cost.fewer_points >= best.fewer_points
                return no_better and cost.fewer_outs - best.fewer_outs >= CLEAR_OUTS
            return cost.feeds != best.feeds or cost.fewer_points - best.fewer_points >= CLEAR_POINTS

        return len(self.best) < len(self.costs) and all(falls_short(self.costs[one]) for one in self.rivals)

    def _out_of_reach(self) -> str | None:
        if len(self.hand) != self.variant.deal_size(self.round) + 1:
            return "hand"
        kinds = sorted(meld.kind.name for meld in self.table)
        players = len(kinds) // len(self.wanted)
        whole = kinds == sorted(kind.name for kind in self.wanted * players)
        return None if whole and players < self.variant.most_players else "table"
