"""Filters, seeds and the worker's calls."""

import json
import subprocess
import sys
from datetime import date, timedelta
from itertools import product

import pytest

from loba.api import worker
from loba.generator import PRACTISED_RULES, Filters, generate, offers
from loba.generator.dice import Dice
from loba.generator.recipes import RECIPES
from loba.quiz import PUZZLE_KINDS, present, read_question
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.puzzles.levels import LEVELS
from loba.rules.rule_sets import PRESETS
from loba.rules.rulebook import THEMES


@pytest.fixture
def call(words):
    worker.learn("test", json.dumps(words.messages))
    return lambda name, **fields: json.loads(
        worker.handle(json.dumps({"call": name, "lang": "test", **fields}))
    )


def assert_meets(puzzle, filters):
    assert puzzle, filters
    assert filters.theme in (None, puzzle.theme), filters
    assert filters.level in (None, puzzle.level), filters
    assert puzzle.level == level_of(puzzle.question), filters
    assert filters.kind in (None, puzzle.question.kind), filters
    assert filters.rule_set in (None, *puzzle.question.rule_sets()), filters


def test_every_mix_of_filters_is_met_or_refused_as_offers_says():
    open_too = ((None, *choices) for choices in (THEMES, LEVELS, PRESETS, PUZZLE_KINDS))
    for seed, filters in enumerate(product(*open_too)):
        filters = Filters(*filters)
        if offers(filters):
            assert_meets(generate(seed, filters), filters)
        else:
            assert generate(seed, filters) is None


def test_every_promise_of_every_recipe_is_kept_and_can_be_shown(words):
    for recipe in RECIPES:
        for level, rules, rule in product(recipe.levels, recipe.rule_sets, recipe.practises):
            filters = Filters(recipe.theme, level, rules, recipe.kind, rule if recipe.for_rule else None)
            puzzle = generate(f"{filters} {words.messages['language.name']}", filters)
            assert_meets(puzzle, filters)
            assert present(puzzle.question, words)["solution"]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_three_levels_or_more(theme):
    assert sum(offers(Filters(theme=theme, level=level)) for level in LEVELS) >= 3


def test_practising_a_rule_that_only_faults_cite_still_gives_both_answers():
    filters = Filters(kind="meld", rule="laying-down")
    assert 70 < sum(generate(seed, filters).question.legal for seed in range(200)) < 130


@pytest.mark.parametrize("rule", PRACTISED_RULES)
def test_a_puzzle_for_a_rule_turns_on_that_rule(rule):
    for seed in range(40):
        question = generate(seed, Filters(rule=rule)).question
        if getattr(question, "reasons", None):
            assert question.reasons[0].rule == rule, question.position
        else:
            assert rule in question.practises() or rule == "laying-down", question.position


@pytest.mark.parametrize("rule_set", PRESETS)
def test_a_plain_puzzle_keeps_to_one_rule_set_with_no_house_option(rule_set):
    for seed, (theme, level) in enumerate([*product(THEMES, LEVELS)] * 2):
        if made := generate(seed, Filters(theme, level, table=PRESETS[rule_set])):
            assert made.question.rule_sets() == [rule_set] and not made.question.variant.options


def test_a_gap_beside_one_joker_does_not_test_the_limit_on_jokers():
    assert not read_question({"kind": "meld", "cards": "4H JK 6H 9H"}).tests("joker-limit")
    assert read_question({"kind": "meld", "cards": "4H JK JK 7H"}).tests("joker-limit")


def test_a_rule_that_no_position_shows_is_not_offered():
    assert "ace" in PRACTISED_RULES and "deal" not in PRACTISED_RULES
    assert generate(1, Filters(rule="deal")) is None


def test_the_dice_throw_the_same_on_every_python():
    dice = Dice("لوبا")
    assert [dice.between(1, 100) for _ in range(4)] == [93, 10, 67, 58]
    assert dice.shuffled(range(6)) == (0, 1, 4, 2, 5, 3)


def test_a_seed_gives_the_same_puzzle_whatever_the_hash_seed(monkeypatch):
    script = "from loba.generator import generate; print([generate(n).question.position for n in range(150)])"
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed.strip() == str([generate(seed).question.position for seed in range(150)])


def test_a_first_verdict_does_not_load_the_generator():
    script = "import sys, loba.api.worker; print('loba.generator' in sys.modules)"
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed.strip() == "False"


def test_the_worker_gives_the_position_and_the_question(call, words):
    answer = call("generate", seed="a", theme="aces", level=2, rules="chile", kind="meld")["puzzle"]
    made = generate("a", Filters("aces", 2, "chile", "meld"))
    assert (answer["level"], answer["skill"]) == (2, made.question.practises()[0])
    assert (answer["link"]["puzzle"], answer["link"]["rules"]) == ("meld", "chile")
    assert answer["question"] == present(made.question, words)


def test_a_seed_may_be_a_number_or_any_text(call):
    assert call("generate", seed=12) == call("generate", seed="12") != call("generate", seed=13)
    assert call("generate", seed="\ud800 بذر")["puzzle"]


def test_the_worker_says_when_nothing_fits(call):
    answer = call("generate", seed=1, theme="points", kind="meld")
    assert answer == {"puzzle": None}


@pytest.mark.parametrize(
    ("name", "fields", "code"),
    [
        ("generate", {}, "bad_request"),
        ("generate", {"seed": [1]}, "bad_request"),
        ("generate", {"seed": "x" * 101}, "too_large"),
        ("generate", {"seed": 1, "theme": "poker"}, "bad_request"),
        ("generate", {"seed": 1, "level": 0}, "bad_request"),
        ("generate", {"seed": 1, "level": True}, "bad_request"),
        ("generate", {"seed": 1, "kind": "fact"}, "bad_request"),
        ("generate", {"seed": 1, "rule": "nope"}, "bad_request"),
        ("generate", {"seed": 1, "themes": "aces"}, "bad_request"),
        ("generate", {"seed": 1, "table": {"rules": "poker"}}, "bad_request"),
        ("fit", {"position": {"kind": "meld", "cards": "7H"}, "relies_on": [["ace"]]}, "bad_request"),
        ("recalled", {"position": {"kind": "fact", "about": "pack"}}, "bad_request"),
        ("recalled", {"position": {"kind": "find", "round": 1, "hand": "2S 5H 9D"}}, "bad_question"),
        ("daily", {"date": "2027-03-21", "number": 6}, "bad_request"),
        ("daily", {"date": 20270321}, "bad_request"),
        ("daily", {"date": "2027-02-30"}, "bad_date"),
        ("daily", {"date": "\ud800"}, "bad_date"),
    ],
)
def test_a_bad_request_is_told_in_words(call, name, fields, code):
    answer = call(name, **fields)
    assert answer["error"]["code"] == code
    assert answer["blocks"]


def test_the_daily_five_start_with_a_meld_grow_harder_and_change_each_day(call):
    days = [str(date(2027, 3, 22) + timedelta(days)) for days in range(3)]
    fives = [[call("daily", date=day, number=number)["puzzle"] for number in range(1, 6)] for day in days]
    for five in fives:
        assert [one["level"] for one in five] == [1, 2, 2, 3, 4]
        assert five[0]["link"]["puzzle"] == "meld"
        assert not any("rules" in one["link"] for one in five)
    assert len({str(one["link"]) for five in fives for one in five}) == 15
    assert call("daily", date=days[0], number=4)["puzzle"] == fives[0][3]
