"""A number or a switch in quotes is refused for its quotes, not for its size."""

import pytest

from loba import judge
from loba.explain.blocks import flatten
from loba.explain.errors import explain_error
from loba.rules.errors import CannotJudge


@pytest.mark.parametrize(
    ("fields", "field", "meant"),
    [
        ({"options": {"joker_points": "30"}}, "joker_points", "30"),
        ({"options": {"joker_points": " ۳۰"}}, "joker_points", "30"),
        ({"options": {"deal": 12.0}}, "deal", "12"),
        ({"options": {"wrap": "True"}}, "wrap", "true"),
        ({"round": "2"}, "round", "2"),
    ],
)
def test_the_message_says_what_to_write(fields, field, meant, words):
    error = judge({"ask": "solve", "hand": "JK", "round": 1} | fields)["error"]
    assert (error["code"], error["problem"]) == ("bad_request", "wrong_type")
    told = flatten(explain_error(CannotJudge(**error), words).lead)
    assert told == words.plain("error.bad_request.not_bare", field=field, meant=meant)


@pytest.mark.parametrize(
    ("value", "problem"), [("many", "wrong_type"), (2.5, "wrong_type"), (300, "out_of_range")]
)
def test_only_a_whole_number_can_be_out_of_range(value, problem):
    error = judge({"ask": "score", "hand": "JK", "options": {"joker_points": value}})["error"]
    assert (error["problem"], "meant" in error) == (problem, False)
