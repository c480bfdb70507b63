"""Does this card go on that meld, and if not, why not?"""

from collections.abc import Iterator
from typing import NamedTuple

from loba.rules import rulebook
from loba.rules.cards import JOKER, KING, NAMES, RANKS, SUITS, Card, card_of, rank_of, spell, suit_of
from loba.rules.joker_notes import agrees_at, named_card
from loba.rules.meld import Meld
from loba.rules.meld_types import TRIO
from loba.rules.placements import Placement, cards_that_fit, placements
from loba.rules.reasons import Reason, surplus_copies
from loba.rules.rulebook import Rule
from loba.rules.runs import ENDS, End, Runs
from loba.rules.variant import Variant

_RULE_OF = {"tuck": rulebook.END_JOKER, "swap": rulebook.JOKER_SWAP}


class LayoffVerdict(NamedTuple):
    meld: Meld
    card: Card
    placements: tuple[Placement, ...]
    # These blame the card offered. Their fact `meld_places` points at the meld's cards that are in its way.
    reasons: tuple[Reason, ...]
    rulings: tuple[Rule, ...]
    aimed_at: End = "high"  # the end that a refused card was most likely meant for
    note: str | None = None  # what the card, a joker, is said to stand for

    @property
    def legal(self) -> bool:
        return not self.reasons

    @property
    def rule(self) -> Rule:
        if self.reasons:
            return self.reasons[0].rule
        return _RULE_OF.get(self.placements[0].how, rulebook.LAYING_OFF)


def judge_layoff(meld: Meld, card: Card, variant: Variant, note: str | None = None) -> LayoffVerdict:
    reasons = [
        reason._replace(cards=(card,), places=(0,)).with_facts(meld_places=list(reason.places[:-1]))
        for reason in surplus_copies((*meld.cards, card))
    ]
    found = [] if reasons else _agreeing(meld, card, variant, note)
    if not (reasons or found):
        reasons = [_why_not_as(note, meld, variant) if note else _why_not(meld, card, variant)]
    rulings = tuple(_rulings(meld, card, variant, reasons))
    if found:
        return LayoffVerdict(meld, card, tuple(found), (), rulings, note=note)
    end = _nearer_end(meld, named_card(note, meld.suit) if note else card, reasons[0], variant.runs)
    return LayoffVerdict(meld, card, (), tuple(reasons), rulings, end, note)


def _agreeing(meld: Meld, card: Card, variant: Variant, note: str | None) -> list[Placement]:
    return [way for way in placements(meld, card, variant) if not note or agrees_at(way.meld, way.at, note)]


def _why_not_as(note: str, meld: Meld, variant: Variant) -> Reason:
    """Why a joker cannot go on as the card that its note names. Unlike that card, it displaces no joker."""
    named, free = named_card(note, meld.suit), variant._replace(jokers_apart=False)
    if _agreeing(meld, JOKER, free, note):
        ends = [place for place in (0, len(meld.cards) - 1) if meld.cards[place] == JOKER]
        return Reason("jokers_side_by_side", rulebook.JOKERS_APART, (JOKER,), (0,), {"meld_places": ends})
    reason = _why_not(meld, named, free)._replace(cards=(JOKER,))
    if reason.code not in ("joker_fixed", "joker_has_no_room", "does_not_connect"):
        return reason
    following = (meld.card_beyond(end, variant.runs) for end in ENDS)
    fits = spell(dict.fromkeys(card for card in following if card is not None))
    return reason._replace(code="does_not_connect", rule=rulebook.LAYING_OFF).with_facts(fits=fits)


def _nearer_end(meld: Meld, card: Card, reason: Reason, runs: Runs) -> End:
    if meld.kind == TRIO or card == JOKER:
        return "high"
    if reason.code == "wraps":
        return "low" if reason.facts["ace"] == "low" else "high"
    to_low, to_high = (runs.distance(card, card_of(step, meld.suit)) for step in (meld.low, meld.high))
    return "low" if to_low < to_high else "high"


