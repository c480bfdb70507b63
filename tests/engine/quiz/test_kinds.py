"""What every kind of question must do, and what each does of its own."""

import json

import pytest

from loba.explain.blocks import flatten
from loba.quiz import KINDS, present, read_question
from loba.rules.errors import CannotJudge
from loba_site.model.languages import words_for
from tests.positions import SAMPLES, cites_rightly

ENGLISH = words_for("en")
each_sample = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)


def ask(kind, **fields):
    return read_question({"kind": kind, **fields})


def told(blocks):
    return " ".join(flatten(block["say"]) for block in blocks if "say" in block)


def everything_told(question, answer, words=ENGLISH):
    outcome = question.grade(answer, words)
    return [*outcome.told.blocks(), *(question.solution(words).blocks() if outcome.explained else ())]


def faults(blocks):
    return [face["card"] for block in blocks for face in block.get("row", ()) if face.get("mark") == "fault"]


def test_there_is_a_sample_of_every_kind():
    assert {sample.position["kind"] for sample in SAMPLES.values()} == set(KINDS)


@each_sample
def test_a_right_answer_passes_and_a_wrong_one_is_explained(sample, words):
    question = read_question(sample.position)
    assert question.grade(sample.right, words).correct is True
    assert question.grade(question.answer(), words).correct is True
    assert question.grade(sample.wrong, words).correct is False
    assert question.is_mistake(sample.wrong) and not question.is_mistake(sample.right)
    blocks = everything_told(question, sample.wrong, words)
    assert told(blocks) and cites_rightly(question.kind, blocks)


@each_sample
def test_the_view_is_json_and_its_position_reads_back(sample, words):
    shown = json.loads(json.dumps(present(read_question(sample.position), words)))
    assert shown == present(read_question(shown["position"]), words)
    assert len(shown["hints"]) == (2 if sample.position["kind"] == "fact" else 3)
    offered = [*shown.get("choices", ()), *shown.get("why", {}).get("choices", ())]
    assert [choice["id"] for choice in offered] == list(shown.get("outcomes") or shown.get("parts") or ())


def test_a_position_is_kept_small_and_canonical():
    question = ask(
        "meld", rules="loba", options={"joker_points": 25}, stage="opening", cards="t♠, js qs joker"
    )
    assert question.position == {"kind": "meld", "cards": "10S JS QS JK"}
    assert ask("fits", meld="6D 5D 4D JK", card="3d").position["meld"] == "JK 4D 5D 6D"


def test_the_view_names_all_that_the_answer_depends_on():
    question = ask("contract", rules="chile", options={"real_jokers": 1}, round=7, melds=["2H 3H 4H 5H"])
    labels = [flatten(label) for label in question.context(ENGLISH)]
    assert labels == ["Chilean Carioca", "One joker allowed in the escalera real or de color", "Round 7"]


@pytest.mark.parametrize(
    ("position", "code", "problem"),
    [
        ({"kind": "riddle"}, "bad_request", "not_one_of"),
        ({"kind": "meld", "cards": "7H 7S 7D", "stge": "table"}, "bad_request", "unknown_field"),
        ({"kind": "meld", "cards": ""}, "bad_request", "count"),
        ({"kind": "find", "round": 7, "hand": "7H 7S 7D"}, "no_such_round", None),
        ({"kind": "out", "table": ["7H 7S 7H"], "hand": "7H 2C"}, "too_many_copies", None),
        ({"kind": "fits", "meld": "7H 8S 9D", "card": "7H"}, "bad_meld", None),
        (
            {"kind": "which", "rules": "loba", "meld": "7H 7S 7D", "card": "7C"},
            "bad_request",
            "unknown_field",
        ),
        ({"kind": "complete", "choices": "7H 8H"}, "bad_question", "either"),
        ({"kind": "points", "hand": "7H", "choices": [7, "eight"]}, "bad_request", "wrong_type"),
        ({"kind": "fact", "about": "deal"}, "bad_request", "missing_field"),
        ({"kind": "move", "hand": "7H 2C", "do": "draw", "from": "discard"}, "bad_request", "missing_field"),
    ],
)
def test_a_bad_position_names_its_cause(position, code, problem):
    with pytest.raises(CannotJudge) as caught:
        read_question(position)
    assert (caught.value.code, caught.value.facts.get("problem")) == (code, problem)


