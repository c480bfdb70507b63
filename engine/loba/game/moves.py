"""What a player may try, and what the others see of it."""

from typing import Literal, NamedTuple

from loba.cards import NAMES, Card, Cards, spell
from loba.errors import Json
from loba.fields import Fields
from loba.melds import Meld

Source = Literal["stock", "discard"]
STOCK: Source = "stock"
DISCARD: Source = "discard"
SOURCES = (STOCK, DISCARD)

Action = Literal["draw", "lay_down", "lay_off", "discard"]
ACTIONS: tuple[Action, ...] = ("draw", "lay_down", "lay_off", "discard")


class Draw(NamedTuple):
    source: Source


class LayDown(NamedTuple):
    melds: tuple[Cards, ...]  # an escalera given in order keeps its joker where it is


class LayOff(NamedTuple):
    card: Card
    meld: int  # its index on the table
    result: Cards | None = None  # the meld afterwards, low to high; None takes the first way that fits


class Discard(NamedTuple):
    card: Card


Move = Draw | LayDown | LayOff | Discard


class Event(NamedTuple):
    """A move as everyone at the table saw it."""

    seat: int
    do: Action
    card: Card | None = None  # None for a lay-down, and for a card from the stock, which stays hidden
    source: Source | None = None
    melds: tuple[Meld, ...] = ()  # those laid down, or the one that a lay-off made
    meld: int | None = None  # where a card was laid off
    reshuffled: bool = False  # the discards became the stock just before this draw

    def as_json(self) -> Json:
        entry: Json = {"seat": self.seat, "do": self.do}
        if self.source:
            entry["from"] = self.source
        if self.card is not None:
            entry["card"] = NAMES[self.card]
        if self.do == "lay_down":
            entry["melds"] = [str(meld) for meld in self.melds]
        elif self.do == "lay_off":
            entry |= {"meld": self.meld, "result": str(self.melds[0])}
        return entry


def read_move(fields: Fields) -> Move:
    """A move from outside, spelt as in the record of a round."""
    match fields.one_of("do", ACTIONS):
        case "draw":
            return Draw(fields.one_of("from", SOURCES))
        case "lay_down":
            return LayDown(tuple(fields.rows("melds")))
        case "lay_off":
            result = fields.cards("result") if "result" in fields else None
            return LayOff(fields.card("card"), fields.get("meld", int), result)
        case "discard":
            return Discard(fields.card("card"))


def move_json(move: Move) -> Json:
    """The inverse of `read_move`."""
    match move:
        case Draw(source):
            return {"do": "draw", "from": source}
        case LayDown(melds):
            return {"do": "lay_down", "melds": [spell(cards) for cards in melds]}
        case LayOff(card, meld, result):
            entry: Json = {"do": "lay_off", "card": NAMES[card], "meld": meld}
            return entry if result is None else entry | {"result": spell(result)}
        case Discard(card):
            return {"do": "discard", "card": NAMES[card]}
