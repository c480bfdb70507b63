"""Reads the fields of an author's record, and reports each gap or wrong value at its line."""

import re
from collections.abc import Collection, Iterator

from loba_site.source.names import known_cards
from loba_site.source.problems import Place, Problems
from loba_site.source.records import Record, as_data

ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class Reader:
    """After a problem, each method gives back a stand-in, so that one run finds every problem."""

    def __init__(self, record: Record, problems: Problems, place: Place | None = None) -> None:
        self.record = record
        self.problems = problems
        self.place = place or record.place

    def __contains__(self, key: str) -> bool:
        return key in self.record

    def complain(self, key: str, cause: str) -> None:
        """Report what is wrong with a field, or else that it is missing."""
        if key in self.record:
            self.problems.add(self.record.at(key), f"“{key}” {cause}")
        else:
            self.problems.add(self.place, f"“{key}” is missing here")

    def allow_only(self, *keys: str) -> None:
        for key in self.record:
            if key not in keys:
                self.complain(key, f"is not known here; expected one of: {', '.join(keys)}")

    def part(self, key: str) -> "Reader | None":
        if isinstance(value := self.record.get(key), Record):
            return Reader(value, self.problems, self.record.at(key))
        self.complain(key, "needs fields of the form “name: value”")
        return None

    def by_id(self) -> Iterator[tuple[str, "Reader"]]:
        """The parts of a record whose keys are ids, fit for an address."""
        for key in self.record:
            if not ID.fullmatch(key):
                self.complain(key, "is not an id; use small Latin letters, digits and hyphens")
            elif part := self.part(key):
                yield key, part

    def text(self, key: str) -> str:
        if isinstance(value := self.record.get(key), str) and value.strip():
            return value
        self.complain(key, "needs a text")
        return ""

    def texts(self, key: str) -> tuple[str, ...]:
        """One text, or a list of them."""
        value = self.record.get(key)
        items = value if isinstance(value, list) else [value]
        if items and all(isinstance(item, str) and item.strip() for item in items):
            return tuple(map(str, items))
        self.complain(key, "needs a text or a list of texts")
        return ()

    def flag(self, key: str, *, default: bool) -> bool:
        if isinstance(value := self.record.get(key, default), bool):
            return value
        self._wrong_type(key, bool, "must be true or false")
        return default

    def number(self, key: str, *, stand_in: int) -> int:
        if type(value := self.record.get(key)) is int:
            return value
        self._wrong_type(key, int, "needs a whole number")
        return stand_in

    def _wrong_type(self, key: str, wanted: type, cause: str) -> None:
        is_quoted = type(as_data(str(self.record.get(key)))) is wanted
        self.complain(key, "is in quotes, which make it text; take them away" if is_quoted else cause)

    def one_of(self, key: str, allowed: Collection[str]) -> str:
        if isinstance(value := self.record.get(key), str) and value in allowed:
            return value
        self.complain(key, f"must be one of: {', '.join(allowed)}")
        return next(iter(allowed))

    def cards(self, key: str) -> str:
        """A row of cards in the canonical spelling."""
        return known_cards(self.text(key), self.record.at(key), self.problems)

    def rows(self, key: str) -> tuple[str, ...]:
        rows = (known_cards(row, self.record.at(key), self.problems) for row in self.texts(key))
        return tuple(filter(None, rows))
