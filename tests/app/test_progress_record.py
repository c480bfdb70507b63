"""The progress record: its formats, and how copies of it merge."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from tests.app_code import in_node

pytestmark = pytest.mark.runtime
SAMPLES = Path(__file__).parents[1] / "browser"
NEW_IN_3 = {"format": 3, "helped": [], "bestRun": 0, "deals": {}}
RECORD = "domain/progress/record"


def sample(number):
    return json.loads((SAMPLES / f"progress-format-{number}.json").read_bytes())


def opened(*records):
    """Each record, or why it is refused."""
    each = """(app, records) => records.map((record) => {
        try { return app.openRecord(record) } catch (error) { return error.message }
    })"""
    return in_node(RECORD, each, records)


def test_every_format_opens_whole():
    first, second, third = opened(sample(1), sample(2), sample(3))
    attempts = [each | {"position": None} for each in sample(1)["attempts"]]
    assert first == first | sample(1) | NEW_IN_3 | {"attempts": attempts}
    assert second == sample(2) | NEW_IN_3
    assert third == sample(3)


def test_damage_is_named():
    damage = {
        "helped": [1],
        "bestRun": -1,
        "deals": {"2026-12-24": {"at": 1, "points": "3", "bot": 0}},
        "rounds": [{"id": "a", "at": 1, "mistakes": 0, "choices": 2, "clean": 3}],
    }
    found = opened(*(sample(3) | {field: value} for field, value in damage.items()))
    assert found == [f"Progress is damaged in {field}" for field in damage]


def test_copies_merge_alike_in_any_order():
    later = {"2026-12-24": {"at": 1798102000000, "points": 0, "bot": 24}}
    copies = [sample(3), sample(3) | {"bestRun": 15, "helped": ["a/b"], "deals": later}, sample(2)]
    copies[2]["rounds"][1]["mistakes"] = 1
    each = "(app, orders) => orders.map((copies) => copies.map(app.openRecord).reduce(app.merge))"
    whole = sample(3) | {"bestRun": 15, "helped": ["a/b", "trios/finish-the-jacks"]}
    assert in_node(RECORD, each, list(permutations(copies))) == [whole] * 6


def test_the_best_run_and_the_first_result_of_a_deal_are_kept():
    record = in_node(
        "domain/progress/progress domain/progress/practice",
        """(app) => {
            for (const length of [4, 9, 2]) app.recordRun(length);
            for (const points of [31, 0]) app.recordDeal("2027-03-21", points, 12);
            app.recordRound("r", 2, {choices: 9, clean: 7});
            app.helpExercise("a/b");
            return JSON.parse(localStorage["loba.progress"]);
        }""",
    )
    assert (record["bestRun"], record["helped"], record["exercises"]) == (9, ["a/b"], [])
    assert record["deals"]["2027-03-21"] | {"at": 0} == {"at": 0, "points": 31, "bot": 12}
    assert record["rounds"][0] | {"at": 0} == {"id": "r", "at": 0, "mistakes": 2, "choices": 9, "clean": 7}