def _jokers_standing_for(meld: Meld, card: Card) -> list[int]:
    return [place for place, name in meld.stands_for().items() if name == NAMES[card]]


def _why_not(meld: Meld, card: Card, variant: Variant) -> Reason:
    def because(code: str, rule: Rule, *meld_places: int, **facts: object) -> Reason:
        return Reason(code, rule, (card,), (0,), {"meld_places": list(meld_places), **facts})

    runs, last = variant.runs, len(meld.cards) - 1
    if meld.kind == TRIO:
        return because("wrong_rank", rulebook.LAYING_OFF, rank=RANKS[meld.rank - 1])
    if len(meld.cards) == runs.longest:
        return because("escalera_full", variant.in_place_of(rulebook.LONGEST_RUN), limit=runs.longest)
    if variant.jokers_apart and placements(meld, card, variant._replace(jokers_apart=False)):
        ends = (place for place in (0, last) if meld.cards[place] == JOKER)
        return because("jokers_side_by_side", rulebook.JOKERS_APART, *ends)
    if suit_of(card) != meld.suit:
        return because("wrong_suit", rulebook.LAYING_OFF, suit=SUITS[meld.suit])
    for place in _jokers_standing_for(meld, card):
        if place in (0, last):
            return because("joker_has_no_room", rulebook.JOKER_AS_ACE, place)
        agreed = rulebook.OPTIONAL_SWAP in variant.in_force
        return because("joker_fixed", rulebook.OPTIONAL_SWAP if agreed else rulebook.MIDDLE_JOKER, place)
    for end, far_place in zip(ENDS, (last, 0), strict=True):
        between = meld.card_beyond(end, runs)
        if between is not None and meld.cards[far_place] == JOKER and card == meld.card_beyond(end, runs, 2):
            return because(
                "joker_cannot_change_ends",
                rulebook.JOKER_STAYS_PUT if variant.swap_middle_joker else rulebook.JOKER_SIDE,
                far_place,
                stands_for=meld.stands_for()[far_place],
                missing=NAMES[between],
            )
    following = {end: meld.card_beyond(end, runs) for end in ENDS}
    if following["high"] is None and rank_of(card) == 2:
        return because("wraps", rulebook.ACE, last, ace="high")
    if following["low"] is None and rank_of(card) == KING:
        return because("wraps", rulebook.ACE, 0, ace="low")
    twins = [place for place, other in enumerate(meld.cards) if other == card]
    return because("does_not_connect", rulebook.LAYING_OFF, *twins, fits=spell(cards_that_fit(meld, variant)))


def _rulings(meld: Meld, card: Card, variant: Variant, reasons: list[Reason]) -> Iterator[Rule]:
    """The project's own rulings that the verdict rests on."""
    code = reasons[0].code if reasons else None
    if meld.kind == TRIO:
        if code is None and (len(meld.cards) > TRIO.size or (JOKER in meld.cards and card != JOKER)):
            yield rulebook.TRIO_JOKER
        return
    if code in ("too_many_copies", "escalera_full"):
        return
    ends_by_our_ruling = rulebook.CHILE_END_JOKERS in variant.in_force
    if code == "joker_cannot_change_ends":
        if variant.swap_middle_joker:
            yield rulebook.JOKER_STAYS_PUT
        elif ends_by_our_ruling:
            yield rulebook.CHILE_END_JOKERS
    for place in _jokers_standing_for(meld, card):
        # The jokers from this one out to an end, if nothing else lies between.
        tail = next(
            (side for side in (meld.cards[: place + 1], meld.cards[place:]) if set(side) == {JOKER}), ()
        )
        if code == "joker_has_no_room":
            yield rulebook.JOKER_AS_ACE
        if ends_by_our_ruling:
            yield rulebook.CHILE_END_JOKERS if tail else rulebook.CHILE_PRESET
        beside_a_joker = meld.cards[max(place - 1, 0) : place + 2].count(JOKER) > 1
        if tail and beside_a_joker and rulebook.TWO_END_JOKERS in variant.in_force:
            yield rulebook.TWO_END_JOKERS
