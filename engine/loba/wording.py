"""Turns a language's messages and the engine's facts into text and card rows.

The result is a list of *blocks*, plain JSON that the templates, the browser and the terminal each draw:

    {"say": text, "tone": "lead" | "note"}    a paragraph; the tone is optional
    {"row": [face, …], "label": text}         a row of pictured cards; the label is optional
    {"rule": id}                              a link to a rule and its lesson

A *text* is a list of parts: a string; `{"cards": "4D 5D"}`, drawn left to right as a whole; or
`{"typed": "…"}`, something that a person typed, kept apart from the sentence around it.
A *face* is `{"card": "JK"}` with, optionally, `"as"` (the card or rank that a joker stands for),
`"mark"` ("fault" or "new") and `"note"` (a caption, such as its points).

In a message, `{name}` is a fact, `{name|card|cards}` picks a form by the number `name`, and cards in
backticks are a row.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from loba.cards import NAMES, Card, spell
from loba.errors import Json
from loba.melds import Meld
from loba.rules import MELD_SIZE, Kind

Part = str | dict[str, str]
Text = list[Part]
Block = Json
Fact = int | str | Text

SLOT = re.compile(r"\{(\w+)((?:\|[^|{}]*)*)\}|`([^`]+)`")


class Words:
    """One language's messages, by dotted key."""

    def __init__(self, messages: Mapping[str, str]) -> None:
        self.messages = messages
        self._digits = str.maketrans("0123456789", messages["language.digits"])

    def text(self, key: str, /, **facts: Fact) -> Text:
        return self.fill(self.messages[key], **facts)

    def fill(self, message: str, /, **facts: Fact) -> Text:
        parts: Text = []
        position = 0
        for slot in SLOT.finditer(message):
            parts.append(message[position : slot.start()])
            position = slot.end()
            name, forms, row = slot.groups()
            if row:
                parts.append({"cards": row})
            elif forms:
                choices = forms[1:].split("|")
                parts.append(choices[0] if facts[name] == 1 else choices[-1])
            else:
                fact = facts[name]
                parts += (
                    fact if isinstance(fact, list) else [self.number(fact) if isinstance(fact, int) else fact]
                )
        return _tidy([*parts, message[position:]])

    def plain(self, key: str, /, **facts: Fact) -> str:
        return flatten(self.text(key, **facts))

    def say(self, key: str, /, **facts: Fact) -> Block:
        return {"say": self.text(key, **facts)}

    def lead(self, key: str, /, **facts: Fact) -> Block:
        """The sentence that gives the verdict."""
        return {"say": self.text(key, **facts), "tone": "lead"}

    def note(self, key: str, /, **facts: Fact) -> Block:
        """An aside."""
        return {"say": self.text(key, **facts), "tone": "note"}

    def number(self, number: int) -> str:
        return str(number).translate(self._digits)

    def join(self, items: Sequence[str | Text], last: str = "and") -> Text:
        """A list in prose, with "and" or "or" before its last item."""
        parts: Text = []
        for index, item in enumerate(items):
            if index:
                parts.append(self.messages[f"language.{last if index == len(items) - 1 else 'comma'}"])
            parts += [item] if isinstance(item, str) else item
        return _tidy(parts)

    def either(self, cards: Iterable[Card]) -> Text:
        return self.join([chips([card]) for card in cards], "or")

    def rank(self, name: str) -> str:
        return self.messages[f"cards.rank.{name}"]

    def suit(self, letter: str) -> str:
        return self.messages[f"cards.suit.{letter}"]

    def card_name(self, name: str) -> str:
        """What a card is called aloud."""
        if name == "JK":
            return self.messages["cards.joker"]
        return self.plain("cards.name", rank=self.rank(name[:-1]), suit=self.suit(name[-1]))

    def rules_name(self, name: str) -> str:
        return self.messages[f"cards.rules.{name}"]

    def contract(self, kinds: Sequence[Kind]) -> Text:
        """Such as "two trios and an escalera"."""
        counts = {kind: kinds.count(kind) for kind in MELD_SIZE if kind in kinds}
        return self.join([self.text(f"cards.melds.{kind}.{count}") for kind, count in counts.items()])


def chips(cards: Iterable[Card]) -> Text:
    """Cards inside a sentence."""
    return [{"cards": spell(cards)}]


def typed(text: str) -> Text:
    return [{"typed": text}]


def flatten(text: Text) -> str:
    return "".join(part if isinstance(part, str) else next(iter(part.values())) for part in text)


def faces(
    cards: Meld | Sequence[Card], faults: Collection[int] = (), new: Collection[int] = ()
) -> list[Json]:
    """Faces for cards, marked by place. A meld's jokers show what they stand for."""
    stands_for = cards.stands_for() if isinstance(cards, Meld) else {}
    result: list[Json] = []
    for place, card in enumerate(cards.cards if isinstance(cards, Meld) else cards):
        face = {"card": NAMES[card]}
        if place in stands_for:
            face["as"] = stands_for[place]
        if place in faults or place in new:
            face["mark"] = "fault" if place in faults else "new"
        result.append(face)
    return result


def row(
    cards: Meld | Sequence[Card],
    label: Text | None = None,
    faults: Collection[int] = (),
    new: Collection[int] = (),
) -> Block:
    block: Block = {"row": faces(cards, faults, new)}
    return block | {"label": label} if label else block


def cite(*rules: str) -> list[Block]:
    return [{"rule": rule} for rule in dict.fromkeys(rules)]


def _tidy(parts: Text) -> Text:
    """Join neighbouring strings and drop empty ones."""
    tidy: Text = []
    for part in parts:
        if isinstance(part, str) and tidy and isinstance(tidy[-1], str):
            tidy[-1] += part
        elif part:
            tidy.append(part)
    return tidy
