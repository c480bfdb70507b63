"""A table that helps: tips, the question before a rash discard, examples, sorting and the coach's reasons."""

import pytest

from loba.explain.blocks import flatten
from loba.game.round import deal
from loba.practice.examples import example_melds
from loba.practice.session import handiest_order
from loba.rules.cards import JOKER
from loba.rules.contract import judge_contract
from loba.rules.meld_types import CONTRACTS
from loba.rules.rule_sets import CHILE, LOBA, variant_for
from tests.engine.practice.seat import Seat, said
from tests.sessions import moments, seated

READY = "7H 7S 7D JK 4D 5D 6D KS 2S 9C 10H"
DOWN = {"round": 2, "table": ["9S 9H 9C", "2H 3H 4H 5H"], "owners": [0, 0]}


def drawn(hand, tips=True, **position):
    seat = Seat(seated(hand, **position)._replace(tips=tips))
    assert seat.scene["tip"] is None
    seat.draw()
    return seat


@pytest.mark.parametrize(
    ("hand", "position", "tip"),
    [
        (READY, {"round": 2}, "You can go down!"),
        (READY, {"round": 3}, ""),
        ("7H 7S 7D JK 4D 5D 6D 9S 10S JS QS", {"round": 6}, "You can go down, and go out with it!"),
        ("9D 6H 7H AH", DOWN, "You can go out!"),
        ("9D 6H KS QS", DOWN, "You can lay off 2 cards."),
        ("8D 7C KS QS", DOWN, ""),
    ],
)
def test_a_tip_names_the_chance(hand, position, tip):
    seat = drawn(hand, **position)
    assert flatten(seat.scene["tip"] or []) == tip
    assert seat.ask("tips")["scene"]["tip"] is None


@pytest.mark.parametrize(
    ("hand", "position", "card", "question"),
    [
        (READY, {"round": 2}, "JK", "Throw away a joker?"),
        (READY, {"round": 2}, "5D", "Your contract is complete. Without this card you would be 1 short."),
        (READY, {"round": 3}, "5D", "You are 1 card short now. Without this one you would be 2 short."),
        ("JK 7C KS QS", DOWN, "JK", "It can be laid off"),
    ],
)
def test_a_rash_discard_is_asked_about_once(hand, position, card, question):
    seat = drawn(hand, **position)
    answer = seat.move("discard", card=card)
    assert question in said(answer["blocks"])
    assert seat.ask("move", move=answer["doubted"], sure=True)["scene"]["discard"] == card
    assert "scene" in drawn(hand, tips=False, **position).move("discard", card=card)


def test_a_harmless_discard_is_not_asked_about():
    assert "scene" in drawn(READY, round=2).move("discard", card="2S")
    no_place_for_it = drawn("AS 2S 3S 4S 5S 6S 7S 8S 9S 2H 3D JK", rules=CHILE, round=7)
    assert "scene" in no_place_for_it.move("discard", card="JK")


@pytest.mark.parametrize("code", CONTRACTS)
def test_the_examples_make_the_contract(code):
    variant = variant_for("loba", {"rounds": [code]})
    verdict = judge_contract(example_melds(variant.contract(1)), 1, variant)
    assert verdict.legal
    assert not verdict.rulings or variant.contract(1)[0].is_long


def test_sorting_comes_round_to_the_best_starts_until_the_hand_is_down():
    seat = drawn("7H 7S 2C 4D 5D 6D KS 2S 9C 10H QH", round=2, stock="7C")
    assert [seat.ask("sort")["scene"]["order"] for _ in range(2)] == ["rank", "melds"]
    cards = [face["card"] for face in seat.scene["hand"]]
    assert (seat.scene["groups"], " ".join(cards[:6])) == ([3, 3], "7S 7H 7C 4D 5D 6D")
    assert seat.ask("sort")["scene"]["groups"] == []
    down = drawn("9D 6H KS QS", **DOWN)
    assert [down.ask("sort")["scene"]["order"] for _ in range(2)] == ["rank", "suit"]


def test_a_hand_is_dealt_in_the_order_that_its_contract_needs():
    wanted = {"TT": "rank", "TE": "suit", "sucia": "rank", "color": "rank", "real": "suit"}
    for code, order in wanted.items():
        assert handiest_order(deal(variant_for("loba", {"rounds": [code]}), 1, 2, 0, 0)) == order


def test_the_coach_counts_the_outs_that_a_discard_keeps():
    reason = drawn("7H 7S 7D 9C 9D 2S 3H 4C 5D 6S 10H", stock="KC", discard="9S").hears("suggestion")
    assert "I would discard KC. It is your only king, so it starts no trio." in reason
    # Eight nines less the two in hand and the one discarded, and four jokers.
    assert "That leaves you 1 short, and 9 unseen cards would help: any nine or JK." in reason


def test_the_coach_has_its_own_reason_for_each_discard_and_watches_the_next_player():
    reasons = []
    for session in moments(LOBA, 1, 4, 6):
        state = session.round
        if state.turn == 0 and state.phase == "drawn":
            answer = Seat(session).ask("suggestion")
            if answer["move"]["do"] == "discard" and not state.down[0]:
                reasons.append(said(answer["blocks"][1:]))
    assert len(set(reasons)) == len(reasons) >= 5
    assert all("Wolf plays next" in reason and "That leaves you" in reason for reason in reasons)
    assert any("plays next and took" in reason for reason in reasons)


def test_a_joker_that_the_next_player_took_is_no_sign_of_what_they_want():
    session = seated("7H 7S 7D 9S 9H KC 2S 3D 4C 5H 6S", round=4, discard="JK")
    session = session._replace(game=session.game._replace(round=session.round._replace(turn=1)))
    while session.bot_to_play:
        session = session.after_bot()
    assert session.round.history[0].card == JOKER and not session.round.down[1]
    seat = Seat(session)
    seat.draw()
    reason = said(seat.ask("suggestion")["blocks"])
    assert "Wolf plays next" in reason and "took" not in reason
