"""One of the learner's discards before going down, beside all the others that they could have made."""

from typing import TypedDict

from loba.bots.memory import next_seat, recall
from loba.explain.blocks import Text, chips
from loba.explain.discards import DiscardRow, discard_table
from loba.explain.words import Words
from loba.game import Discard, Round, View, view_of
from loba.practice.narration import name_of
from loba.practice.review import find_fault
from loba.practice.review.throws import seen_want
from loba.rules.cards import BY_NAME, JOKER, NAMES, Card, naturals
from loba.solver.contracts import missing


class WeighedDiscard(TypedDict):
    rows: list[DiscardRow]
    chosen: str
    better: str | None  # the card that the review would throw instead
    verdict: Text  # how the choice stands by the count
    next_player: str
    signs: Text  # what that player had been seen to want
    wanted: list[str]  # the cards of the hand that those signs point to


def is_weighed(after: Round, viewer: int) -> bool:
    """Whether the latest move was such a discard."""
    if not after.history or after.down[viewer]:
        return False
    return (after.history[-1].seat, after.history[-1].do) == (viewer, "discard")


def weigh(before: Round, after: Round, words: Words) -> WeighedDiscard:
    """From what the player could see then, and so with the same figures as the review."""
    view, card = view_of(before), after.discards[-1]
    rows, memory = discard_table(view.hand, view.number, view.variant, view.seen()), recall(view)
    wanted = [one for one in sorted(set(view.hand)) if seen_want(one, view, memory)]
    name = name_of(next_seat(view), view.seat, words)
    finding = find_fault(before, Discard(card))
    better = finding.better[0] if finding else None
    return {
        "rows": rows,
        "chosen": NAMES[card],
        "better": NAMES[better.card] if isinstance(better, Discard) else None,
        "verdict": _verdict(rows, card, view, words),
        "next_player": name,
        "signs": _signs(name, wanted, view, words),
        "wanted": [NAMES[one] for one in wanted],
    }


def _verdict(rows: list[DiscardRow], card: Card, view: View, words: Words) -> Text:
    if not missing(view.hand, view.number, view.variant):
        return words.text("steps.count.ready")
    head, own = rows[0], next(row for row in rows if row["card"] == NAMES[card])
    best = [BY_NAME[row["card"]] for row in rows if row["best"]]
    if own["best"]:
        case = "best" if len(best) == 1 else "tied"
    elif head["missing"] < own["missing"]:
        case = "nearer"
    else:
        case = "outs" if head["live"] > own["live"] else "points"
    return words.text(f"steps.count.{case}", card=chips([card]), best=words.either(best))


def _signs(name: str, wanted: list[Card], view: View, words: Words) -> Text:
    # Anyone takes a joker, so that tells nothing of what they collect.
    seat, suited = next_seat(view), naturals(wanted)
    if view.down[seat]:
        case = "fits" if wanted else "no_fit"
        return words.text(f"steps.next.{case}", name=name, cards=chips(wanted))
    taken = naturals(view.known_cards(seat))
    case = "wants" if suited else "took" if taken else "no_sign"
    said = words.text(f"steps.next.{case}", name=name, taken=chips(taken), cards=words.either(suited))
    return [*said, " ", *words.text("steps.next.joker")] if JOKER in wanted else said
