"""Moves as JSON, spelt as in the record of a round."""

from typing import NotRequired, TypedDict

from loba.formats.fields import Fields
from loba.game import Discard, Draw, Event, LayDown, LayOff, Move
from loba.game.moves import ACTIONS, SOURCES, Action, Source
from loba.rules.cards import NAMES, spell
from loba.rules.errors import Json

TableMove = TypedDict(
    "TableMove",
    {
        "do": Action,
        "from": NotRequired[Source],
        "card": NotRequired[str],
        "meld": NotRequired[int],
        "result": NotRequired[str],
        "melds": NotRequired[list[str]],
    },
)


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


def move_json(move: Move) -> TableMove:
    """The inverse of `read_move`."""
    match move:
        case Draw(source):
            return {"do": "draw", "from": source}
        case LayDown(melds):
            return {"do": "lay_down", "melds": [spell(cards) for cards in melds]}
        case LayOff(card, meld, result):
            entry: TableMove = {"do": "lay_off", "card": NAMES[card], "meld": meld}
            return entry if result is None else {**entry, "result": spell(result)}
        case Discard(card):
            return {"do": "discard", "card": NAMES[card]}


def event_json(event: Event) -> Json:
    entry: Json = {"seat": event.seat, "do": event.do}
    if event.source:
        entry["from"] = event.source
    if event.card is not None:
        entry["card"] = NAMES[event.card]
    if event.do == "lay_down":
        entry["melds"] = [str(meld) for meld in event.melds]
    elif event.do == "lay_off":
        entry |= {"meld": event.meld, "result": str(event.melds[0])}
    return entry