def test_any_true_reason_passes():
    question = ask("meld", cards="4D 5D 6S 7D 8D")
    assert question.is_right("mixed_suits") and question.is_right("too_many_cards")


def test_a_false_reason_is_told_why_it_does_not_apply():
    outcome = ask("meld", cards="9S 9H 9D 9C").grade("mixed_suits", ENGLISH)
    assert "Suits do not matter in a trio" in told(outcome.told.blocks())
    assert (outcome.correct, outcome.explained, outcome.as_json()["verdict"]) == (False, False, "illegal")


def test_a_reason_that_could_be_argued_is_not_offered():
    assert "gap" not in ask("meld", cards="KS AS 2S 3S").answers()
    assert "wraps" not in ask("meld", cards="QS AS 2S 3S").answers()


def test_the_reason_is_asked_for_unless_the_author_says_not():
    assert ask("meld", cards="7H 7S 8D").grade("illegal", ENGLISH).as_json()["next"] == "why"
    plain = ask("meld", cards="7H 7S 8D", why=False)
    assert plain.answers() == ["legal", "illegal"] and plain.grade("illegal", ENGLISH).explained


def test_every_contract_in_a_hand_passes_and_no_other_card_may_be_used():
    question = read_question(SAMPLES["find"].position)
    for melds in (["7H 7S 7D", "JK 4D 5D 6D"], ["7D 6D 5D 4D", "7H JK 7S"], ["7H 7S 7D", "4D 5D 6D JK"]):
        assert question.is_right(melds)
    with pytest.raises(CannotJudge, match="not_in_hand"):
        question.is_right(["7H 7S 7D", "4D 5D 6D 7D"])


def test_a_meld_of_the_wrong_kind_is_held_against_the_goal():
    question = ask("build", goal="escalera", hand="9S 9H 9D 7H 8H 10H")
    blocks = question.grade("9S 9H 9D", ENGLISH).told.blocks()
    assert "do not make an escalera" in told(blocks) and "one suit" in told(blocks)


def test_only_the_misjudged_cards_are_explained():
    outcome = read_question(SAMPLES["layoff"].position).grade(["3D", "9D", "8D"], ENGLISH)
    assert outcome.as_json()["misjudged"] == ["8D"]
    assert faults(outcome.told.blocks()) == ["8D"] and "cross over" in told(outcome.told.blocks())


def test_going_out_asks_for_the_jokers_end_and_goes_on_from_there():
    question = read_question(SAMPLES["out"].position)
    asked = question.grade([{"card": "JK", "meld": 1}], ENGLISH).as_json()
    assert asked["correct"] is None and "verdict" not in asked
    assert [flatten(end["text"]) for end in asked["ends"]] == ["Low end", "High end"]
    going = question.grade([asked["ends"][1]["move"]], ENGLISH).as_json()
    assert going["correct"] is None and [face["card"] for face in going["board"]["hand"]] == ["9D", "KS"]


def test_an_illegal_lay_off_leaves_the_board_as_it_was():
    outcome = read_question(SAMPLES["out"].position).grade([{"card": "9D", "meld": 1}], ENGLISH).as_json()
    assert outcome["correct"] is False and outcome["board"]["moves"] == []
    assert "3D, 8D or JK" in told(outcome["blocks"])


def test_a_dead_end_names_the_move_that_lost_the_way():
    question = ask("out", table=["QS QH QC", "4D 5D 6D 7D"], hand="JK QD 9D KS")
    joker, queen = {"card": "JK", "meld": 0}, {"card": "QD", "meld": 0}
    assert question.is_mistake([joker]) and question.grade([joker], ENGLISH).correct is None
    assert "with JK. Take back 2 moves" in told(question.grade([joker, queen], ENGLISH).told.blocks())
    assert "with JK. Take back 1 move," in told(question.grade([queen, joker], ENGLISH).told.blocks())


