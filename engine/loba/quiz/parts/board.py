"""A hand and the table during one turn of laying off, and the search for a way out."""

from collections.abc import Iterator
from typing import NamedTuple

from loba.explain.blocks import faces
from loba.quiz.shapes import QuestionBoard, QuestionMove
from loba.rules.cards import JOKER, NAMES, Cards
from loba.rules.layoff import LayoffVerdict, judge_layoff
from loba.rules.meld import Meld
from loba.rules.placements import Placement, placements
from loba.rules.rulebook import any_disputed
from loba.rules.variant import Variant
from loba.solver.layoff_plans import shed


class Step(NamedTuple):
    """A card on a meld of the table. Once the step is settled, its verdict holds just one placement."""

    meld: int
    verdict: LayoffVerdict

    @property
    def placement(self) -> Placement:
        return self.verdict.placements[0]

    def as_json(self) -> QuestionMove:
        result = str(self.placement.meld)
        return {"card": NAMES[self.verdict.card], "meld": self.meld, "result": result}


class Board(NamedTuple):
    table: tuple[Meld, ...]
    hand: Cards
    steps: tuple[Step, ...] = ()

    def after(self, step: Step) -> "Board":
        table, hand = list(self.table), list(self.hand)
        table[step.meld] = step.placement.meld
        hand.remove(step.verdict.card)
        return Board(tuple(table), tuple(hand), (*self.steps, step))

    def next_steps(self, variant: Variant) -> Iterator[Step]:
        for card in sorted(set(self.hand)):
            for index, meld in enumerate(self.table):
                for placement in placements(meld, card, variant):
                    yield settled(index, judge_layoff(meld, card, variant), placement)

    def can_go_out(self, variant: Variant) -> bool:
        return shed(self.hand, self.table, variant).goes_out

    def way_out(self, variant: Variant) -> "Board | None":
        """The board once all but one card is laid off, by a way clear of disputed rulings if there is one."""
        return self._search(variant, set(), undisputed=True) or self._search(variant, set(), undisputed=False)

    def _search(self, variant: Variant, failed: set[object], *, undisputed: bool) -> "Board | None":
        if len(self.hand) == 1:
            return None if undisputed and self.hand == (JOKER,) else self
        state = (tuple(sorted(self.hand)), tuple(sorted(meld for meld in self.table if meld.low)))
        if state in failed or (undisputed and set(self.hand) == {JOKER}) or not self.can_go_out(variant):
            return None
        for step in self.next_steps(variant):
            allowed = not (undisputed and any_disputed(step.verdict.rulings))
            if allowed and (found := self.after(step)._search(variant, failed, undisputed=undisputed)):
                return found
        failed.add(state)
        return None

    def as_json(self) -> QuestionBoard:
        new = {step.meld: [step.placement.at] for step in self.steps[-1:]}
        return {
            "table": [faces(meld, new=new.get(index, ())) for index, meld in enumerate(self.table)],
            "hand": faces(self.hand),
            "moves": [step.as_json() for step in self.steps],
        }


def settled(index: int, verdict: LayoffVerdict, placement: Placement) -> Step:
    return Step(index, verdict._replace(placements=(placement,)))
