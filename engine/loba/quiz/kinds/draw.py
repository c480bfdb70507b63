"""Take the top discard, or draw from the stock?"""

from collections.abc import Sequence
from functools import cached_property

from loba.explain.blocks import Block, chips, row
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.bases.decision import DecisionQuestion
from loba.quiz.question import LARGEST_HAND, RULE_FIELDS, Outcome, Row, as_field, unique
from loba.quiz.shapes import QuestionView
from loba.rules.cards import NAMES, Card, Cards
from loba.rules.errors import Json
from loba.rules.reasons import require_possible
from loba.rules.rulebook import Rule
from loba.solver.contracts import solve
from loba.solver.discards import live_copies, spare_discards
from loba.solver.solution import Solution

TAKE, STOCK = "take", "stock"


class DrawQuestion(DecisionQuestion):
    kind = "draw"
    fields = (*RULE_FIELDS, "round", "hand", "upcard", "seen")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        self.hand = fields.hand("hand", 2, LARGEST_HAND - 1)
        self.upcard = fields.card("upcard")
        require_possible(self.known)

    @cached_property
    def known(self) -> Cards:
        return (*self.hand, self.upcard, *self.seen)

    @cached_property
    def _now(self) -> Solution:
        return solve(self.hand, self.round, self.variant)

    @cached_property
    def _taken(self) -> tuple[int, Cards]:
        """What the hand lacks, and its outs, after taking the card and making the best discard."""
        hand = (*self.hand, self.upcard)
        best = spare_discards(hand, self.round, self.variant, live_copies(self.known))[0]
        return best.missing, best.outs

    @property
    def helps(self) -> bool:
        return self.upcard in self._now.outs

    @property
    def live_outs(self) -> int:
        return self.live(self._now.outs)

    @property
    def outs_at_stake(self) -> set[Card]:
        return {*self._now.outs, *self._taken[1]}

    def _own_fields(self) -> Json:
        return super()._own_fields() | {"upcard": NAMES[self.upcard]}

    def _card_fields(self) -> dict[str, Sequence[Row]]:
        return super()._card_fields() | {"upcard": [(self.upcard,)]}

    def view(self, words: Words) -> QuestionView:
        upcard = row([self.upcard], words.text("quiz.label.upcard"))
        return {
            "prompt": words.text("decision.draw.prompt"),
            "rows": [upcard, *self._seen_rows(words)],
            "hand": row(self.hand)["row"],
            "input": "choice",
            "choices": [
                {"id": name, "text": words.text(f"decision.draw.{name}", card=chips([self.upcard]))}
                for name in self.answers()
            ],
        }

    def answers(self) -> list[str]:
        return [TAKE, STOCK]

    def answer(self) -> str | None:
        """There is none where the counts do not decide."""
        return (TAKE if self.helps else STOCK) if self._is_decided else None

    @property
    def _is_decided(self) -> bool:
        """A sure step beats a draw that mostly fails, and a chance beats a card that changes nothing."""
        live = self.live(self._now.outs)
        if self.helps:
            return 2 * live <= self.unseen
        return live > 0 and self.live(self._taken[1]) <= live

    def is_right(self, answer: object) -> bool:
        return as_field(answer).one_of("answer", self.answers()) == self.answer()

    def grade(self, answer: object, words: Words) -> Outcome:
        return Outcome(self.is_right(answer), explained=True)

    def solution(self, words: Words) -> Explanation:
        card, now = chips([self.upcard]), self._now
        why = words.say(
            "decision.draw.helps" if self.helps else "decision.draw.no_help",
            card=card,
            outs_count=self.live(now.outs),
            unseen=self.unseen,
        )
        as_it_is = (now.missing, now.outs)
        alike = self._taken == as_it_is
        counts = {"either_way": as_it_is} if alike else {"with": self._taken, "as_it_is": as_it_is}
        body = [why]
        for way, count in counts.items():
            body += self._tell_outs(words.text(f"decision.draw.{way}", card=card), *count, words)
        if self.helps and self.live(self._taken[1]) < self.live(now.outs):
            body.append(words.say("decision.nearness_first"))
        return Explanation(None, [*body, words.note("decision.legend")])

    def hints(self, words: Words) -> list[list[Block]]:
        nearly = words.say("decision.draw.nearly", n=self._now.missing, card=chips([self.upcard]))
        return [[words.say("decision.draw.think")], self._starts_hint(self.hand, words), [nearly]]

    def rulings(self) -> list[Rule]:
        return unique([*self._rulings_on(self.hand), *self._rulings_on((*self.hand, self.upcard))])

    def _out_of_reach(self) -> str | None:
        return None if len(self.hand) == self.variant.deal_size(self.round) else "hand"
