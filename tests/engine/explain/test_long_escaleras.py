"""A try at a long escalera is explained as that, and only the cards that must go are crossed out."""

from collections import Counter
from random import Random

import pytest

from loba.explain.blocks import flatten
from loba.explain.contracts import explain_contract
from loba.explain.melds import explain_meld
from loba.rules.cards import JOKER, PACK, naturals, rank_of, suit_of, unspell
from loba.rules.contract import judge_contract
from loba.rules.meld_types import CONTRACTS
from loba.rules.meld_verdict import judge_meld
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, variant_for

THREE_THREES = unspell("JK AC 3S 3S 3H 4C 5S 6S 8H 10H JD QD KD")


def crossed(told):
    (row,) = (block["row"] for block in told.blocks() if "row" in block)
    return [face["card"] for face in row if face.get("mark") == "fault"]


def test_a_failed_sucia_names_the_repeats_and_the_ranks_that_it_lacks(words):
    for told in (
        explain_meld(judge_meld(THREE_THREES, LONG_CHILEAN), words),
        explain_contract(judge_contract([THREE_THREES], 9, LONG_CHILEAN), words),
    ):
        assert crossed(told) == ["3S", "3H"]
        assert told.rules == ["escalera-sucia"]
        (why,) = (flatten(block["say"]) for block in told.body if "say" in block)
        assert flatten(words.join([words.rank(name) for name in "279"], "or")) in why


def test_cards_of_many_ranks_are_never_taken_for_a_trio():
    assert judge_meld(THREE_THREES, LOBA).kind.name == "escalera"


def test_a_short_start_on_a_sucia_is_not_blamed_for_its_suits():
    verdict = judge_contract([unspell("3S 4H 5D 6C")], 9, LONG_CHILEAN)
    assert [reason.code for reason in verdict.reasons] == ["too_few_cards"]


@pytest.mark.parametrize("code", ["sucia", "color", "real"])
def test_any_thirteen_cards_are_judged_as_the_escalera_of_the_round(code, words):
    variant, (kind,), chance = variant_for("chile", {"rounds": [code]}), CONTRACTS[code], Random(5)
    right_suits = [card for card in PACK if card != JOKER and suit_of(card) in kind.suits[0]]
    for _ in range(150):
        verdict = judge_contract([tuple(chance.sample(PACK, 13))], 1, variant)
        assert verdict.melds[0].kind == kind
        assert not {reason.code for reason in verdict.reasons} & {"mixed_ranks", "wrong_contract"}
        cards = tuple(chance.sample(right_suits, 13))
        gone = unspell(" ".join(crossed(explain_contract(judge_contract([cards], 1, variant), words))))
        kept = Counter(map(rank_of, cards)) - Counter(map(rank_of, gone))
        assert kept == Counter({*map(rank_of, naturals(cards))})
