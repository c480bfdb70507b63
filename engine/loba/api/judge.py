"""The public requests: JSON-shaped in, JSON-shaped out."""

from collections.abc import Callable

from loba.formats.fields import Fields
from loba.rules.cards import Cards, spell
from loba.rules.contract import judge_contract
from loba.rules.errors import CannotJudge, Json
from loba.rules.layoff import judge_layoff
from loba.rules.meld import typed_places
from loba.rules.meld_verdict import STAGES, judge_meld, lying_meld
from loba.rules.reasons import require_possible, require_possible_hand, surplus_copies
from loba.rules.score import card_points, hand_points
from loba.rules.variant import Variant
from loba.solver.contracts import solve
from loba.solver.layoff_plans import MOST_IN_HAND, MOST_MELDS, shed


def judge(request: Json) -> Json:
    """Answer one request, as docs/interface.md describes. Bad input gives `{"error": …}`; it never raises."""
    try:
        fields = Fields(request)
        answer, own_fields = _ASKS[fields.one_of("ask", _ASKS)]
        fields.allow_only("ask", "rules", "options", *own_fields)
        return answer(fields, fields.variant())
    except CannotJudge as error:
        return {"error": error.as_json()}


def _parse(fields: Fields, variant: Variant) -> Json:
    return {"cards": spell(fields.cards("cards"))}


def _meld(fields: Fields, variant: Variant) -> Json:
    cards, notes = fields.noted("cards")
    return judge_meld(cards, variant, fields.one_of("stage", STAGES, "opening"), notes).as_json()


def _contract(fields: Fields, variant: Variant) -> Json:
    rows = fields.noted_rows("melds")
    melds, notes = [cards for cards, _ in rows], [notes for _, notes in rows]
    return judge_contract(melds, fields.get("round", int), variant, notes).as_json()


def _layoff(fields: Fields, variant: Variant) -> Json:
    (typed, notes), (card, note) = fields.noted("meld"), fields.noted_card("card")
    if impossible := surplus_copies(typed):
        return {"legal": False, "results": [], "reasons": [reason.as_json() for reason in impossible]}
    verdict = judge_layoff(lying_meld(typed, variant, notes), card, variant, note)
    results = [placement.meld for placement in verdict.placements]
    answer: Json = {
        "legal": verdict.legal,
        "results": [str(meld) for meld in results],
        "stands_for": [list(meld.stands_for().values()) for meld in results],
        "rulings": [*map(str, verdict.rulings)],
    }
    if not verdict.legal:
        as_typed = typed_places(verdict.meld, typed)
        answer["reasons"] = [
            reason.with_facts(
                meld_places=sorted(as_typed[at] for at in reason.facts["meld_places"])
            ).as_json()
            for reason in verdict.reasons
        ]
    return answer


def _score(fields: Fields, variant: Variant) -> Json:
    typed = fields.hand_to_score("hand")
    require_possible_hand(typed)
    hand = [card.priced_as for card in typed]
    answer: Json = {
        "points": hand_points(hand, variant),
        "each": [card_points(card, variant) for card in hand],
    }
    return answer | {"suitless": True} if any(card.card is None for card in typed) else answer


def _solve(fields: Fields, variant: Variant) -> Json:
    hand, round = fields.cards("hand"), fields.get("round", int)
    require_possible(hand)
    return solve(hand, round, variant).as_json()


def _shed(fields: Fields, variant: Variant) -> Json:
    hand, rows = fields.cards("hand"), fields.rows("table")
    if len(hand) > MOST_IN_HAND:
        raise CannotJudge("too_large", field="hand", what="cards", limit=MOST_IN_HAND)
    if len(rows) > MOST_MELDS:
        raise CannotJudge("too_large", field="table", what="melds", limit=MOST_MELDS)
    if not hand:
        raise CannotJudge("bad_request", problem="empty_hand", field="hand")
    require_possible([card for cards in (hand, *rows) for card in cards])
    return shed(hand, fields.table("table", variant), variant).as_json()


def hand_and_seen(fields: Fields, field: str) -> tuple[Cards, Cards]:
    """A hand that must discard, and the other cards that are known to be out of the stock."""
    from loba.solver.discards import MOST_AFTER_A_DRAW

    hand, seen = fields.cards(field), fields.cards("seen") if "seen" in fields else ()
    if len(hand) > MOST_AFTER_A_DRAW:
        raise CannotJudge("too_large", field=field, what="cards", limit=MOST_AFTER_A_DRAW)
    if not hand:
        raise CannotJudge("bad_request", problem="empty_hand", field=field)
    require_possible((*hand, *seen))
    return hand, seen


def _discards(fields: Fields, variant: Variant) -> Json:
    from loba.solver.discards import rank_discards

    (hand, seen), round = hand_and_seen(fields, "hand"), fields.get("round", int)
    return {"discards": [count.as_json() for count in rank_discards(hand, round, variant, seen)]}


def _review(fields: Fields, variant: Variant) -> Json:
    # The game and the bots are loaded only now, so that a first verdict does not wait for them.
    from loba.formats.record import read_record
    from loba.practice.review import review

    states = read_record(Fields(fields.get("record", dict), "record"))
    seat = fields.number("seat", range(states[0].players))
    return {"findings": [finding.as_json() for finding in review(states, seat)]}


_ASKS: dict[str, tuple[Callable[[Fields, Variant], Json], tuple[str, ...]]] = {
    "parse": (_parse, ("cards",)),
    "meld": (_meld, ("cards", "stage")),
    "contract": (_contract, ("round", "melds")),
    "layoff": (_layoff, ("meld", "card")),
    "score": (_score, ("hand",)),
    "solve": (_solve, ("round", "hand")),
    "shed": (_shed, ("hand", "table")),
    "discards": (_discards, ("round", "hand", "seen")),
    "review": (_review, ("record", "seat")),
}
