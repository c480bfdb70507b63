"""The coach. It sees only what the learner sees."""

from collections.abc import Collection
from itertools import groupby

from loba.bots import advise
from loba.cards import (
    ACE,
    JOKER,
    KING,
    NAMES,
    RANKS,
    SUITS,
    Card,
    card_of,
    copies,
    naturals,
    rank_of,
    suit_of,
)
from loba.contracts import contract_rule
from loba.errors import Json
from loba.game import STOCK, Discard, Draw, LayDown, LayOff, Move, View
from loba.game.moves import move_json
from loba.layoffs import placements
from loba.meld_verdicts import lying_meld
from loba.shedding import Shedding, shed
from loba.solver import missing, solve
from loba.wording import Block, Fact, Text, Words, chips, cite, row


def standing(view: View, words: Words) -> list[Block]:
    """How far the hand is from the contract, or from going out, and which cards would help."""
    if view.phase == "over":
        return [words.lead("table.prompt.over")]
    return _towards_going_out(view, words) if view.is_down else _towards_the_contract(view, words)


def _towards_the_contract(view: View, words: Words) -> list[Block]:
    solution = solve(view.hand, view.number, view.rules)
    has_drawn = view.turn == view.seat and view.phase != "draw"
    if solution.melds:
        lead = words.lead("coach.ready.now" if has_drawn else "coach.ready.after_draw")
        return [lead, *map(row, solution.melds), *cite("laying-down")]
    blocks = [
        words.lead("coach.short", n=solution.missing),
        words.say("coach.outs", cards=_any_of(solution.outs, view, words)),
    ]
    if view.turn == view.seat and not has_drawn and view.discards[-1] in solution.outs:
        blocks.append(words.say("coach.on_offer", card=chips(view.discards[-1:])))
    for start in solution.starts:
        if start.cards:
            label = "coach.start.short" if start.lacks else "coach.start.whole"
            kind = words.text(f"cards.kind.{start.kind}")
            blocks.append(row(start.cards, words.text(label, kind=kind, n=start.lacks)))
    return blocks + cite(contract_rule(view.contract))


def _any_of(cards: Collection[Card], view: View, words: Words) -> Text:
    """Such as "any six, 7S 9S or JK". A rank is named if every suit of it that can come is here."""
    whole = [
        rank
        for rank in range(ACE, KING + 1)
        if all(
            card in cards or view.hand.count(card) == copies(card)
            for card in (card_of(rank, suit) for suit in range(len(SUITS)))
        )
        and any(rank_of(card) == rank for card in naturals(cards))
    ]
    items = [words.text("coach.any", rank=words.rank(RANKS[rank - 1])) for rank in whole]
    others = sorted(card for card in cards if card == JOKER or rank_of(card) not in whole)
    items += [chips(of_a_suit) for _, of_a_suit in groupby(others, key=suit_of)]
    return words.join(items, "or")


def _fits(card: Card, view: View) -> bool:
    return any(placements(meld, card, view.rules) for meld in view.table)


def _towards_going_out(view: View, words: Words) -> list[Block]:
    holding_the_draw = view.turn == view.seat and view.phase != "draw"
    may_lay_off = holding_the_draw and view.phase == "drawn"
    if holding_the_draw and len(view.hand) == 1:
        return [words.lead("coach.down.last_card"), *cite("last-card")]
    plan = shed(view.hand, view.table, view.rules)
    laid = [move.card for move in plan.moves]
    if not holding_the_draw and plan.goes_out and _fits_after(plan, view):
        laid += plan.kept  # the next draw will bring a card for the discard
    if may_lay_off and plan.goes_out:
        return [
            words.lead("coach.down.can_go_out"),
            words.say("coach.down.now", cards=chips(laid)),
            *cite("going-out"),
        ]
    blocks = [words.lead("coach.down.left", n=len(view.hand))]
    when = "none" if not laid else "now" if may_lay_off else "later"
    blocks.append(words.say(f"coach.down.{when}", cards=chips(laid)))
    if welcome := [card for card in range(len(NAMES)) if _fits(card, view)]:
        blocks.append(words.say("coach.down.welcome", cards=_any_of(welcome, view, words)))
    return blocks + cite("laying-off")


def _fits_after(plan: Shedding, view: View) -> bool:
    """Whether the card that the plan keeps would go on the table as the plan leaves it."""
    table = dict(enumerate(view.table)) | {move.meld: move.result for move in plan.moves}
    return _fits(plan.kept[0], view._replace(table=tuple(table.values())))


def suggestion(view: View, words: Words) -> Json:
    """What the strong bot would do in the learner's place, and why."""
    if view.turn != view.seat or view.phase == "over":
        return {"blocks": [words.lead("coach.wait")], "move": None}
    move, why, facts = advise(view)
    said: dict[str, Fact] = dict(facts)
    if "card" in facts:
        said["card"] = [{"cards": facts["card"]}]
    if "suit" in facts:
        said["suit"] = words.suit(facts["suit"])
    blocks = [*_proposal(move, view, words), words.say(f"coach.why.{why}", **said)]
    if why == "brings_contract_nearer":
        lacking = missing((*view.hand, view.discards[-1]), view.number, view.rules)
        blocks.append(words.say("coach.then.lacking" if lacking else "coach.then.ready", n=lacking))
    return {"blocks": blocks, "move": move_json(move)}


def _proposal(move: Move, view: View, words: Words) -> list[Block]:
    match move:
        case Draw(source):
            key = "coach.would.stock" if source == STOCK else "coach.would.take"
            return [words.lead(key, card=chips(view.discards[-1:]))]
        case LayDown(melds):
            return [words.lead("coach.would.lay_down"), *(row(lying_meld(cards)) for cards in melds)]
        case LayOff(card, index, result):
            ways = placements(view.table[index], card, view.rules)
            way = next(way for way in ways if result in (None, way.meld.cards))
            return [words.lead("coach.would.lay_off", card=chips([card])), row(way.meld, new=[way.at])]
        case Discard(card):
            return [words.lead("coach.would.discard", card=chips([card]))]
