"""Melds and contracts: the rules' worked examples, the teacher's reasons, and a plain second reading."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loba import judge
from loba.rules.cards import NAMES, RANKS, SUITS
from loba.rules.meld_verdict import judge_meld
from loba.rules.rule_sets import LOBA
from loba.rules.runs import STRAIGHT, WRAPPING
from tests.engine.strategies import near_melds, rule_sets, stages

REAL = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def meld(cards, **more):
    return judge({"ask": "meld", "cards": cards, **more})


def contract(round, *melds, **more):
    return judge({"ask": "contract", "round": round, "melds": list(melds), **more})


def codes(answer):
    return [reason["code"] for reason in answer.get("reasons", [])]


def plain_reading():
    """Every legal meld of three or four cards, by stage: written out, with jokers put in every way."""
    legal = {"opening": {}, "table": {}}
    whole = [("trio", [rank + suit for suit in suits]) for rank in RANKS for size in (3, 4)
             for suits in combinations_with_replacement(SUITS, size)]  # fmt: skip
    whole += [("escalera", [rank + suit for rank in (*RANKS, "A")[low : low + 4]])
              for suit in SUITS for low in range(11)]  # fmt: skip
    for kind, cards in whole:
        for mask in range(2 ** len(cards)):
            row = ["JK" if mask >> place & 1 else card for place, card in enumerate(cards)]
            jokers = row.count("JK")
            if any(count > 2 for card, count in Counter(row).items() if card != "JK"):
                continue
            opening = jokers <= 1 and len(row) == (3 if kind == "trio" else 4)
            table = opening or (kind == "trio" and len(row) - jokers >= 2)
            for stage in ["opening"] * opening + ["table"] * table:
                key = tuple(sorted(map(NAMES.index, row)))
                legal[stage].setdefault(key, set()).add("trio" if kind == "trio" else " ".join(row))
    return legal


@pytest.mark.parametrize("stage", ["opening", "table"])
@pytest.mark.parametrize("size", [3, 4])
def test_every_small_meld_against_a_plain_reading(size, stage):
    expected = {cards: ways for cards, ways in plain_reading()[stage].items() if len(cards) == size}
    found = {}
    for cards in combinations_with_replacement(range(len(NAMES)), size):
        verdict = judge_meld(cards, LOBA, stage)
        if verdict.legal:
            found[cards] = {"trio" if way.kind.name == "trio" else str(way) for way in verdict.readings}
    assert expected
    assert found == expected


@pytest.mark.parametrize("runs", [STRAIGHT, WRAPPING], ids=["straight", "wrapping"])
def test_the_span_of_any_ranks_is_that_of_their_tightest_lying(runs):
    for ranks in (ranks for size in range(1, 14) for ranks in combinations(range(1, 14), size)):
        steps = runs.tightest(ranks).values()
        assert runs.span(ranks) == runs.span([*ranks, ranks[0]]) == max(steps) - min(steps) + 1, ranks


@pytest.mark.parametrize("cards", ["9S 9H 9S", "AD 2D 3D 4D", "JD QD KD AD"])
def test_worked_examples(cards):
    assert meld(cards)["legal"]


@pytest.mark.parametrize(
    ("cards", "stage", "code", "blamed", "places"),
    [
        ("KS AS 2S 3S", "opening", "wraps", "KS AS 2S", [0, 1, 2]),
        ("3S 2S AS KS", "opening", "wraps", "2S AS KS", [1, 2, 3]),
        ("KS AS 2S", "opening", "wraps", "KS AS 2S", [0, 1, 2]),
        ("QS KS AS 2S 3S", "table", "wraps", "KS AS 2S", [1, 2, 3]),
        ("KS JK 2S 3S", "opening", "wraps", "KS JK 2S", [0, 1, 2]),
        ("5H 6H 7H 6H", "opening", "repeated_rank", "6H 6H", [1, 3]),
        ("AH 2H 3H AH", "opening", "repeated_rank", "AH AH", [0, 3]),
        ("4D 5D 6H 7D", "opening", "mixed_suits", "6H", [2]),
        ("4D 5H 6S 7C", "opening", "mixed_suits", "4D 5H 6S 7C", [0, 1, 2, 3]),
        ("5H 6S 7D", "opening", "mixed_suits", "5H 6S 7D", [0, 1, 2]),
        ("KC AD KD", "opening", "mixed_ranks", "AD", [1]),
        ("7S 7H 8S 7D", "table", "mixed_ranks", "8S", [2]),
        ("6S 2S 3S 4S", "opening", "gap", "6S", [0]),
        ("AS 10S JS QS", "opening", "gap", "AS", [0]),
        ("5D 6D JK", "opening", "too_few_cards", "5D 6D JK", [0, 1, 2]),
        ("5D 6D 8D", "opening", "too_few_cards", "5D 6D 8D", [0, 1, 2]),
        ("", "opening", "too_few_cards", "", []),
        ("JK 7H JK", "table", "too_many_jokers", "JK JK", [0, 2]),
        ("4D JK 6D JK 8D", "table", "too_many_jokers", "JK JK", [1, 3]),
        ("JK JK JK JK", "table", "too_many_jokers", "JK JK JK JK", [0, 1, 2, 3]),
        ("KH KS KH KH", "table", "too_many_copies", "KH KH KH", [0, 2, 3]),
        (REAL + " AH JK", "table", "too_many_cards", "JK", [14]),
    ],
)
def test_the_first_reason_names_the_cards_at_fault(cards, stage, code, blamed, places):
    reason = meld(cards, stage=stage)["reasons"][0]
    assert (reason["code"], reason["cards"], reason["places"]) == (code, blamed, places)


def test_a_gap_names_what_is_missing():
    assert meld("2S 3S 4S 6S")["reasons"][0]["missing"] == "5S"
    assert meld("JH QH JK 8H")["reasons"][0]["missing"] == "9H 10H"


def test_readings_put_the_typed_one_first_and_name_the_jokers():
    for typed in ("4D 5D 6D JK", "JK 6D 5D 4D"):
        answer = meld(typed)
        assert answer["readings"] == ["4D 5D 6D JK", "JK 4D 5D 6D"]
        assert answer["stands_for"] == [["7D"], ["3D"]]
    assert meld("7H JK 7S")["stands_for"] == [["7"]]


def test_thirteen_cards_are_an_escalera_real_only_when_laid_down_under_that_option():
    assert meld(REAL, rules="chile")["kind"] == "escalera_real"
    assert meld(REAL, rules="chile")["readings"] == [REAL, REAL[3:] + " AH"]
    assert meld(REAL, rules="chile", stage="table")["kind"] == "escalera"
    assert meld(REAL, rules="carioca", options={"escalera_real": True})["legal"]
    assert codes(meld(REAL, rules="carioca")) == ["too_many_cards"]
    assert codes(meld(REAL[3:], rules="chile")) == ["too_few_cards"]


@pytest.mark.parametrize(
    ("round", "trios", "escaleras"),
    [(1, 2, 0), (2, 1, 1), (3, 0, 2), (4, 3, 0), (5, 2, 1), (6, 1, 2), (7, 0, 3)],
)
def test_each_round_takes_its_contract_and_no_other(round, trios, escaleras):
    all_trios, runs = ["2S 2H 2D", "3S 3H 3D", "4S 4H JK"], ["5C 6C 7C 8C", "9D JK JD QD", "JH QH KH AH"]
    legal = [
        (t, e) for t in range(4) for e in range(4)
        if contract(round, *runs[:e], *all_trios[:t], rules="carioca")["legal"]
    ]  # fmt: skip
    assert legal == [(trios, escaleras)]


def test_a_contract_says_which_meld_is_at_fault():
    reason = contract(2, "7H 7S 7C", "4D 5D 6H 7D")["reasons"][0]
    assert (reason["code"], reason["meld"], reason["places"]) == ("mixed_suits", 1, [2])
    reason = contract(3, "4D 5D 6D 7D", "9S 9H 9C")["reasons"][0]
    assert (reason["missing"], reason["unwanted"], reason["cards"]) == (["escalera"], [1], "9S 9H 9C")


def test_the_escalera_real_belongs_to_the_last_round():
    assert codes(contract(3, REAL, rules="chile")) == ["wrong_contract"]
    assert codes(contract(7, "2C 3C 4C 5C", "2D 3D 4D 5D", "2S 3S 4S 5S", rules="chile")) == [
        "wrong_contract"
    ]
    assert codes(contract(7, REAL[3:], rules="chile")) == ["too_few_cards"]


@pytest.mark.parametrize(
    ("round", "melds", "rulings"),
    [
        (1, ["7H 7S 7C", "7D 7D 7S"], ["twin-melds"]),
        (3, ["2C 3C 4C 5C", "6C 7C 8C 9C"], ["twin-melds"]),
        (3, ["2C 3C 4C 5C", "4C 5C 6C 7C"], ["twin-melds"]),
        (3, ["2C 3C 4C 5C", "7C 8C 9C 10C"], []),
        (3, ["AC 2C 3C 4C", "JC QC KC AC"], []),
    ],
)
def test_melds_alike_are_allowed_by_our_ruling(round, melds, rulings):
    answer = contract(round, *melds)
    assert (answer["legal"], answer["rulings"]) == (True, rulings)


@given(near_melds(), stages, rule_sets, st.permutations(SUITS), st.randoms())
def test_order_and_suit_renaming_change_no_verdict(cards, stage, rules, suits, random):
    first = meld(" ".join(cards), stage=stage, rules=rules)
    renaming = str.maketrans(SUITS, "".join(suits))
    second = meld(" ".join(random.sample(cards, len(cards))).translate(renaming), stage=stage, rules=rules)
    assert (second["legal"], second.get("kind"), codes(second)) == (
        first["legal"],
        first.get("kind"),
        codes(first),
    )
    assert set(second.get("readings", [])) == {way.translate(renaming) for way in first.get("readings", [])}


@given(near_melds(), stages, rule_sets)
def test_places_point_at_the_cards_named(cards, stage, rules):
    answer = meld(" ".join(cards), stage=stage, rules=rules)
    assert answer["legal"] != bool(codes(answer))
    for reason in answer.get("reasons", []):
        assert [cards[place] for place in reason["places"]] == reason["cards"].split()
