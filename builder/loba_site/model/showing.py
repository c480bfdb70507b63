"""The cards that stand for a page, in its link's picture and in its description. None tells an answer."""

from loba.explain.blocks import flatten
from loba.explain.words import Words
from loba_site.model.content import Content
from loba_site.model.puzzles import Puzzle

# Each line's groups of cards.
Lines = tuple[tuple[str, ...], ...]

USUAL: Lines = (("10H JH QH KH JK",),)
_OF_SECTION: dict[str, Lines] = {
    "rules": (("7H 7S 7C", "3D 4D 5D 6D"),),
    "jokers": (("6H 7H JK 9H",),),
    "test": (("QS KS AS 2S",),),
    "check": (("7H JK JK",),),
    "puzzles": (("9S 10S JS JK", "7S"),),
    "themes": (("AC 2C 3C 4C", "QH QS JK"),),
    "learn": (("AH 2H 3H 4H",),),
    "play": (("back", "8C"), ("4S 4H 4D 6C 7C 9D 10H JS QD KD JK",)),
    "score": (("5C JD KS AH JK",),),
    "house-rules": (("QH KH AH 2H",),),
    "teach": (("7H 7S 7C",), ("4D 5D 6D 7D",)),
    "aid": (("KD KC KS",), ("5C 6C JK 8C",)),
    "guides": (("back back", "AS KH"),),
}
ASKING = ("puzzles", "test", "check", "jokers")
_SIGNS = str.maketrans("SHDC", "♠♥♦♣")


def cards_by_page(content: Content) -> dict[str, Lines]:
    """By the start of an address, from a language's home."""
    return (
        {f"{section}/": lines for section, lines in _OF_SECTION.items()}
        | {f"learn/{each.slug}/": ((each.emblem,),) for each in content.course.lessons if each.emblem}
        | {f"puzzles/{slug}/": _cards_of(puzzle) for slug, puzzle in content.puzzles.items()}
    )


def _cards_of(puzzle: Puzzle) -> Lines:
    position = puzzle.exercise.question.position

    def groups(*fields: str) -> tuple[str, ...]:
        values = (position.get(name) for name in fields)
        rows = (value if isinstance(value, list) else [value] for value in values)
        return tuple(
            line for row in rows for text in row if isinstance(text, str) for line in text.splitlines()
        )

    table, own = groups("cards", "melds", "table", "meld", "upcard"), groups("hand") or groups("card")
    return tuple(filter(None, [table[:3], table[3:], own]))


def asked(puzzle: Puzzle, words: Words) -> str:
    """Its question and its cards, as plain text."""

    def written(cards: str) -> str:
        names = " ".join("🃏" if name == "JK" else name.translate(_SIGNS) for name in cards.split())
        return f"\u2066{names}\u2069"

    prompt = puzzle.exercise.question.view(words)["prompt"]
    question = flatten(
        [written(part["cards"]) if isinstance(part, dict) and "cards" in part else part for part in prompt]
    )
    cards = " | ".join(written(group) for line in _cards_of(puzzle) for group in line)
    return words.plain("search.puzzle", question=question, cards=cards)
