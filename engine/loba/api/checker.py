"""The checker's questions: a verdict, told in words, with what other rules would make of it."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from loba.api.calls import takes
from loba.api.judge import hand_and_seen
from loba.explain.blocks import Block
from loba.explain.discards import DiscardRow, discard_table, explain_discards
from loba.explain.explanation import Explanation, joined
from loba.explain.layoffs import explain_layoff
from loba.explain.melds import explain_meld
from loba.explain.score import explain_typed_score
from loba.explain.solutions import explain_solution
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.formats.typed_cards.reading import respell
from loba.rules import rulebook
from loba.rules.cards import JOKER
from loba.rules.layoff import judge_layoff
from loba.rules.meld_verdict import STAGES, judge_meld, lying_meld
from loba.rules.options import OPTIONS
from loba.rules.reasons import require_possible, require_possible_hand
from loba.rules.rule_sets import LONG_CHILEAN, PRESETS, variant_for
from loba.rules.score import hand_points
from loba.rules.variant import Variant
from loba.solver.contracts import missing, solve


class CheckRequest(TypedDict):
    """It comes from an address, so a value may be anything that a link can hold."""

    ask: str
    cards: str  # the meld or the hand, whatever is asked
    card: str  # to lay off
    seen: str
    stage: str
    round: int | str
    rules: str
    options: dict[str, object]


class Checked(TypedDict):
    legal: bool
    blocks: list[Block]
    discards: NotRequired[list[DiscardRow]]


class ReadRequest(TypedDict):
    text: str
    suitless: bool  # whether a rank may lack its suit, as in a hand to score


class Respelt(TypedDict):
    cards: str  # spelt as an error's `readings` are


@takes(ReadRequest)
def read(fields: Fields, words: Words) -> Respelt:
    """The cards of a text, for the page to picture while it is typed."""
    return {"cards": respell(fields.get("text", str), fields.get("suitless", bool))}


@takes(CheckRequest)
def check(fields: Fields, words: Words) -> Checked:
    return _QUESTIONS[fields.one_of("ask", _QUESTIONS, "meld")](fields, fields.variant(), words)


def _others(variant: Variant) -> list[Variant]:
    return [preset for preset in PRESETS.values() if preset.name != variant.name]


def _elsewhere(
    legal: bool, legal_under: Callable[[Variant], bool], variant: Variant, words: Words
) -> Explanation:
    """What other rule sets, and common house rules, would make of it."""
    otherwise = "illegal" if legal else "legal"
    names = [words.rule_set_name(other.name) for other in _others(variant) if legal_under(other) != legal]
    notes = [words.note(f"checker.other_rules.{otherwise}", rules=words.join(names))] if names else []
    rules = []
    for name, common in LONG_CHILEAN.options.items():
        rule, own = OPTIONS[name].brings, variant.options
        agreed = own.pop(name, None)
        if rule and legal_under(variant_for(variant.name, own if agreed else own | {name: common})) != legal:
            said = words.text("checker.house.yours" if agreed else f"checker.house.{otherwise}")
            notes.append({"say": said, "tone": "house"})
            rules.append(rule)
            break
    return Explanation(None, notes, rules)


def _answer(legal: bool, explanation: Explanation, *asides: Explanation) -> Checked:
    return {"legal": legal, "blocks": joined([explanation, *asides]).blocks()}


def _meld(fields: Fields, variant: Variant, words: Words) -> Checked:
    (cards, named), stage = fields.noted("cards"), fields.one_of("stage", STAGES, "opening")
    verdict = judge_meld(cards, variant, stage, named)
    notes = [
        words.note(f"checker.other_stage.{other}.{'illegal' if verdict.legal else 'legal'}")
        for other in STAGES
        if judge_meld(cards, variant, other, named).legal != verdict.legal
    ]
    elsewhere = _elsewhere(
        verdict.legal, lambda other: judge_meld(cards, other, stage, named).legal, variant, words
    )
    return _answer(verdict.legal, explain_meld(verdict, words).then(*notes), elsewhere)


def _layoff(fields: Fields, variant: Variant, words: Words) -> Checked:
    (cards, named), (card, note) = fields.noted("cards"), fields.noted_card("card")
    meld = lying_meld(cards, variant, named)
    verdict = judge_layoff(meld, card, variant, note)
    notes = _elsewhere(
        verdict.legal, lambda other: judge_layoff(meld, card, other, note).legal, variant, words
    )
    return _answer(verdict.legal, explain_layoff(verdict, words), notes)


def _score(fields: Fields, variant: Variant, words: Words) -> Checked:
    typed = fields.hand_to_score("cards")
    require_possible_hand(typed)
    hand = [card.priced_as for card in typed]
    by_points: dict[int, list[str]] = {}
    for other in _others(variant):
        by_points.setdefault(hand_points(hand, other), []).append(words.rule_set_name(other.name))
    by_points.pop(hand_points(hand, variant), None)
    notes = [
        words.note("checker.other_rules.points", rules=words.join(names), n=points)
        for points, names in by_points.items()
    ]
    if JOKER in hand and "joker_points" not in variant.options:
        common = OPTIONS["joker_points"].apply(variant, LONG_CHILEAN.points.joker)
        notes.append(
            words.note("checker.house.points", joker=common.points.joker, n=hand_points(hand, common))
        )
    return _answer(True, explain_typed_score(typed, variant, words).then(*notes))


def _solve(fields: Fields, variant: Variant, words: Words) -> Checked:
    hand, round = fields.cards("cards"), fields.get("round", int)
    require_possible(hand)
    solution = solve(hand, round, variant)
    legal = not solution.missing
    notes = _elsewhere(
        legal,
        lambda other: not missing(hand, round, other) if _same_round(round, variant, other) else legal,
        variant,
        words,
    )
    return _answer(legal, explain_solution(solution, variant, words), notes)


def _discards(fields: Fields, variant: Variant, words: Words) -> Checked:
    (hand, seen), round = hand_and_seen(fields, "cards"), fields.get("round", int)
    table = discard_table(hand, round, variant, seen)
    blocks = explain_discards(table, hand, round, variant, words).blocks()
    return {"legal": True, "blocks": blocks, "discards": table}


def _same_round(round: int, variant: Variant, other: Variant) -> bool:
    """Whether a hand can be compared: a table's own list of rounds numbers them in its own way."""
    if round > other.last_round:
        return False
    own_list = rulebook.HOUSE_ROUNDS in variant.in_force | other.in_force
    return not own_list or other.plan(round).code == variant.plan(round).code


_QUESTIONS: dict[str, Callable[[Fields, Variant, Words], Checked]] = {
    "meld": _meld,
    "layoff": _layoff,
    "score": _score,
    "solve": _solve,
    "discards": _discards,
}
