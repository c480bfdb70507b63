"""What a hand costs, in words and cards."""

from collections.abc import Sequence

from loba.explain.blocks import Block, CardRow, faces, typed
from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.formats.typed_cards.reading import HandCard
from loba.rules.cards import RANKS, Card, Cards
from loba.rules.score import card_points, hand_points
from loba.rules.variant import Variant


def priced_row(hand: Sequence[Card], variant: Variant, words: Words) -> CardRow:
    """The cards, each with its points."""
    points = (words.number(card_points(card, variant)) for card in hand)
    return {"row": [face | {"note": note} for face, note in zip(faces(hand), points, strict=True)]}


def explain_score(hand: Cards, variant: Variant, words: Words, *, add_up: bool = False) -> Explanation:
    body: list[Block] = [priced_row(hand, variant, words)]
    if add_up and len(hand) > 1:
        terms = " + ".join(words.number(card_points(card, variant)) for card in hand)
        body.append({"say": typed(f"{terms} = {words.number(hand_points(hand, variant))}")})
    return _total(hand, body, variant, words)


def explain_typed_score(hand: Sequence[HandCard], variant: Variant, words: Words) -> Explanation:
    """A picture needs a suit, so a hand that lacks one is added up in words."""
    cards = tuple(card.priced_as if card.card is None else card.card for card in hand)
    if all(card.card is not None for card in hand):
        return explain_score(cards, variant, words)
    terms = [
        words.text(
            "verdict.score.points_of",
            card=words.rank(RANKS[card.rank - 1]) if card.rank else words.card_name("JK"),
            n=card_points(card.priced_as, variant),
        )
        for card in hand
    ]
    return _total(cards, [words.say("verdict.score.by_rank", cards=words.join(terms))], variant, words)


def _total(hand: Cards, working: list[Block], variant: Variant, words: Words) -> Explanation:
    lead = words.text("verdict.score.total", n=hand_points(hand, variant))
    return Explanation(lead, [*working, words.say("verdict.score.lower")], [variant.points.rule])
