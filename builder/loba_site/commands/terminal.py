"""Draws the engine's blocks as lines for a terminal."""

from collections.abc import Iterable, Iterator

from loba.explain.blocks import Block, Face, Text
from loba.explain.words import Words
from loba.rules.rulebook import RULINGS

_SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")


def lines(blocks: Iterable[Block], words: Words) -> Iterator[str]:
    for block in blocks:
        if "say" in block:
            yield _text(block["say"], words)
        elif "row" in block:
            label = f"{_text(block['label'], words)}: " if "label" in block else ""
            yield f"  {label}{_isolate(' '.join(map(_face, block['row'])), words)}"
        elif block["rule"] in RULINGS:
            yield words.plain("cards.ruling")


def _text(text: Text, words: Words) -> str:
    return "".join(
        part
        if isinstance(part, str)
        else _isolate(
            part["cards"].translate(_SYMBOLS) if "cards" in part else _printable(part["typed"]), words
        )
        for part in text
    )


def _printable(typed: str) -> str:
    """What was typed must not steer the terminal."""
    return "".join(char if char.isprintable() or char == "\u200c" else ascii(char)[1:-1] for char in typed)


def _face(face: Face) -> str:
    name: str = face["card"] + (f"={face['as']}" if "as" in face else "")
    name = name.translate(_SYMBOLS)
    return f"[{name}]" if face.get("mark") == "fault" else name


def _isolate(row: str, words: Words) -> str:
    """In right-to-left text a row of cards is scrambled unless all of it is marked left-to-right."""
    return f"\u2066{row}\u2069" if words.messages["language.direction"] == "rtl" else row
