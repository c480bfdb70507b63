"""A level counts the ideas in a puzzle, and never how hard its cards are to see."""

import pytest

from loba.quiz import read_question
from loba.quiz.puzzles.difficulty import level_of

TABLE = ["9D 9H 9C", "5S 6S 7S JK", "4H 4S 4C", "10D JD QD KD"]


@pytest.mark.parametrize(
    ("level", "position"),
    [
        (1, {"kind": "meld", "stage": "table", "cards": "2S 3S 4S 5S 6C 7S 8S 9S 10S"}),
        (1, {"kind": "meld", "cards": "2S KS 3S AS"}),
        (2, {"kind": "meld", "cards": "KS AS JK 3S"}),
        (3, {"kind": "meld", "stage": "table", "cards": "2D JK 4D JK 6D"}),
        (1, {"kind": "contract", "round": 6, "melds": ["9S 6S 9H", "2C 3C 4S 5C", "5H 6H 7H 8H"]}),
        (2, {"kind": "contract", "round": 1, "melds": ["9S JK JK", "2C 2D 2H"]}),
        (1, {"kind": "find", "round": 2, "hand": "KS KH KD 4D 5D 6D 7D 2C"}),
        (2, {"kind": "find", "round": 2, "hand": "7H 7S 7C 4D 5D 6D 7D 7D"}),
        (4, {"kind": "find", "round": 2, "hand": "7H 7S 4D 5D 6D 7D KS KH KD"}),
        (1, {"kind": "find", "round": 2, "hand": "KS KH KD 7H 7S 4D 5D 6D 7D"}),
        (1, {"kind": "discard", "round": 3, "hand": "4S 5S 5S 6S 7S 9H 10H JH"}),
        (3, {"kind": "discard", "round": 3, "hand": "4S 5S 6S 7S 9H 10H JH 2D 3D 5D"}),
        (4, {"kind": "discard", "round": 5, "hand": "8S 8D 8C 3H 4H 5H 6H 7H JS JD KD KC"}),
        (1, {"kind": "discard", "round": 5, "hand": "8S 8D 8C 3H 4H 5H 6H 7H JS JD KD 2C"}),
        (4, {"kind": "draw", "round": 2, "hand": "4S 5S 6S 7S 7D 7C KH", "upcard": "3S"}),
        (1, {"kind": "draw", "round": 2, "hand": "4S 5S 6S 7S 9D 9C KH", "upcard": "9H"}),
        (4, {"kind": "draw", "round": 2, "hand": "QS QH QD 9H 9C 3S 4S 5S 5D 6D 7D", "upcard": "9S"}),
        (2, {"kind": "draw", "round": 2, "hand": "QS QH QD 9H 9C 3S 4S 5S", "upcard": "9S"}),
        (1, {"kind": "out", "table": TABLE, "hand": "9H AD 2H"}),
        (2, {"kind": "out", "table": ["9D 9H 9C", "5S 6S 7S 8S"], "hand": "3S 4S 2H"}),
        (3, {"kind": "out", "table": TABLE[::-1], "hand": "8S 9S JS 2H"}),
        (4, {"kind": "out", "table": TABLE, "hand": "8S 9S JS 2H"}),
    ],
)
def test_a_position_has_its_level(level, position):
    assert level_of(read_question(position)) == level
