"""An author's exercises and examples are replayed, and each fault is told with its file and line."""

from pathlib import Path

import pytest
import yaml

from loba_site.model.questions import read_example, read_exercise
from loba_site.source.files import TEMPLATES
from loba_site.source.problems import Place, Problems
from loba_site.source.records import parse_yaml
from tests.positions import SAMPLES

WRAP = "kind: meld\ncards: KS AS 2S 3S\n"


def read(reader, text, **options):
    problems = Problems()
    result = reader(parse_yaml(text, Place(Path("puzzle.yaml")), problems), problems, **options)
    assert (result is None) == bool(problems.found)
    return [f"{place}: {cause}" for place, cause in problems.found]


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_every_kind_can_be_written_as_yaml(sample):
    text = yaml.safe_dump({"id": "mine", **sample.position, "answer": sample.right, "mistake": sample.wrong})
    assert read(read_exercise, text, puzzle=True, own=["id"]) == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (WRAP + "answer: legal\nmistake: legal", "3: the engine refuses this answer. These cards are not"),
        (WRAP + "answer: wraps\nmistake: illegal", "4: the engine finds nothing wrong"),
        (WRAP + "answer: ilegal\nmistake: legal", "3: the answer cannot be read. “ilegal”"),
        (WRAP + "answer: wraps", "1: “mistake” is missing"),
        (WRAP + "stge: table", "3: There is no field “stge”"),
        (WRAP + "options:\n  joker_points: 0", "3: “joker_points” must be"),
        (WRAP + 'options:\n  joker_points: "30"', "3: Write “joker_points” as just 30"),
        ("kind: meld\ncards: KS AS 2X", "2: “2X” is not a card"),
        ("kind: contract\nmelds: [7H 7S 7D]\nround: 9", "3: Loba has rounds 1 to 6"),
        ("kind: out\nhand: 2C 3C\ntable: [7H 8S 9D]", "3: No such meld"),
        ("kind: find\nround: 1\nhand: 7H 8S 9D", "1: this question has no right answer"),
        ("kind: meld\ncards: 9S 9S 9S\nanswer: illegal\nmistake: legal", "1: play cannot reach"),
        (
            "kind: which\nmeld: JK 4D 5D 6D\ncard: 3D\nanswer: [loba, carioca, chile]\nmistake: []",
            "1: the answer hangs on “chile-end-jokers”",
        ),
    ],
)
def test_a_fault_in_a_puzzle(text, told):
    (problem,) = read(read_exercise, text, puzzle=True)
    assert problem.startswith(f"puzzle.yaml:{told}")


def test_a_lesson_may_show_what_a_puzzle_may_not():
    assert read(read_exercise, "kind: meld\ncards: 9S 9S 9S\nanswer: too_many_copies") == []


def test_moves_that_stop_short_are_neither_an_answer_nor_a_mistake():
    text = "kind: out\ntable: [7H 7S 7D]\nhand: 7C 7C KS\nanswer: [{card: 7C, meld: 0}]\nmistake: []"
    assert [problem.split(": ")[0] for problem in read(read_exercise, text)] == [
        "puzzle.yaml:4",
        "puzzle.yaml:5",
    ]


def test_an_example_is_confirmed_by_the_engine():
    assert read(read_example, WRAP + "answer: wraps") == []
    assert read(read_example, "kind: points\nhand: AS JK\nanswer: 39") == []
    assert "costs 39 points" in read(read_example, "kind: points\nhand: AS JK\nanswer: 26")[0]
    assert "must be one of" in read(read_example, "kind: fact\nabout: pack\nanswer: 108")[0]


def test_the_manual_has_a_working_example_of_every_kind():
    manual = (TEMPLATES.parent / "docs/questions.md").read_text("utf-8")
    examples = [part.split("```")[0] for part in manual.split("```yaml\n")[1:]]
    assert [problem for text in examples for problem in read(read_exercise, text)] == []
    kinds = {sample.position["kind"] for sample in SAMPLES.values()}
    assert {yaml.safe_load(text)["kind"] for text in examples} == kinds
