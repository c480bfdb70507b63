"""The verdict on a meld, in words and cards."""

from collections.abc import Sequence

from loba.explain.blocks import Block, chips, faces, row
from loba.explain.explanation import Explanation
from loba.explain.reasons import marked, tell_as_named
from loba.explain.words import Words
from loba.rules.cards import ACE, COLOURS, RANKS, SUITS, naturals, rank_of, unspell
from loba.rules.joker_notes import as_named
from loba.rules.meld import Meld
from loba.rules.meld_verdict import MeldVerdict


def explain_meld(verdict: MeldVerdict, words: Words) -> Explanation:
    if not verdict.legal:
        return _refusal(verdict, marked(verdict.reasons[0]), words)
    first, *others = verdict.readings
    body = [row(first), _why_legal(verdict, words), *_jokers(first, words)]
    body += [row(other, words.text("verdict.meld.other_reading")) for other in others]
    if others and verdict.stage == "opening":
        moving = "ace" if verdict.kind.is_long and ACE in map(rank_of, naturals(first.cards)) else "joker"
        body.append(words.note(f"verdict.meld.choose_reading.{moving}"))
    return Explanation(
        words.text(f"verdict.meld.legal.{verdict.kind}"), body, [verdict.rule, *verdict.rulings]
    )


def _refusal(verdict: MeldVerdict, faults: Sequence[int], words: Words) -> Explanation:
    shown = faces(verdict.cards, faults)
    for place, note in verdict.notes.items():
        shown[place]["as"] = note
    picture: list[Block] = [{"row": shown}] if shown else []
    return Explanation(
        words.text(f"verdict.meld.illegal.{verdict.stage}"),
        picture + tell_as_named(verdict.reasons, as_named(verdict.cards, verdict.notes), words),
        [verdict.rule, *verdict.rulings],
    )


def explain_completion(verdict: MeldVerdict, words: Words) -> Explanation:
    """The verdict on given cards and, last, one that the learner chose. Only that one takes the blame."""
    if verdict.legal:
        return explain_meld(verdict, words)
    reasons = [
        one._replace(cards=verdict.cards[-1:]) if one.code == "gap" else one for one in verdict.reasons
    ]
    return _refusal(verdict._replace(reasons=tuple(reasons)), [len(verdict.cards) - 1], words)


def _why_legal(verdict: MeldVerdict, words: Words) -> Block:
    meld = verdict.readings[0]
    count = len(meld.cards)
    rank, suit = words.rank(RANKS[meld.rank - 1]), words.suit(SUITS[meld.suit])
    colour = words.colour(COLOURS[meld.suit])
    grown = "_grown" if count > meld.kind.size else ""
    return words.say(f"verdict.meld.because.{meld.kind}{grown}", n=count, rank=rank, suit=suit, colour=colour)


def _jokers(meld: Meld, words: Words) -> list[Block]:
    names = list(meld.stands_for().values())
    if not names:
        return []
    if not meld.kind.keeps_to_a_suit:
        return [words.say("verdict.joker.rank", n=len(names), rank=words.rank(names[0]))]
    return [
        words.say("verdict.joker.card", n=len(names), cards=words.join([chips(unspell(n)) for n in names]))
    ]
