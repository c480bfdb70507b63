"""Cards as people type them."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from loba import judge
from loba.rules.cards import NAMES


def parse(text):
    return judge({"ask": "parse", "cards": text})


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", ""),
        (" \t\n", ""),
        ("Th tS 10d", "10H 10S 10D"),
        ("4d-5d–6d—7d", "4D 5D 6D 7D"),
        ("4d5d6djk", "4D 5D 6D JK"),
        ("as ah ad", "AS AH AD"),
        ("[9S; 9H / 9C].", "9S 9H 9C"),
        ("A♠\ufe0f K♥\ufe0e Q❤\ufe0f J♢ 2♧", "AS KH QH JD 2C"),
        ("🂡🂻🃍🃞 🃏", "AS JH QD KC JK"),
        ("４Ｄ\u00a0５Ｄ", "4D 5D"),
        ("\u200f4D\u200e \u20665D\u2069 \u202b6D\u202c \u061c \ufeff7D", "4D 5D 6D 7D"),
        ("4 5 6 7 of diamonds", "4D 5D 6D 7D"),
        ("4, 5, 6 and 7 ♦", "4D 5D 6D 7D"),
        ("4567♦", "4D 5D 6D 7D"),
        ("♠ A K Q J", "AS KS QS JS"),
        ("♠AKQJ", "AS KS QS JS"),
        ("♦4 5 6 7", "4D 5D 6D 7D"),
        ("♥ 4 5 ♦ 6 7", "4H 5H 6D 7D"),
        ("4-5-JK-7♦ 9S 9H", "4D 5D JK 7D 9S 9H"),
        ("4-5♦ 9S", "4D 5D 9S"),
        ("K-A-2-3 spades", "KS AS 2S 3S"),
        ("j q k a h", "JH QH KH AH"),
        ("the ten of clubs and a king of hearts, a joker", "10C KH JK"),
        ("۱۰ دل، ١٠ خشت", "10H 10D"),
        ("۴ و ۵ و ۶ دل", "4H 5H 6H"),
        ("آسِ پیک، اس دل، شاه‌خشت، بيبي خاج", "AS AH KD QC"),
        ("سه‌ی دل، دولوی پیک، ده لو خشت، نُه گشنیز، ۷لو دل", "3H 2S 10D 9C 7H"),
        ("جوكر پیـک ۹", "JK 9S"),
        ("ﭘﯿﮏ ۲", "2S"),
    ],
)
def test_reads(text, cards):
    assert parse(text) == {"cards": cards}


@pytest.mark.parametrize(
    ("text", "code", "token"),
    [
        ("4D 5X", "unknown_card", "5X"),
        ("1H", "unknown_card", "1H"),
        ("11H", "unknown_card", "11H"),
        ("23H", "unknown_card", "23H"),
        ("4th", "unknown_card", "4th"),
        ("two aces", "missing_suit", "aces"),
        ("sad", "unknown_card", "sad"),
        ("JKS", "unknown_card", "JKS"),
        ("🂬", "unknown_card", "🂬"),
        ("4D hearts", "unknown_card", "hearts"),
        ("♥ ♦ 4", "unknown_card", "♥"),
        ("<b>4D</b>", "unknown_card", "<b>4D<"),
        ("۹ پیک، شاخ دل", "unknown_card", "شاخ"),
        ("4D \ud800", "unknown_card", "?"),
        ("4 5 6", "missing_suit", "4"),
        ("7 7H 7S", "missing_suit", "7"),
        ("♥4 5 6♦", "unknown_card", "♥4 5 6♦"),
        ("۹ پیک، بی بی", "missing_suit", "بی بی"),
    ],
)
def test_names_the_token_that_it_cannot_read(text, code, token):
    error = parse(text)["error"]
    assert (error["code"], error["token"], error["field"]) == (code, token, "cards")


def test_reads_every_spoken_name(words):
    for name in NAMES:
        assert parse(words.card_name(name)) == {"cards": name}


def test_limits():
    assert len(parse("4d " * 108)["cards"].split()) == 108
    assert parse("4d " * 109)["error"]["code"] == "too_large"
    assert parse("4D".ljust(4000)) == {"cards": "4D"}
    assert parse("4D".ljust(4001))["error"]["code"] == "too_large"


@given(st.lists(st.sampled_from(NAMES), max_size=14), st.sampled_from([" ", ",", ", ", "-", "، ", "\u200f "]))
def test_case_signs_and_separators_change_nothing(names, separator):
    assume(separator != "-" or len(names) != 2)  # two cards with a dash between may be a range
    text = separator.join(names)
    for spelling in (text, text.lower(), text.translate(str.maketrans("SHDC0123456789", "♠♥♦♣۰۱۲۳۴۵۶۷۸۹"))):
        assert parse(spelling) == {"cards": " ".join(names)}
