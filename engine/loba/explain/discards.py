"""The answer to "which card goes?": a table of what each discard leaves, and its head in words."""

from collections.abc import Sequence
from typing import TypedDict

from loba.explain.explanation import Explanation
from loba.explain.words import Words
from loba.rules.cards import BY_NAME, NAMES, Card
from loba.rules.score import card_points
from loba.rules.variant import Variant
from loba.solver.contracts import missing
from loba.solver.discards import live_copies, rank_discards


class LiveOut(TypedDict):
    card: str
    copies: int  # that may still come


class DiscardRow(TypedDict):
    card: str
    missing: int
    live: int  # the sum of the outs' copies
    outs: list[LiveOut]
    points: int
    best: bool  # no other row beats it on any of the three figures, taken in that order


def discard_table(
    hand: Sequence[Card], round: int, variant: Variant, seen: Sequence[Card] = ()
) -> list[DiscardRow]:
    """A row for each distinct card of a hand that has drawn and is not down, the best first."""
    left, counts = live_copies(hand, seen), rank_discards(hand, round, variant, seen)
    figures = [(count.missing, count.live, card_points(count.card, variant)) for count in counts]
    return [
        {
            "card": NAMES[count.card],
            "missing": count.missing,
            "live": count.live,
            "outs": [{"card": NAMES[out], "copies": left[out]} for out in count.outs if left[out] > 0],
            "points": own[2],
            "best": own == figures[0],
        }
        for count, own in zip(counts, figures, strict=True)
    ]


def explain_discards(
    table: Sequence[DiscardRow], hand: Sequence[Card], round: int, variant: Variant, words: Words
) -> Explanation:
    plan = variant.plan(round)
    wanted = words.contract(plan.contract)
    best = words.either(BY_NAME[row["card"]] for row in table if row["best"])
    if missing(hand, round, variant):
        lead = words.text("checker.discards.throw", cards=best)
        body = [words.say("checker.discards.short", n=table[0]["missing"], wanted=wanted)]
    else:
        lead = words.text("solution.ready", round=round, wanted=wanted)
        body = [] if table[0]["missing"] else [words.say("checker.discards.spare", cards=best)]
    if len(hand) != plan.deal + 1:
        body.append(words.note("checker.discards.size", n=len(hand), usual=plan.deal + 1))
    return Explanation(lead, body, [plan.rule])
