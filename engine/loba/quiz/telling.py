"""Pieces of explanation that several kinds of question share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from loba.cards import Card
from loba.melds import Meld
from loba.wording import Block, Words, chips, row


def links_last(blocks: Iterable[Block]) -> list[Block]:
    """Join explanations: each link to a rule comes once, at the end."""
    listed = list(blocks)
    rules = dict.fromkeys(block["rule"] for block in listed if "rule" in block)
    return [*without_links(listed), *({"rule": rule} for rule in rules)]


def without_links(blocks: Iterable[Block]) -> list[Block]:
    return [block for block in blocks if "rule" not in block]


def think_of(rule: str, words: Words) -> list[Block]:
    """A first hint: the rule, with no word on whether these cards keep it."""
    return [words.say(f"quiz.think.{rule}")]


def look_at(cards: Iterable[Card], words: Words) -> list[Block]:
    return [words.say("quiz.hint.look", cards=chips(cards))]


def tell_change(cards: Sequence[Card], melds: Sequence[Meld], words: Words) -> list[Block]:
    """How `cards` become these legal melds, in words and in pictures."""
    before, after = Counter(cards), Counter(card for meld in melds for card in meld.cards)
    removed, added = before - after, after - before
    case = "replace" if removed and added else "remove" if removed else "add" if added else "regroup"
    told = words.say(f"quiz.change.{case}", out=chips(removed.elements()), into=chips(added.elements()))
    pictures = []
    for meld in melds:
        new = []
        for place, card in reversed(list(enumerate(meld.cards))):
            if added[card]:
                added[card] -= 1
                new.append(place)
        pictures.append(row(meld, new=new))
    return [told, *pictures]
