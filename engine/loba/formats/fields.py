"""Reads the fields of a request that came from outside. Every fault is a CannotJudge."""

import json
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from loba.formats.typed_cards.reading import (
    MAX_CARDS,
    MAX_CHARACTERS,
    HandCard,
    read_cards,
    read_hand,
    read_noted,
)
from loba.rules.cards import Card, Cards
from loba.rules.checks import require_count, require_in_range, require_one_of, require_type
from loba.rules.errors import CannotJudge, excerpt
from loba.rules.joker_notes import Notes
from loba.rules.meld import Meld
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import DEFAULT_RULE_SET, variant_for
from loba.rules.variant import Variant

_T = TypeVar("_T")
_S = TypeVar("_S", bound=str)


def decode(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise CannotJudge("bad_request", problem="not_json") from None


class Fields:
    """A JSON object. A getter with no default requires its field."""

    def __init__(self, data: object, name: str = "request") -> None:
        if not isinstance(data, Mapping):
            raise CannotJudge("bad_request", problem="wrong_type", field=name, expected="dict")
        self.data: Mapping[str, Any] = data

    def __contains__(self, field: str) -> bool:
        return field in self.data

    def allow_only(self, *fields: str) -> None:
        """A misspelt field would otherwise change the question without a word."""
        for field in self.data:
            if field not in fields:
                raise CannotJudge(
                    "bad_request", problem="unknown_field", field=excerpt(field), allowed=[*fields]
                )

    def get(self, field: str, expected: type[_T], default: _T | None = None) -> _T:
        if field not in self.data:
            if default is None:
                raise CannotJudge("bad_request", problem="missing_field", field=field)
            return default
        return require_type(field, self.data[field], expected)

    def number(self, field: str, allowed: range, default: int | None = None) -> int:
        return require_in_range(field, self.get(field, int, default), allowed)

    def items(self, field: str, least: int, most: int) -> list[object]:
        return require_count(field, self.get(field, list), least, most)

    def numbers(self, field: str, least: int, most: int, allowed: range) -> list[int]:
        return [require_in_range(field, item, allowed) for item in self.items(field, least, most)]

    def one_of(self, field: str, allowed: Collection[_S], default: _S | None = None) -> _S:
        return require_one_of(field, self.get(field, str, default), allowed)

    def variant(self) -> Variant:
        return variant_for(self.get("rules", str, DEFAULT_RULE_SET), self.get("options", dict, {}))

    def cards(self, field: str) -> Cards:
        return _read(read_cards, field, self.get(field, str))

    def noted(self, field: str) -> tuple[Cards, Notes]:
        """The cards, and what their jokers are said to stand for."""
        return _read(read_noted, field, self.get(field, str))

    def hand_to_score(self, field: str) -> list[HandCard]:
        return _read(read_hand, field, self.get(field, str))

    def hand(self, field: str, least: int, most: int) -> Cards:
        return require_count(field, self.cards(field), least, most)

    def card(self, field: str) -> Card:
        return self.noted_card(field)[0]

    def noted_card(self, field: str) -> tuple[Card, str | None]:
        cards, notes = self.noted(field)
        if len(cards) != 1:
            raise CannotJudge("bad_request", problem="not_one_card", field=field, count=len(cards))
        return cards[0], notes.get(0)

    def rows(self, field: str) -> list[Cards]:
        return [cards for cards, _ in self.noted_rows(field)]

    def noted_rows(self, field: str) -> list[tuple[Cards, Notes]]:
        """A list of card rows. The limits on a field hold for the rows together."""
        texts = self.get(field, list)
        if len(texts) > MAX_CARDS:
            raise CannotJudge("too_large", field=field, what="melds", limit=MAX_CARDS)
        if not all(isinstance(text, str) for text in texts):
            raise CannotJudge("bad_request", problem="wrong_type", field=field, expected="rows")
        if sum(map(len, texts)) > MAX_CHARACTERS:
            raise CannotJudge("too_large", field=field, what="characters", limit=MAX_CHARACTERS)
        rows = [_read(read_noted, field, text) for text in texts]
        if sum(len(cards) for cards, _ in rows) > MAX_CARDS:
            raise CannotJudge("too_large", field=field, what="cards", limit=MAX_CARDS)
        return rows

    def table(self, field: str, variant: Variant) -> list[Meld]:
        return [lying_meld(cards, variant, notes) for cards, notes in self.noted_rows(field)]


def _read(read: Callable[[str], _T], field: str, text: str) -> _T:
    try:
        return read(text)
    except CannotJudge as error:
        raise CannotJudge(error.code, field=field, **error.facts) from None
