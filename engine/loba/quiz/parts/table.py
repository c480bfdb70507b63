"""A hand beside the melds on the table: what fits, why not, and whether play can lead there."""

from collections import Counter
from collections.abc import Sequence

from loba.explain.blocks import Block, chips
from loba.explain.explanation import Explanation, joined
from loba.explain.layoffs import explain_layoff
from loba.explain.words import Words
from loba.formats.fields import Fields
from loba.rules import rulebook
from loba.rules.cards import JOKER, RANKS, Card, Cards
from loba.rules.checks import require_count
from loba.rules.layoff import LayoffVerdict, judge_layoff
from loba.rules.meld import Meld, cards_of
from loba.rules.placements import cards_that_fit, shares_rank_or_suit
from loba.rules.reasons import require_possible
from loba.rules.rulebook import any_disputed
from loba.rules.variant import Variant
from loba.solver.layoff_plans import MOST_IN_HAND, MOST_MELDS

_OBVIOUS = ("wrong_rank", "wrong_suit")


def read_table(fields: Fields, variant: Variant, fewest_cards: int) -> tuple[list[Meld], Cards, int | None]:
    """The table, the hand, and the round if one is named."""
    table = require_count("table", fields.table("table", variant), 1, MOST_MELDS)
    hand = fields.hand("hand", fewest_cards, MOST_IN_HAND)
    require_possible(hand + cards_of(table))
    if "round" not in fields:
        return table, hand, None
    round = fields.get("round", int)
    variant.contract(round)
    return table, hand, round


def deciding_verdicts(card: Card, table: Sequence[Meld], variant: Variant) -> list[LayoffVerdict]:
    """One meld that takes the card; or else each meld that refuses it for a reason worth telling."""
    # Any other meld refuses it for an obvious reason, which is slow to find out for many cards.
    melds = (meld for meld in table if shares_rank_or_suit(card, meld) or len(meld.cards) >= len(RANKS))
    verdicts = [judge_layoff(meld, card, variant) for meld in melds]
    if legal := [verdict for verdict in verdicts if verdict.legal]:
        return [min(legal, key=lambda verdict: (any_disputed(verdict.rulings), len(verdict.rulings)))]
    return [verdict for verdict in verdicts if verdict.reasons[0].code not in _OBVIOUS]


def explain_card(card: Card, table: Sequence[Meld], variant: Variant, words: Words) -> Explanation:
    """Where a card can be laid off, or why it goes nowhere."""
    verdicts = deciding_verdicts(card, table, variant)
    if verdicts and verdicts[0].legal:
        return explain_layoff(verdicts[0]._replace(placements=verdicts[0].placements[:1]), words)
    lead = words.text("quiz.layoff.nowhere", card=chips([card]))
    if not verdicts:
        return Explanation(lead, [words.say("quiz.layoff.no_kin")], [rulebook.LAYING_OFF])
    return joined(explain_layoff(verdict, words).led_by(None) for verdict in verdicts).led_by(lead)


def tell_what_fits(refusal: LayoffVerdict, variant: Variant, words: Words) -> list[Block]:
    """The cards that the meld would take, unless the reason for the refusal has named them."""
    if "fits" in refusal.reasons[0].facts:
        return []
    fitting = cards_that_fit(refusal.meld, variant)
    if not fitting:
        return [words.say("quiz.change.nothing_fits")]
    if fitting == [JOKER]:
        return [words.say("quiz.change.only_joker")]
    return [words.say("quiz.change.other_card", cards=words.either(fitting))]


def out_of_reach(
    table: Sequence[Meld], held: int, round: int | None, variant: Variant, *, whole_hand: bool
) -> str | None:
    """Why a player who is down, and has drawn, cannot hold `held` cards beside this table."""
    kinds = Counter(meld.kind for meld in table)
    fault = "table"
    for number in [round] if round else variant.round_numbers:
        contract = variant.contract(number)
        players = len(table) // len(contract)
        if players > variant.most_players or kinds != Counter(contract * players):
            continue
        # Going down leaves `spare` cards, and from then on only a lay-off makes a hand smaller.
        spare = variant.deal_size(number) - variant.contract_size(number)
        laid_off = len(cards_of(table)) - players * variant.contract_size(number)
        own = spare + 1 - held
        by_others = (players - 1) * (spare - 1)
        if spare > 0 and own >= 0 and (own if whole_hand else 0) <= laid_off <= own + by_others:
            return None
        fault = "laid_off"
    return fault