@pytest.mark.parametrize("typed", [59, "59", " ۵۹ ", "٥٩", "\u200f۵9\u200e"])
def test_points_are_read_in_any_digits(typed):
    assert ask("points", hand="AS KH 7D JK").is_right(typed)


@pytest.mark.parametrize("typed", ["", "5 9", "-59", "5.9", "²", "9" * 5000, True, None, [59]])
def test_what_is_not_a_number_is_not_a_wrong_answer(typed):
    with pytest.raises(CannotJudge, match="not_a_number"):
        ask("points", hand="AS KH 7D JK").is_right(typed)


@pytest.mark.parametrize(
    ("given", "options", "slip"),
    [
        (87, {}, "right in Carioca"),
        (46, {}, "ace as 1"),
        (34, {}, "leave out the joker"),
        (66, {}, "count 7D twice"),
        (59, {"joker_points": 50}, "without the house option"),
    ],
)
def test_a_wrong_total_gets_the_sum_and_the_likely_slip(given, options, slip):
    text = told(everything_told(ask("points", hand="AS KH 7D JK", options=options), given))
    assert slip in text and "14 + 13 + 7 + " in text


def test_a_rule_set_without_the_round_says_so():
    question = read_question(SAMPLES["which_contract"].position)
    assert "Loba ends after round 6" in told(question.grade(["loba", "carioca"], ENGLISH).told.blocks())


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        ({"about": "jokers"}, "4"),
        ({"about": "copies"}, "2"),
        ({"about": "rounds"}, "6"),
        ({"about": "rounds", "rules": "carioca"}, "7"),
        ({"about": "longest_escalera"}, "14"),
        ({"about": "most_players"}, "5"),
        ({"about": "most_players", "rules": "chile"}, "4"),
        ({"about": "deal", "round": 6}, "11"),
        ({"about": "deal", "round": 7, "rules": "carioca"}, "12"),
        ({"about": "contract_size", "round": 5}, "10"),
        ({"about": "contract", "round": 2}, "trio+escalera"),
        ({"about": "contract", "round": 7, "rules": "carioca"}, "escalera+escalera+escalera"),
        ({"about": "contract", "round": 7, "rules": "chile"}, "escalera_real"),
        ({"about": "starts"}, "right"),
        ({"about": "next_dealer"}, "right"),
        ({"about": "winner", "totals": [30, 30, 7]}, "3"),
        ({"about": "pack", "choices": [52, 104]}, None),
    ],
)
def test_facts(fields, answer, words):
    question = ask("fact", **fields)
    assert question.answer() == answer
    if answer:
        outcomes = present(question, words)["outcomes"]
        assert [choice for choice, outcome in outcomes.items() if outcome["correct"]] == [answer]


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        ({"do": "discard", "card": "KS", "drawn": False}, "draw_first"),
        ({"do": "draw", "from": "stock"}, "already_drawn"),
        ({"do": "draw", "from": "discard", "upcard": "2D", "drawn": False}, "legal"),
        ({"do": "draw", "from": "stock", "drawn": False, "stock_empty": True, "reshuffles": 3}, "legal"),
        ({"do": "lay_down", "melds": ["7H 7S 7D", "2C 2H 2S"]}, "legal"),
        ({"do": "lay_down", "melds": ["7H 7S 7D"]}, "wrong_contract"),
        ({"do": "lay_down", "melds": ["7H 7S 7D"], "down": "earlier"}, "no_new_melds"),
        ({"do": "lay_off", "card": "KS", "meld": 0, "table": ["KH KD KC"]}, "not_down"),
        ({"do": "lay_off", "card": "KS", "meld": 0, "table": ["KH KD KC"], "down": "earlier"}, "legal"),
    ],
)
def test_moves(fields, answer, words):
    question = ask("move", hand="7H 7S 7D 2C 2H 2S KS", **fields)
    assert question.answer() == answer
    assert present(question, words)["outcomes"]["legal"]["correct"] == (answer == "legal")
