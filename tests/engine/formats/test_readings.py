"""A phrase has one reading, or the reader asks. It never settles on a wrong one."""

import random
import re

import pytest

from loba import judge
from loba.api.checker import read
from loba.formats.fields import Fields
from loba.rules.errors import CannotJudge
from tests.engine.formats.speakers import RANKS, English, Persian, Spanish

HANDS = 400


def names(spelt, suited):
    cards = re.sub(r"=\w+|,", "", spelt).split()
    return cards if suited else [card if card in (*RANKS, "JK") else card[:-1] for card in cards]


def respelt(text, suited):
    return read(Fields({"text": text, "suitless": not suited}), None)["cards"]


@pytest.mark.parametrize("suited", [True, False], ids=["with suits", "to score"])
@pytest.mark.parametrize("speaker", [English, Persian, Spanish])
def test_no_hand_said_aloud_is_misread_and_nine_in_ten_need_no_question(speaker, suited):
    chance, clear = random.Random(1), 0
    for _ in range(HANDS):
        text, cards = speaker(chance).hand(suited)
        meant = names(" ".join(cards), suited)
        try:
            readings = [respelt(text, suited)]
            clear += 1
        except CannotJudge as error:
            readings = error.facts.get("readings", [])
        assert not readings or meant in [names(one, suited) for one in readings], text
        for one in readings:
            assert names(respelt(one, suited), suited) == names(one, suited), one
    assert clear >= 0.9 * HANDS


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("دو تا پنج دل", {"5H 5H", "2H 3H 4H 5H"}),
        ("4♥-7♥", {"4H 7H", "4H 5H 6H 7H"}),
        ("A 2 of hearts", {"2H", "AH 2H"}),
        ("4 de c, 5 de c", {"4C 5C", "4H 5H"}),
        ("7♣ 8♣(JK) 9♣", {"7C JK 9C", "7C 8C JK 9C"}),
        ("♥4 5 6♦", {"4H 5H 6D", "4H 5D 6D"}),
    ],
)
def test_a_question_offers_each_reading(text, readings):
    error = judge({"ask": "parse", "cards": text})["error"]
    assert error["code"] == "unknown_card"
    assert {judge({"ask": "parse", "cards": one})["cards"] for one in error["readings"]} == readings


def test_more_than_four_readings_are_not_listed():
    error = judge({"ask": "parse", "cards": "4♥-7♥, 4♠-7♠, 4♦-7♦"})["error"]
    assert (error["code"], error["token"], "readings" in error) == ("unknown_card", "4♥-7♥", False)
