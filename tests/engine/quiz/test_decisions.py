"""The kinds `discard` and `draw`, and the puzzles that a learner's own mistakes make."""

from random import Random

import pytest

from loba.api.trainer import recalled
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.game.moves import Discard, Draw, LayOff
from loba.game.round import deal
from loba.game.view import view_of
from loba.practice.review import review
from loba.quiz import present, read_question
from loba.quiz.puzzles.difficulty import level_of
from loba.quiz.puzzles.from_play import puzzle_from
from loba.quiz.puzzles.links import read_link
from loba.rules.cards import BY_NAME, PACK, spell, unspell
from loba.rules.meld_verdict import lying_meld
from loba.rules.rule_sets import LOBA
from tools.careless import careless_round
from tools.variants import any_variant

# Two trios and an escalera, with one card missing: the spades have two open ends, the diamonds a hole.
TWO_STARTS = "2H 2D 2C KH KD KC 5S 6S 7S 8D 9D JD"


def discard(hand, round=5, **fields):
    return read_question({"kind": "discard", "round": round, "hand": hand, **fields})


def draw(upcard, hand="2H 2D 2C KH KD KC 5S 6S 7S 9D 4H", **fields):
    return read_question({"kind": "draw", "round": 5, "hand": hand, "upcard": upcard, **fields})


def rows(blocks):
    return [{face["card"]: face.get("note") for face in block["row"]} for block in blocks if "row" in block]


def test_every_card_as_good_as_the_best_is_right():
    question = discard(TWO_STARTS)
    assert [card for card in TWO_STARTS.split() if question.is_right(card)] == ["8D", "9D", "JD"]


def test_a_wrong_discard_shows_its_outs_and_then_the_best_ones(words):
    question = discard(TWO_STARTS, seen="4S")
    outcome = question.grade("5S", words)
    one, two, four = (words.plain("decision.copies", n=n) for n in (1, 2, 4))
    assert outcome.explained and rows(outcome.told.blocks()) == [{"10D": two, "JK": four}]
    assert rows(question.solution(words).blocks()) == [{"4S": one, "8S": two, "JK": four}]
    assert words.number(7) in flatten(question.solution(words).blocks()[0]["label"])


def test_cards_that_have_gone_turn_the_answer_round():
    question = discard(TWO_STARTS, seen="4S 4S 8S 8S")
    assert spell(sorted(question.best)) == "5S 6S 7S"
    assert level_of(question) == 3


def test_once_somebody_is_down_the_dearest_card_that_feeds_nobody_goes():
    hand = "5S 5H 5D 9S 9H KC QD 3C"
    assert spell(discard(hand, 1).best) == "KC QD 3C"
    assert spell(discard(hand, 1, table=["KS KH KD", "2S 2H JK"]).best) == "QD"


@pytest.mark.parametrize(
    ("question", "why"),
    [
        (discard(TWO_STARTS, seen="4S"), "is one out behind"),
        (discard("5S 5H 5D 9S 9H KC QD", 1, table=["7S 7H 7D", "2S 2H JK"]), "is one point behind"),
        (discard("5S 5H 5D 9S 9H KC", 1, seen="9S 9H 9D 9D 9C 9C JK JK JK JK"), "may revive a dead hand"),
        (discard("2S 5H 9D", 1), "is as good as any"),
    ],
)
def test_a_choice_is_unclear_if_another_card(question, why):
    assert question.solvable and not question.is_clear


def test_a_count_that_rests_on_twin_melds_or_a_thrown_joker_is_disputed():
    assert discard("7S 7S 7H 7D 7C KS KH 2C", 1).disputed() == ["twin-melds"]
    assert "free-discard" in discard("JK JK JK 7S 9H KD", 1).disputed()
    assert not discard(TWO_STARTS).disputed()


@pytest.mark.parametrize(
    ("upcard", "answer"), [("8S", "take"), ("JK", "take"), ("AC", "stock"), ("9H", None)]
)
def test_a_draw_has_an_answer_only_where_the_counts_decide(upcard, answer):
    assert draw(upcard, "KH KD KC 5S 6S 7S 10H JH 2C 4D 9D", round=2).answer() == answer


