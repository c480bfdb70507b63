"""What a learner's answers and rounds come to."""

import pytest

from tests.app_code import in_node
from tests.browser.records import LONG_AGO, run

pytestmark = pytest.mark.runtime
SCHEME = {"levels": [1, 2, 3], "rules": ["ace", "trio"]}


def standing(name, *calls):
    each = "(app, [name, calls]) => calls.map((values) => app[name](...values))"
    return in_node("domain/progress/standing", each, [name, calls])


def test_the_level_follows_the_answers():
    cases = [
        ([], 1),
        (run("ace", "rrrr"), 1),
        (run("ace", "rrrrr"), 2),
        (run("ace", "hhhhhhh"), 1),
        (run("ace", "r" * 30), 2),  # Easy puzzles prove no more.
        (run("ace", "r" * 30, level=3), 3),
        (run("ace", "rw" * 30, level=3), 1),
        (run("ace", "rrrrrw", level=2), 2),
        (run("ace", "rrrrrww", level=2), 1),
    ]
    levels = standing("levelOf", *([attempts, SCHEME] for attempts, _ in cases))
    assert levels == [level for _, level in cases]


def test_three_in_a_row_master_a_rule():
    cases = {
        "": "new",
        "rr": "learning",
        "rhrr": "mastered",
        "rrrw": "missed",
        "wrr": "missed",
        "wrrr": "mastered",
    }
    found = standing("standingOn", *([run("ace", each) + run("trio", "w"), "ace"] for each in cases))
    assert [each["status"] for each in found] == list(cases.values())


def test_a_missed_rule_returns_at_longer_gaps_or_the_next_day():
    day = 86_400_000
    cases = [("w", 1, 0, []), ("w", 2, 0, ["ace"]), ("wr", 5, 0, []), ("wr", 6, 0, ["ace"])]
    cases += [("wrr", 14, 0, []), ("wrr", 15, 0, ["ace"]), ("wrr", 0, day, ["ace"]), ("wrrr", 50, day, [])]
    calls = [
        [run("ace", own) + run("trio", "r" * others), SCHEME, LONG_AGO + 100 + waited]
        for own, others, waited, _ in cases
    ]
    assert standing("dueRules", *calls) == [due for *_, due in cases]


def test_accuracy_is_the_mean_of_the_rounds_that_have_one():
    def rounds(*shares):
        return [{"at": at, "clean": clean, "choices": choices} for at, (clean, choices) in enumerate(shares)]

    old, long = [{"at": 0, "mistakes": 3}], rounds((1, 2), *[(1, 1), (6, 10)] * 2, *[(9, 10)] * 4)
    each = "(app, all) => all.map(app.accuracyOverTime)"
    plots = in_node("domain/progress/accuracy", each, [old, old + rounds((999, 1000), (4, 4)), long])
    assert [[point["value"] for point in plot["points"]] for plot in plots] == [
        [],
        [99, 100],
        [50, 80, 80, 90, 90],
    ]
    assert [plot["trend"] for plot in plots] == [None, None, {"n": 4, "first": 78, "latest": 90}]


@pytest.mark.parametrize(
    ("lang", "written"), [("en", ["2 Nov 2020", "2 November"]), ("fa", ["۱۲ آبان ۱۳۹۹", "۱۲ آبان"])]
)
def test_a_date_has_its_day_first(lang, written):
    both = """({noonOf, shortDate, writeDate}, day) =>
        [shortDate(noonOf(day)), writeDate(noonOf(day), {day: "numeric", month: "long"})]"""
    assert in_node("domain/progress/dates", both, "2020-11-02", lang) == written
