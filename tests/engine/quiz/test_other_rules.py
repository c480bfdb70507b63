"""How a puzzle stands at a table with other rules, and the puzzles that are dealt for one."""

from random import Random

import pytest

from loba import judge
from loba.generator import Filters, generate
from loba.quiz import PUZZLE_KINDS, present, read_question
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.puzzles.levels import LEVELS
from loba.quiz.puzzles.other_rules import fit_at
from loba.quiz.puzzles.skills import skill_of
from loba.rules.options import OPTIONS
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, PRESETS, RULE_SETS, variant_for
from loba.rules.rulebook import RULES
from loba_site.model.choices import STARTS, values_of

LISTS = (["EE", "TT", "TE"], ["TT", "TE", "EE", "TTT", "TTE", "TEE", "color"], ["sucia"], ["TTTT", "TT"])


def any_table(random):
    name = random.choice([*RULE_SETS])
    options = [option for option in OPTIONS.values() if RULE_SETS[name].offers(option)]
    chosen = random.sample(options, random.randint(1, 4))
    return variant_for(name, {option.name: random.choice(values_of(option) or LISTS) for option in chosen})


@pytest.mark.parametrize(
    ("position", "fits"),  # at Loba, Carioca, Chile and the long Chilean game
    [
        ({"kind": "meld", "cards": "QS KS AS 2S"}, "holds holds holds differs"),
        ({"kind": "meld", "cards": "QS KS AS 2S", "rules": "chile"}, "agrees agrees holds differs"),
        (
            {"kind": "meld", "cards": "KS AS 2S 3S", "options": {"wrap": True}},
            "differs differs differs holds",
        ),
        ({"kind": "meld", "cards": "AS 2S 3S 4S"}, "holds holds holds agrees"),
        ({"kind": "meld", "cards": "7H 7S 7D"}, "holds holds holds holds"),
        ({"kind": "points", "hand": "JK 5D"}, "holds differs differs differs"),
        ({"kind": "points", "hand": "JK 5D", "rules": "chile"}, "differs agrees holds differs"),
        (
            {"kind": "layoff", "table": ["9S 9H 9C", "4D JK 6D 7D"], "hand": "5D KS"},
            "holds differs holds holds",
        ),
        ({"kind": "which", "meld": "2H 3H JK 5H", "card": "4H"}, "agrees agrees agrees agrees"),
    ],
)
def test_a_puzzle_holds_only_where_all_that_it_says_is_true(position, fits):
    assert [fit_at(table, read_question(position)) for table in STARTS.values()] == fits.split()


def test_a_note_keeps_a_puzzle_from_a_table_that_changes_its_rule():
    question = read_question({"kind": "meld", "cards": "7H 7S JK"})
    dearer = variant_for("loba", {"joker_points": 30})
    assert [fit_at(dearer, question, rules) for rules in ([], [RULES["points"]])] == ["holds", "agrees"]


def test_a_written_puzzle_that_holds_takes_the_authors_answers_and_is_swayed_by_no_option_unlisted(published):
    held = unswayed = 0
    for table in [LONG_CHILEAN, *(any_table(Random(seed)) for seed in range(12))]:
        for puzzle in published.puzzles.values():
            question = puzzle.exercise.question
            fit = fit_at(table, question, puzzle.relies_on)
            is_safe = puzzle.swayed_by is not None and not set(puzzle.swayed_by) & set(table.options)
            if is_safe and puzzle.fits[table.name] == "holds":
                unswayed += 1
                assert fit == "holds", (puzzle.slug, table.options)
            if fit == "holds":
                held += 1
                there = read_question(question.position | {"rules": table.name, "options": table.options})
                assert there.is_right(puzzle.record["answer"]), (puzzle.slug, table.options)
                assert there.is_mistake(puzzle.record["mistake"]), (puzzle.slug, table.options)
    assert held > unswayed > 300


@pytest.mark.parametrize("kind", [kind for kind in PUZZLE_KINDS if kind != "which"])
def test_the_long_chilean_game_has_every_kind_at_every_level_that_loba_has(words, kind):
    for level in LEVELS:
        made, usual = (
            generate(1, Filters(level=level, kind=kind, table=one)) for one in (LONG_CHILEAN, LOBA)
        )
        assert bool(made) == bool(usual), level
        if made:
            assert (made.question.variant, level_of(made.question, LONG_CHILEAN)) == (LONG_CHILEAN, level)
            assert present(made.question, words)["solution"]


def test_a_puzzle_for_any_table_keeps_to_all_its_options():
    tables = [*PRESETS.values(), *(any_table(Random(seed)) for seed in range(40))]
    for seed, table in enumerate(tables * 3):
        question = generate(seed, Filters(table=table)).question
        assert question.variant == table and question.is_sound, (seed, table.options)


def test_where_escaleras_wrap_the_ace_is_practised_round_the_corner_and_a_joker_has_the_tables_price():
    rules = {"rules": "chile", "options": LONG_CHILEAN.options}
    melds = [
        generate(seed, Filters(kind="meld", rule="ace", table=LONG_CHILEAN)).question for seed in range(30)
    ]
    for meld in melds:
        asked = {"cards": meld.position["cards"], "stage": meld.stage}
        assert judge({"ask": "meld", **asked, **rules})["legal"] == meld.legal
    assert {meld.legal for meld in melds} == {True, False}
    assert any(meld.legal and {"K", "A", "2"} <= set(meld.position["cards"]) for meld in melds)
    assert "ace" in map(skill_of, melds)
    sums = [generate(seed, Filters(kind="points", table=LONG_CHILEAN)).question for seed in range(20)]
    saved = [
        (
            judge({"ask": "score", "hand": one.position["hand"], "rules": "chile"})["points"] - one.answer(),
            one,
        )
        for one in sums
    ]
    assert all(less == 20 * one.position["hand"].count("JK") for less, one in saved)
    assert any(less for less, _ in saved)
