"""Why the coach would throw this very card: its place in the hand, the outs, and the next player."""

from collections.abc import Iterable, Iterator

from loba.bots.memory import next_seat, recall
from loba.bots.worth import are_neighbours
from loba.explain.blocks import Block, Text, chips
from loba.explain.words import Words
from loba.game import View
from loba.practice.card_lists import any_of
from loba.practice.narration import name_of
from loba.rules.cards import JOKER, RANKS, Card, naturals, rank_of, without
from loba.rules.meld_types import ESCALERA, TRIO, MeldType, long_type
from loba.rules.placements import fits_any
from loba.rules.score import card_points
from loba.solver.contracts import solve
from loba.solver.discards import live_copies, spare_discards
from loba.solver.solution import Solution


def discard_reasons(card: Card, gist: Text | None, view: View, words: Words) -> Iterator[Block]:
    """`gist` is the bot's own reason, where that says enough of the card itself."""
    if view.is_down:
        yield {"say": gist or []}
    else:
        left = solve(without(view.hand, [card]), view.number, view.variant)
        yield {"say": gist or [*_place_in_hand(card, left, view, words), *_price(card, view, words)]}
        yield _outs(left, view, words)
    yield _next_player(card, view, words)


def _akin(card: Card, others: Iterable[Card], view: View) -> list[Card]:
    """Those of the others that could share a meld of this contract with the card, and lie near it."""

    def go_together(other: Card) -> bool:
        if kind := long_type(view.contract):
            return kind.group_of(card) == kind.group_of(other) and rank_of(card) != rank_of(other)
        if TRIO in view.contract and rank_of(card) == rank_of(other):
            return True
        return ESCALERA in view.contract and are_neighbours(card, other, view.variant.runs)

    return [] if card == JOKER else sorted(filter(go_together, set(naturals(others))))


def _place_in_hand(card: Card, left: Solution, view: View, words: Words) -> Text:
    if card == JOKER:
        return words.text("coach.why.least_use_to_contract", points=card_points(card, view.variant))
    if TRIO not in view.contract and card in left.hand:
        return words.text("coach.spare.twin")
    company = _akin(card, left.hand, view)
    if not company:
        wanted = "both" if len(set(view.contract)) > 1 else view.contract[0].name
        return words.text(f"coach.spare.alone.{wanted}", rank=words.rank(RANKS[rank_of(card) - 1]))
    for start in left.starts:
        if not start.lacks and set(company) <= set(start.cards):
            return words.text("coach.spare.surplus", cards=chips(start.cards))
    best = [chips(start.cards) for start in left.starts if start.cards]
    return words.text("coach.spare.weaker", cards=chips(company), best=words.join(best))


def _price(card: Card, view: View, words: Words) -> Text:
    points = card_points(card, view.variant)
    spare = spare_discards(view.hand, view.number, view.variant, live_copies(view.hand))
    others = [card_points(other.card, view.variant) for other in spare if other.card != card]
    if not others or points < max(others):
        return []
    return [" ", *words.text(f"coach.price.{'urgent' if any(view.down) else 'dearest'}", n=points)]


def _outs(left: Solution, view: View, words: Words) -> Block:
    to_come = live_copies(view.hand, view.seen())
    live = [card for card in left.outs if to_come[card]]
    if not live:
        return words.say("coach.left.none", n=left.missing)
    gone = [card for card, count in enumerate(to_come) if not count]
    count = sum(to_come[card] for card in live)
    return words.say("coach.left.outs", n=left.missing, live=count, cards=any_of(live, gone, words))


def _serve_alike(card: Card, other: Card, kind: MeldType) -> bool:
    """Whether two cards would fill one place of a long escalera."""
    return card != JOKER and (rank_of(card), kind.group_of(card)) == (rank_of(other), kind.group_of(other))


def _next_player(card: Card, view: View, words: Words) -> Block:
    seat, memory = next_seat(view), recall(view)
    # Anyone takes a joker, so that tells nothing of what they collect.
    name, taken = name_of(seat, view.seat, words), tuple(naturals(memory.taken[seat]))
    if view.down[seat]:
        return words.say(
            f"coach.next.{'fits' if fits_any(card, view.table, view.variant) else 'safe'}", name=name
        )
    if card in memory.passed_by_next:
        return words.say("coach.next.passed", name=name, cards=chips([card]))
    if kind := long_type(view.contract):
        if held := [one for one in taken if _serve_alike(card, one, kind)]:
            return words.say("coach.next.has_the_rank", name=name, cards=chips(held))
        if len(kind.suits) == 1:
            taken = ()  # Where any suit will do, one rank says nothing of another.
    if akin := _akin(card, taken, view):
        return words.say("coach.next.risk", name=name, cards=chips(akin))
    if taken and card != JOKER:
        return words.say("coach.next.unlike", name=name, cards=chips(taken))
    return words.say("coach.next.unknown", name=name)
