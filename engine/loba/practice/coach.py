"""The coach. It sees only what the learner sees."""

from collections.abc import Collection

from loba.bots import advise
from loba.explain.blocks import Block, Text, chips, row
from loba.explain.explanation import Explanation
from loba.explain.words import Fact, Words
from loba.formats.moves import move_json
from loba.game import STOCK, Discard, Draw, LayDown, LayOff, Move, View
from loba.practice.card_lists import any_of
from loba.practice.discard_reasons import discard_reasons
from loba.practice.review import lesson_link
from loba.practice.shapes import TableReply
from loba.rules import rulebook
from loba.rules.cards import JOKER, NAMES, Card, copies
from loba.rules.contract import judge_contract
from loba.rules.meld_types import long_type
from loba.rules.placements import fits_any, placements
from loba.solver.contracts import missing, solve
from loba.solver.layoff_plans import shed


def standing(view: View, words: Words) -> Explanation:
    """How far the hand is from the contract, or from going out, and which cards would help."""
    if view.phase == "over":
        return Explanation(words.text("table.prompt.over"))
    return _towards_going_out(view, words) if view.is_down else _towards_the_contract(view, words)


def _towards_the_contract(view: View, words: Words) -> Explanation:
    solution = solve(view.hand, view.number, view.variant)
    has_drawn = view.turn == view.seat and view.phase != "draw"
    if solution.melds:
        lead = words.text("coach.ready.now" if has_drawn else "coach.ready.after_draw")
        return Explanation(lead, [*map(row, solution.melds)], [rulebook.LAYING_DOWN])
    blocks = [
        words.say("coach.outs", cards=_any_of(solution.outs, view, words)),
    ]
    if view.turn == view.seat and not has_drawn and view.discards[-1] in solution.outs:
        blocks.append(words.say("coach.on_offer", card=chips(view.discards[-1:])))
    for start in solution.starts:
        if start.cards:
            label = "coach.start.short" if start.lacks else "coach.start.whole"
            kind = words.text(f"cards.kind.{start.kind}")
            blocks.append(row(start.cards, words.text(label, kind=kind, n=start.lacks)))
    return Explanation(
        words.text("coach.short", n=solution.missing), blocks, [view.variant.plan(view.number).rule]
    )


def _any_of(cards: Collection[Card], view: View, words: Words) -> Text:
    return any_of(cards, [card for card in view.hand if view.hand.count(card) == copies(card)], words)


def _towards_going_out(view: View, words: Words) -> Explanation:
    holding_the_draw = view.turn == view.seat and view.phase != "draw"
    may_lay_off = holding_the_draw and view.phase == "drawn"
    if holding_the_draw and len(view.hand) == 1:
        return Explanation(
            words.text("coach.down.last_card"), rules=[view.variant.in_place_of(rulebook.LAST_CARD)]
        )
    plan = shed(view.hand, view.table, view.variant)
    laid = [move.card for move in plan.moves]
    if (
        not holding_the_draw
        and len(plan.kept) == 1
        and fits_any(plan.kept[0], plan.table_after(view.table), view.variant)
    ):
        laid += plan.kept  # the next draw will bring a card for the discard
    if may_lay_off and plan.goes_out:
        how = words.say("coach.down.now", cards=chips(laid))
        return Explanation(words.text("coach.down.can_go_out"), [how], [rulebook.GOING_OUT])
    when = "none" if not laid else "now" if may_lay_off else "later"
    blocks = [words.say(f"coach.down.{when}", cards=chips(laid))]
    if welcome := [card for card in range(len(NAMES)) if fits_any(card, view.table, view.variant)]:
        blocks.append(words.say("coach.down.welcome", cards=_any_of(welcome, view, words)))
    return Explanation(words.text("coach.down.left", n=len(view.hand)), blocks, [rulebook.LAYING_OFF])


def suggestion(view: View, words: Words) -> TableReply:
    """What the strong bot would do in the learner's place, and why."""
    if view.turn != view.seat or view.phase == "over":
        return {"blocks": Explanation(words.text("coach.wait")).blocks(), "move": None}
    move, why, facts = advise(view)
    said: dict[str, Fact] = dict(facts)
    if "card" in facts:
        said["card"] = [{"cards": facts["card"]}]
    if "colour" in facts:
        said["colour"] = words.colour(facts["colour"])
    if "suit" in facts:
        said["suit"] = words.suit(facts["suit"])
    gist = words.text(f"coach.why.{_exact_reason(move, why, view)}", **said)
    reasons: list[Block] = [{"say": gist}]
    if isinstance(move, Discard) and why != "goes_out":
        reasons = [*discard_reasons(move.card, None if why == "least_use_to_contract" else gist, view, words)]
    blocks = _proposal(move, view, words).then(*reasons).blocks()
    if why == "brings_contract_nearer":
        lacking = missing((*view.hand, view.discards[-1]), view.number, view.variant)
        blocks.append(words.say("coach.then.lacking" if lacking else "coach.then.ready", n=lacking))
    return {"blocks": blocks, "move": move_json(move), "lesson": lesson_link(why, words)}


def _exact_reason(move: Move, why: str, view: View) -> str:
    """For a long escalera the bot goes by the odds, which need not agree with the count of cards short."""
    kind = long_type(view.contract)
    if kind and move == Discard(JOKER):
        return "one_joker_only" if kind.jokers else "no_joker"
    if kind and why in ("brings_contract_nearer", "discard_is_no_help"):
        now, then = (
            missing(hand, view.number, view.variant) for hand in (view.hand, (*view.hand, view.discards[-1]))
        )
        if (then < now) != (why == "brings_contract_nearer"):
            return "helps_a_long_shot" if then < now else "helps_the_best_chance"
    return why


def _proposal(move: Move, view: View, words: Words) -> Explanation:
    match move:
        case Draw(source):
            key = "coach.would.stock" if source == STOCK else "coach.would.take"
            return Explanation(words.text(key, card=chips(view.discards[-1:])))
        case LayDown(melds):
            judged = judge_contract(melds, view.number, view.variant).melds
            return Explanation(words.text("coach.would.lay_down"), [row(one.readings[0]) for one in judged])
        case LayOff(card, index, result):
            ways = placements(view.table[index], card, view.variant)
            way = next(way for way in ways if result in (None, way.meld.cards))
            return Explanation(
                words.text("coach.would.lay_off", card=chips([card])), [row(way.meld, new=[way.at])]
            )
        case Discard(card):
            return Explanation(words.text("coach.would.discard", card=chips([card])))
