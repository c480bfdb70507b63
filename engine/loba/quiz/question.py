"""What every kind of question can do."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import ClassVar, NamedTuple, TypeVar, cast

from loba.explain.blocks import Block, Text
from loba.explain.explanation import Explanation
from loba.explain.options import describe_options
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.quiz.shapes import OutcomeData, OutcomeExtras, QuestionView, Stored
from loba.rules.cards import JOKER, SUITS, Cards, card_of, rank_of, suit_of
from loba.rules.errors import CannotJudge, Json
from loba.rules.meld import Meld
from loba.rules.meld_types import TRIO
from loba.rules.reasons import surplus_copies
from loba.rules.rule_sets import DEFAULT_RULE_SET
from loba.rules.rulebook import Rule
from loba.rules.variant import LARGEST_DEAL

Row = Meld | Cards
RULE_FIELDS = ("rules", "options")
LARGEST_HAND = LARGEST_DEAL + 1

_T = TypeVar("_T")


class Outcome(NamedTuple):
    correct: bool | None  # None while an answer of several moves is under way
    told: Explanation = Explanation()
    explained: bool = False  # whether the worked solution follows
    legal: bool | None = None  # the verdict on the cards, where that is what was asked
    more: OutcomeExtras | None = None

    def as_json(self) -> OutcomeData:
        outcome: OutcomeData = {"correct": self.correct, "blocks": self.told.blocks()}
        outcome.update(cast(OutcomeData, self.more or {}))
        if self.correct is not None:
            legal = self.correct if self.legal is None else self.legal
            outcome["verdict"] = "legal" if legal else "illegal"
        if self.explained:
            outcome["explained"] = True
        return outcome


class Question(ABC):
    """A position, read and checked. Answers come from outside: one that cannot be read is a CannotJudge."""

    kind: ClassVar[str]
    fields: ClassVar[tuple[str, ...]]

    def __init__(self, fields: Fields) -> None:
        self.variant = fields.variant()

    @property
    def position(self) -> Json:
        """The position in canonical spelling, with defaults left out."""
        position: Json = {"kind": self.kind}
        if self.variant.name != DEFAULT_RULE_SET:
            position["rules"] = self.variant.name
        if self.variant.options:
            position["options"] = self.variant.options
        return position | {name: value for name, value in self._own_fields().items() if value is not None}

    @abstractmethod
    def _own_fields(self) -> Json:
        """The kind's part of the position, with None for a default."""

    @abstractmethod
    def _card_fields(self) -> dict[str, Sequence[Row]]:
        """The rows of cards in each field that holds any."""

    @abstractmethod
    def view(self, words: Words) -> QuestionView:
        """The `prompt`, the `rows` to look at, the sort of `input`, and what that input offers."""

    @abstractmethod
    def answer(self) -> object:
        """A right answer, clear of disputed rulings if any is. None if there is no right answer."""

    @abstractmethod
    def is_right(self, answer: object) -> bool: ...

    @abstractmethod
    def grade(self, answer: object, words: Words) -> Outcome: ...

    @abstractmethod
    def solution(self, words: Words) -> Explanation: ...

    @abstractmethod
    def hints(self, words: Words) -> list[list[Block]]:
        """The rule to think of, then where to look, then nearly the answer."""

    @abstractmethod
    def practises(self) -> list[Rule]:
        """The deciding rule first."""

    def tests(self, rule: str) -> bool:
        """Whether the answer turns on this rule, so that a learner may be credited with it."""
        return rule in self.practises()

    def is_mistake(self, answer: object) -> bool:
        return not self.is_right(answer)

    @property
    def solvable(self) -> bool:
        return self.answer() is not None

    def require_solvable(self) -> None:
        if not self.solvable:
            raise CannotJudge("bad_question", problem="unsolvable")

    @property
    def is_clear(self) -> bool:
        """Whether the right answer is better than the others beyond argument."""
        return True

    @property
    def is_sound(self) -> bool:
        """Whether it may be a puzzle: reachable, with an answer that is clear and undisputed."""
        return not self.unreachable() and self.solvable and self.is_clear and not self.disputed()

    def answers(self) -> list[str]:
        """Every answer on offer, where the learner picks just one."""
        return []

    def stored(self, words: Words) -> Stored:
        outcomes = {answer: self.grade(answer, words).as_json() for answer in self.answers()}
        return {"outcomes": outcomes} if outcomes else {}

    def context(self, words: Words) -> list[Text]:
        """What the answer depends on besides the cards."""
        return [[words.rule_set_name(self.variant.name)], *describe_options(self.variant, words)]

    def rule_sets(self) -> list[str]:
        """The rule set that it is played under, or all those that it compares."""
        return [self.variant.name]

    def rulings(self) -> list[Rule]:
        """The project's own rulings that the answer hangs on."""
        return []

    def disputed(self) -> list[Rule]:
        return [ruling for ruling in self.rulings() if ruling.is_disputed]

    def unreachable(self) -> str | None:
        """None if play can reach the position; else why not, as the last part of `quiz.unreachable.…`."""
        cards = [card for rows in self._card_fields().values() for row in rows for card in cards_in(row)]
        return "copies" if surplus_copies(cards) else self._out_of_reach()

    def _out_of_reach(self) -> str | None:
        return None

    def _key_fields(self) -> dict[str, Sequence[Row]]:
        """Every field that names cards, even those that only repeat a card of another."""
        return self._card_fields()

    def key(self) -> str:
        """Equal for two positions that differ only in their suits, their order, or how they are asked."""
        card_fields = self._key_fields()
        ignored = {"why", "choices", *card_fields}
        rest = {name: value for name, value in self.position.items() if name not in ignored}
        shape = min(
            [sorted(_renamed(row, suits) for row in rows) for rows in card_fields.values()]
            for suits in permutations(range(len(SUITS)))
        )
        return json.dumps([rest, shape], sort_keys=True)


def _renamed(row: Row, suits: Sequence[int]) -> list[int]:
    """A row in other suits. Order counts only in an escalera that lies on the table."""
    cards = [
        card if card == JOKER else card_of(rank_of(card), suits[suit_of(card)]) for card in cards_in(row)
    ]
    return cards if isinstance(row, Meld) and row.kind != TRIO else sorted(cards)


def cards_in(row: Row) -> Cards:
    return row.cards if isinstance(row, Meld) else row


def unique(items: Iterable[_T]) -> list[_T]:
    return list(dict.fromkeys(items))


def as_field(answer: object) -> Fields:
    """An answer, to be read with the same checks as any other field."""
    return Fields({"answer": answer})
