"""Hints that several kinds of question share."""

from collections.abc import Iterable

from loba.explain.blocks import Block, chips, row
from loba.explain.words import Words
from loba.rules.cards import JOKER, Card
from loba.rules.meld import Meld
from loba.rules.meld_types import TRIO
from loba.rules.rulebook import Rule


def think_of(rule: Rule, words: Words) -> list[Block]:
    """A first hint: the rule, with no word on whether these cards keep it."""
    return [words.say(f"quiz.think.{rule}")]


def look_at(cards: Iterable[Card], words: Words) -> list[Block]:
    return [words.say("quiz.hint.look", cards=chips(cards))]


def where_to_look(meld: Meld, words: Words) -> list[Block]:
    if meld.kind == TRIO:
        return [words.say("quiz.hint.trio_rank")]
    if JOKER in meld.cards:
        return [words.say("quiz.hint.joker_is"), row(meld)]
    return [words.say("quiz.hint.ends", low=chips(meld.cards[:1]), high=chips(meld.cards[-1:]))]