def test_a_draw_shows_the_outs_of_each_way_but_once_if_they_are_the_same(words):
    hand = "KH KD KC 5S 6S 10H 10H 2C 4D 9D QC"
    assert len(rows(draw("7S", hand, round=2).solution(words).blocks())) == 2
    assert len(rows(draw("KS", "KH KD KC 5S 6S 7S 10H 2C 4D", round=2).solution(words).blocks())) == 1


def test_a_caption_has_no_words_to_be_turned_round_in_a_row_of_cards(words):
    assert not any(map(str.isalpha, words.plain("decision.copies", n=2)))


def test_both_kinds_are_told_under_any_house_rules(words):
    chance, told = Random(3), set()
    for _ in range(40):
        variant = any_variant(chance)
        round = chance.choice(variant.round_numbers)
        *hand, last = chance.sample(PACK, variant.deal_size(round) + 1)
        rules = {"rules": variant.name, "options": variant.options}
        for question in (
            discard(spell([*hand, last]), round, **rules),
            draw(spell([last]), spell(hand), **rules | {"round": round}),
        ):
            if question.solvable:
                assert present(question, words)["outcomes"][question.answer()]["correct"]
                assert level_of(question) < 4
                told.add(question.kind)
    assert told == {"discard", "draw"}


def seat(hand, round=5, table=(), discards="", phase="drawn", down=(False, False)):
    melds = tuple(lying_meld(unspell(meld), LOBA) for meld in table)
    view = view_of(deal(LOBA, round, 2, 1, 0), 0)
    return view._replace(hand=unspell(hand), table=melds, discards=unspell(discards), phase=phase, down=down)


def throw(name):
    return Discard(BY_NAME[name])


GOING_OUT = seat("JK 9D KS", 2, ["QS QH QC QD QD", "4D 5D 6D 7D"], down=(True, False))
TO_DRAW = seat("2H 2D 2C KH KD KC 5S 6S 7S 9D 4H", discards="AH 8S", phase="draw")


@pytest.mark.parametrize(
    ("view", "move", "kind"),
    [
        (seat(TWO_STARTS), throw("5S"), "discard"),
        (seat(TWO_STARTS), throw("9D"), None),
        (seat(TWO_STARTS, discards="4S"), throw("5S"), None),
        (seat(TWO_STARTS.replace("JD", "8S")), throw("9D"), "find"),
        (TO_DRAW, Draw("stock"), "draw"),
        (TO_DRAW, Draw("discard"), None),
        (GOING_OUT, throw("KS"), "out"),
        (GOING_OUT, LayOff(BY_NAME["JK"], 0), "out"),
        (GOING_OUT, LayOff(BY_NAME["JK"], 1, unspell("4D 5D 6D 7D JK")), None),
        (GOING_OUT._replace(phase="laid"), throw("KS"), None),
    ],
)
def test_only_a_clear_mistake_makes_a_puzzle(view, move, kind):
    position = puzzle_from(view, move)
    assert (position and position["kind"]) == kind
    assert not position or position["hand"] == spell(view.hand)


def test_the_puzzles_of_careless_rounds_can_be_posed_and_linked(words):
    kinds = set()
    for seed in range(12):
        states = careless_round(deal(LOBA, 1 + seed % 6, 2, 1, seed), Random(seed), [0])
        for finding in review(states, 0):
            if position := puzzle_from(view_of(finding.before), finding.made):
                posed = recalled(Fields({"position": position}), words)["puzzle"]
                assert read_link(Fields(posed["link"])).position == position
                kinds.add(position["kind"])
    assert kinds >= {"discard", "draw"}


def test_of_a_long_pile_only_the_cards_that_matter_are_shown():
    view = seat(TWO_STARTS, discards="AH 3H 4H 5H 6H 7H 10D 8H 9H JH")
    assert puzzle_from(view, throw("5S"))["seen"] == "10D"
