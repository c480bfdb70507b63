"""Who did what, in words."""

from collections.abc import Sequence
from itertools import groupby

from loba.explain.blocks import Text, chips
from loba.explain.words import Words
from loba.game import Event

Turn = list[Event]

# The opponents, in the order of their seats. Each has a name under `table.name`, and a portrait.
ANIMALS = ("wolf", "fox", "bear", "llama")


def animal_of(seat: int, viewer: int) -> str | None:
    return None if seat == viewer else ANIMALS[seat - (seat > viewer)]


def name_of(seat: int, viewer: int, words: Words) -> str:
    return words.plain(f"table.name.{animal_of(seat, viewer) or 'you'}")


def person(seat: int, viewer: int) -> str:
    """Which form of a sentence speaks of this seat."""
    return "you" if seat == viewer else "bot"


def turns(history: Sequence[Event]) -> list[Turn]:
    return [list(events) for _, events in groupby(history, key=lambda event: event.seat)]


def deeds(turn: Turn, viewer: int, words: Words, briefly: bool = False) -> list[Text]:
    """A short phrase for each step of a turn. Its lay-offs are one step."""
    did = f"table.did.{'briefly' if briefly else person(turn[0].seat, viewer)}"
    phrases = []
    for action, group in groupby(turn, key=lambda event: event.do):
        events = list(group)
        cards = chips(event.card for event in events if event.card is not None)
        phrases.append(
            words.text(
                f"{did}.draw_{events[0].source}" if action == "draw" else f"{did}.{action}", cards=cards
            )
        )
    return phrases


def told(turn: Turn, viewer: int, words: Words) -> Text:
    """A whole turn in a sentence."""
    key = "table.turn.reshuffled" if turn[0].reshuffled else "table.turn.plain"
    return words.text(
        key, name=name_of(turn[0].seat, viewer, words), deeds=words.join(deeds(turn, viewer, words))
    )
