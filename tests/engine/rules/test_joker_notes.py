"""What a joker is said to stand for is part of the question."""

import random

import pytest

from loba import judge
from loba.api.checker import check
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.rules.cards import NAMES, RANKS
from tests.cases import assert_answers


def test_a_noted_joker_is_judged_as_its_card():
    chance, verdicts = random.Random(1), set()
    for _ in range(600):
        low, suit, options = chance.randrange(13), chance.choice("SHDC"), {"wrap": chance.random() < 0.3}
        run = [RANKS[(low + step) % 13] + suit for step in range(4)]
        cards = chance.choice([run, [RANKS[low] + other for other in chance.sample("SHDC", 3)]])
        chance.shuffle(cards)
        named = chance.choice([cards[0], chance.choice(RANKS) + suit, chance.choice(NAMES[:-1])])
        natural, noted = (
            judge({"ask": "meld", "cards": " ".join([first, *cards[1:]]), "options": options})
            for first in (named, f"JK={named}")
        )
        faults = [[(r["code"], r["places"]) for r in one.get("reasons", [])] for one in (natural, noted)]
        assert faults[0] == faults[1], (named, cards)
        assert noted.get("readings", []) == [
            " ".join("JK" if card == named else card for card in one.split())
            for one in natural.get("readings", [])
        ]
        verdicts.add(faults[0][0][0] if faults[0] else None)
    assert verdicts >= {None, "wraps", "gap", "mixed_suits", "mixed_ranks", "repeated_rank"}


def layoff(meld, card, **options):
    return {"ask": "layoff", "meld": meld, "card": card, "options": options}


@pytest.mark.parametrize(
    ("request_", "expect"),
    [
        ({"ask": "meld", "cards": "4H 5H 6H joker(7)"}, {"readings": ["4H 5H 6H JK"]}),
        ({"ask": "meld", "cards": "4H 5H JK=6H JK=7H"}, {"reason": "too_many_jokers"}),
        ({"ask": "meld", "cards": "JK=7 JK=7 JK=7"}, {"reason": "too_many_jokers"}),
        ({"ask": "contract", "round": 1, "melds": ["7H 7S JK=7H", "7H 7D 7C"]}, {"legal": True}),
        ({"ask": "contract", "round": 1, "melds": ["9H 9S 9D", "7H 7S JK=8"]}, {"reason": "mixed_ranks"}),
        (layoff("4D 5D 6D 7D", "JK=8"), {"results": ["4D 5D 6D 7D JK"]}),
        (layoff("4D 5D 6D 7D", "JK=8C"), {"reason": "wrong_suit"}),
        (layoff("4D 5D 6D 7D", "JK=10D"), {"reason": "does_not_connect"}),
        (layoff("4D JK 6D 7D", "JK=5D"), {"reason": "does_not_connect"}),
        (layoff("JD QD KD AD", "JK=2D"), {"reason": "wraps"}),
        (layoff("JK 5D 6D 7D", "JK=3D", jokers_apart=True), {"reason": "jokers_side_by_side"}),
        (layoff("7H 7H 7S", "JK=7H"), {"legal": True}),
        (layoff("7H 7H 7S", "JK=8"), {"reason": "wrong_rank"}),
        (layoff("JK=9H 8H 7H 6H JK", "10H"), {"results": ["JK 6H 7H 8H JK 10H"]}),
        (layoff("JK=9H 6H 7H 8H JK", "10H"), {"error": "ambiguous_meld"}),
        ({"ask": "shed", "hand": "9H 2C", "table": ["JK=8H 5H 6H 7H"]}, {"laid": 1}),
        ({"ask": "shed", "hand": "9H 2C", "table": ["JK=9H 5H 6H 7H"]}, {"error": "bad_meld"}),
        ({"ask": "solve", "round": 1, "hand": "7H 7S JK=2C 9H 9S 9D"}, {"missing": 0}),
        ({"ask": "score", "hand": "JK=2C"}, {"points": 25}),
    ],
)
def test_case(request_, expect):
    assert_answers(judge(request_), expect)


def test_a_reason_blames_the_joker_and_its_sentence_names_the_card(words):
    assert judge({"ask": "meld", "cards": "7H 7S JK=8D"})["reasons"][0]["cards"] == "JK"
    for question, named in (
        ({"cards": "7H 7S JK=8D"}, "8D"),
        ({"ask": "layoff", "cards": "JD QD KD AD", "card": "JK=2D"}, "2D"),
    ):
        _, picture, reason, *_ = check(Fields(question), words)["blocks"]
        assert picture["row"][-1] == {"card": "JK", "as": named, "mark": "fault"}
        assert named in flatten(reason["say"])
