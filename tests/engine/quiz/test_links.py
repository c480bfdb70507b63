"""A puzzle's link holds its position, and shows the same puzzle in every release."""

import json
import random
from urllib.parse import parse_qsl

import pytest

from loba.api import worker
from loba.formats.fields import Fields
from loba.generator import generate
from loba.quiz import PUZZLE_KINDS, read_question
from loba.quiz.puzzles.links import link_of, read_link
from tests.positions import SAMPLES

# Links that learners may have kept. Add to these, and never change one.
RELEASED = {
    "puzzle=meld&rules=chile&cards=KS+JK+JS+JK&level=2&daily=2026-12-25": {
        "kind": "meld",
        "rules": "chile",
        "cards": "KS JK JS JK",
    },
    "puzzle=meld&cards=2D+JK+4D+JK+6D&stage=table&why=false": {
        "kind": "meld",
        "cards": "2D JK 4D JK 6D",
        "stage": "table",
        "why": False,
    },
    "puzzle=contract&round=1&melds=KC+KD+KH%2C9D+9D+9S": {
        "kind": "contract",
        "round": 1,
        "melds": ["KC KD KH", "9D 9D 9S"],
    },
    "puzzle=find&round=1&hand=6S+6S+6H+7S+7S+7H+8H+KS+KC+2D+JK": {
        "kind": "find",
        "round": 1,
        "hand": "6S 6S 6H 7S 7S 7H 8H KS KC 2D JK",
    },
    "puzzle=layoff&round=2&table=QH+QS+QC,3C+JK+5C+6C&hand=2C+4C+AC+7C": {
        "kind": "layoff",
        "round": 2,
        "table": ["QH QS QC", "3C JK 5C 6C"],
        "hand": "2C 4C AC 7C",
    },
    "puzzle=out&round=3&table=6S+7S+8S+9S,6H+7H+8H+9H&hand=9S+JS+JK+5S": {
        "kind": "out",
        "round": 3,
        "table": ["6S 7S 8S 9S", "6H 7H 8H 9H"],
        "hand": "9S JS JK 5S",
    },
    "puzzle=points&joker_points=50&faces_and_aces_ten=true&hand=AS+JK&choices=39,60": {
        "kind": "points",
        "options": {"joker_points": 50, "faces_and_aces_ten": True},
        "hand": "AS JK",
        "choices": [39, 60],
    },
    "puzzle=which&meld=JK+2C+3C+4C&card=AC&among=loba,carioca": {
        "kind": "which",
        "meld": "JK 2C 3C 4C",
        "card": "AC",
        "among": ["loba", "carioca"],
    },
}


@pytest.fixture
def follow(words):
    worker.learn("test", json.dumps(words.messages))

    def answer(link):
        told = json.loads(worker.handle(json.dumps({"call": "linked", "lang": "test", "link": link})))
        return told.get("puzzle", told)

    return answer


@pytest.mark.parametrize("query", RELEASED)
def test_a_released_link_opens_its_position(follow, query):
    assert follow(dict(parse_qsl(query)))["question"]["position"] == RELEASED[query]


def test_any_puzzle_comes_back_from_its_link():
    samples = [read_question(sample.position) for sample in SAMPLES.values()]
    questions = [generate(seed).question for seed in range(400)]
    for question in questions + [sample for sample in samples if sample.kind in PUZZLE_KINDS]:
        assert read_link(Fields(link_of(question))).position == question.position


def test_what_a_messenger_adds_is_dropped_and_the_level_is_measured(follow):
    link = {"puzzle": "meld", "cards": "7H 7S 7C"}
    assert follow(link | {"fbclid": "x", "utm_source": "y"})["link"] == link
    assert [follow(link | {"level": level})["level"] for level in ("3", "9")] == [1, 1]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("puzzle=fact&about=pack", "bad_request"),
        ("puzzle=meld", "bad_request"),
        ("puzzle=meld&cards=7H+7S+7", "missing_suit"),
        ("puzzle=meld&cards=7", "missing_suit"),
        ("puzzle=contract&round=9&melds=7H+7S+7C", "no_such_round"),
        ("puzzle=find&round=1&hand=2S+3H+4D+5C+6S+7H", "bad_question"),
        ("puzzle=points&hand=AS&joker_points=lots", "bad_request"),
    ],
)
def test_a_broken_link_names_its_cause(follow, query, code):
    answer = follow(dict(parse_qsl(query)))
    assert answer["error"]["code"] == code
    assert answer["blocks"]


def test_a_link_cut_or_mangled_anywhere_gets_a_puzzle_or_an_error(follow):
    rng = random.Random(4)
    cut = [query[:end] for query in RELEASED for end in range(len(query))]
    signs = ["", ",", "&", "=", "%00", "%D9%A3", "9" * 30, "JK+", "true", "%FF", "²"]
    mangled = [
        query[:at] + rng.choice(signs) + query[at + rng.randrange(3) :]
        for query in RELEASED
        for at in range(len(query))
    ]
    for query in cut + mangled:
        answer = follow(dict(parse_qsl(query, keep_blank_values=True)))
        assert answer["blocks"] if "error" in answer else answer["question"]["prompt"], query
