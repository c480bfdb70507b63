"""What an explanation is made of.

*Blocks* are plain JSON that the templates, the browser and the terminal each draw:

    {"say": text, "tone": tone}               a paragraph; the optional tone is "lead", "note" or "house"
    {"row": [face, …], "label": text}         a row of pictured cards; the label is optional
    {"rule": id}                              a link to a rule and its lesson

A *text* is a list of parts: a string; `{"cards": "4D 5D"}`, drawn left to right as a whole; or
`{"typed": "…"}`, something that a person typed, kept apart from the sentence around it.
A *face* is `{"card": "JK"}` with, optionally, `"as"` (the card or rank that a joker stands for),
`"mark"` ("fault", "new" or "right") and `"note"` (a caption, such as its points).
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NotRequired, TypedDict, final

from loba.rules.cards import NAMES, Card, spell
from loba.rules.meld import Meld


@final
class Chips(TypedDict):
    cards: str


@final
class Typed(TypedDict):
    typed: str


Part = str | Chips | Typed
Text = list[Part]
Face = TypedDict(
    "Face",
    {
        "card": str,
        "as": NotRequired[str],
        "mark": NotRequired[Literal["fault", "new", "right"]],
        "note": NotRequired[str],
    },
)


@final
class Paragraph(TypedDict):
    say: Text
    tone: NotRequired[str]


@final
class CardRow(TypedDict):
    row: list[Face]
    label: NotRequired[Text]


@final
class RuleLink(TypedDict):
    rule: str


Block = Paragraph | CardRow | RuleLink


def chips(cards: Iterable[Card]) -> Text:
    """Cards inside a sentence."""
    return [{"cards": spell(cards)}]


def typed(text: str) -> Text:
    return [{"typed": text}]


def flatten(text: Text) -> str:
    return "".join(part if isinstance(part, str) else str(*part.values()) for part in text)


def faces(
    cards: Meld | Sequence[Card], faults: Collection[int] = (), new: Collection[int] = ()
) -> list[Face]:
    """Faces for cards, marked by place. A meld's jokers show what they stand for."""
    stands_for = cards.stands_for() if isinstance(cards, Meld) else {}
    result: list[Face] = []
    for place, card in enumerate(cards.cards if isinstance(cards, Meld) else cards):
        face: Face = {"card": NAMES[card]}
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
) -> CardRow:
    shown = faces(cards, faults, new)
    return {"row": shown, "label": label} if label else {"row": shown}
