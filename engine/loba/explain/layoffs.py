"""The verdict on a lay-off, in words and cards."""

from loba.explain.blocks import Block, Text, chips, faces, row
from loba.explain.explanation import Explanation
from loba.explain.reasons import tell_as_named
from loba.explain.words import Fact, Words
from loba.rules.cards import JOKER, unspell
from loba.rules.joker_notes import named_card
from loba.rules.layoff import LayoffVerdict
from loba.rules.placements import Placement


def explain_layoff(verdict: LayoffVerdict, words: Words) -> Explanation:
    named = named_card(verdict.note, verdict.meld.suit) if verdict.note else verdict.card
    body = [] if verdict.legal else [_refused_card(verdict), *tell_as_named(verdict.reasons, (named,), words)]
    for index, way in enumerate(verdict.placements):
        body.append(row(way.meld, words.text("verdict.layoff.or") if index else None, new=[way.at]))
        body.append({"say": how_it_fits(way, words)})
    lead = words.text(f"verdict.layoff.{'legal' if verdict.legal else 'illegal'}", card=chips([verdict.card]))
    return Explanation(lead, body, [verdict.rule, *verdict.rulings])


def how_it_fits(placement: Placement, words: Words) -> Text:
    meld, at, how, end = placement
    card = meld.cards[at]
    facts: dict[str, Fact] = {"card": chips([card])}
    grown_at = 0 if end == "low" else len(meld.cards) - 1
    if end and meld.cards[grown_at] == JOKER:
        facts["stands_for"] = chips(unspell(meld.stands_for()[grown_at]))
    case = f"swap_{end}" if how == "swap" else f"joker_{how}" if card == JOKER else how
    return words.text(f"verdict.layoff.how.{case}", **facts)


def _refused_card(verdict: LayoffVerdict) -> Block:
    """The meld, with the card crossed out beside the end that it was meant for."""
    crossed = faces([verdict.card], faults=[0])
    if verdict.note:
        crossed[0]["as"] = verdict.note
    return {
        "row": crossed + faces(verdict.meld) if verdict.aimed_at == "low" else faces(verdict.meld) + crossed
    }
