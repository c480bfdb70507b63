"""Laying off, and what becomes of jokers."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loba import judge
from loba.rules.cards import NAMES
from tests.engine.strategies import openings, rule_sets

TWO_TO_KING = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def layoff(meld, card, rules="loba", **options):
    return judge({"ask": "layoff", "meld": meld, "card": card, "rules": rules, "options": options})


def accepted(meld, rules="loba"):
    return {card for card in NAMES if layoff(meld, card, rules)["legal"]}


def test_worked_examples():
    assert layoff("JK 4D 5D 6D", "3D")["stands_for"] == [["2D"]]
    assert layoff("JK 4D 5D 6D", "2D")["stands_for"] == [["3D"]]
    assert accepted("3D JK 5D 6D") == {"2D", "7D", "JK"}
    assert accepted("9S 10S JS JK") == {"8S", "QS", "KS", "JK"}
    assert layoff("2H 3H JK 5H", "4H", "carioca")["stands_for"] == [["AH"], ["6H"]]


@pytest.mark.parametrize(
    ("meld", "card", "rules", "results"),
    [
        ("JK " + TWO_TO_KING, "AH", "loba", [f"JK {TWO_TO_KING} AH"]),
        ("AH 2H JK 4H", "3H", "carioca", ["AH 2H 3H 4H JK"]),
        ("JK 2H 3H 4H", "AH", "carioca", ["AH 2H 3H 4H JK"]),
        ("JK 3H 4H 5H", "2H", "loba", ["JK 2H 3H 4H 5H"]),
        ("4H 5H 6H 7H", "JK", "loba", ["JK 4H 5H 6H 7H", "4H 5H 6H 7H JK"]),
        ("5H 6H 7H JK JK", "8H", "carioca", ["JK 5H 6H 7H 8H JK", "5H 6H 7H 8H JK JK"]),
        ("5D 3D JK 6D", "7D", "loba", ["3D JK 5D 6D 7D"]),
    ],
)
def test_results(meld, card, rules, results):
    assert layoff(meld, card, rules)["results"] == results


@pytest.mark.parametrize(
    ("meld", "card", "rules", "code", "meld_places"),
    [
        ("AH 2H 3H 4H", "KH", "loba", "wraps", [0]),
        ("JH QH KH JK", "2H", "loba", "wraps", [3]),
        ("JK 2H 3H 4H", "AH", "loba", "joker_has_no_room", [0]),
        ("JK 4D 5D 6D", "8D", "loba", "joker_cannot_change_ends", [0]),
        ("6D 5D 4D JK", "8D", "loba", "joker_cannot_change_ends", [3]),
        ("JK 6D 3D 5D", "4D", "loba", "joker_fixed", [0]),
        ("5H 6H 7H JK JK", "8H", "loba", "joker_fixed", [3]),
        ("3D 4D 5D 6D", "5D", "loba", "does_not_connect", [2]),
        ("AH JK" + TWO_TO_KING[2:] + " AH", "2H", "carioca", "escalera_full", []),
        ("7H 7S JK JK JK JK", "JK", "loba", "too_many_copies", [2, 3, 4, 5]),
    ],
)
def test_reasons_point_into_the_meld_as_typed(meld, card, rules, code, meld_places):
    reason = layoff(meld, card, rules)["reasons"][0]
    assert (reason["code"], reason["cards"], reason["meld_places"]) == (code, card, meld_places)


@pytest.mark.parametrize(
    ("meld", "card", "rules", "rulings"),
    [
        ("JK 4D 5D 6D", "3D", "loba", []),
        ("JK 4D 5D 6D", "3D", "chile", ["chile-end-jokers"]),
        ("JK 4D 5D 6D", "2D", "chile", []),
        ("3D JK 5D 6D", "4D", "chile", ["chile-preset"]),
        ("9S 10S JS JK", "7S", "carioca", ["joker-stays-put"]),
        ("JS QS KS JK", "AS", "loba", ["joker-as-ace"]),
        ("JS QS KS JK", "AS", "carioca", []),
        ("5H 6H 7H JK JK", "8H", "loba", ["two-end-jokers"]),
        ("5H 6H 7H JK JK", "9H", "loba", ["two-end-jokers"]),
        ("JK 7H 7S", "7C", "loba", ["trio-joker"]),
    ],
)
def test_a_verdict_says_when_it_rests_on_our_ruling(meld, card, rules, rulings):
    assert layoff(meld, card, rules)["rulings"] == rulings


def test_the_swap_is_an_option_in_any_rule_set():
    assert layoff("2H 3H JK 5H", "4H", swap_middle_joker=True)["legal"]
    assert not layoff("2H 3H JK 5H", "4H", "carioca", swap_middle_joker=False)["legal"]


@settings(max_examples=60)
@given(openings(), rule_sets, st.randoms())
def test_a_legal_lay_off_leaves_a_legal_meld(cards, rules, random):
    meld = " ".join(cards)
    while choices := sorted(accepted(meld, rules)):
        card = random.choice(choices)
        results = layoff(meld, card, rules)["results"]
        for result in results:
            verdict = judge({"ask": "meld", "cards": result, "stage": "table", "rules": rules})
            assert verdict["legal"]
            assert verdict.get("readings", [result])[0] == result
            assert Counter(result.split()) == Counter([*meld.split(), card])
        meld = random.choice(results)
    assert len(meld.split()) == (12 if verdict["kind"] == "trio" else 14)
