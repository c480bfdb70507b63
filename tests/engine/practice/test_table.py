"""The practice table's calls: undo, the choice of a joker's end, the coach, and what the page is shown."""

from collections import Counter
from typing import get_args

import pytest

from loba.api.table import table
from loba.bots.advice import Why
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.practice.scene import sort_hand
from loba.practice.summary import round_summary, score_sheet
from loba.practice.table_help import arrange
from loba.rules.cards import spell, unspell
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import CARIOCA, CHILE, LOBA
from tests.engine.practice.seat import ENGLISH, Seat
from tests.sessions import crowded, moments, seated

READY = "7H 7S 7D JK 4D 5D 6D KS 2S 9C 10H"


def test_a_new_game_follows_the_set_up():
    request = {"action": "new", "rules": "chile", "bots": 3, "level": "strong", "round": 7, "seed": 1}
    scene = table(Fields(request), ENGLISH)["scene"]
    assert (scene["title"], scene["slots"][0]["name"], len(scene["hand"])) == ("Round 7", "Escalera real", 12)
    assert [(bot["name"], bot["level"]) for bot in scene["bots"]] == [
        (name, "strong") for name in ("Wolf", "Fox", "Bear")
    ]
    for fault in ({"bots": 4}, {"bots": 0}, {"round": 8}, {"level": "wizard"}, {"options": {"x": 1}}):
        with pytest.raises(CannotJudge):
            table(Fields(request | fault), ENGLISH)


def test_an_illegal_move_is_explained_and_brings_no_save():
    answer = Seat(seated(READY)).move("discard", card="KS")
    assert (answer["refusal"], answer["blocks"][-1], "save" in answer) == (
        "draw_first",
        {"rule": "turn"},
        False,
    )


def test_the_learner_cannot_move_for_a_bot_nor_a_bot_for_the_learner():
    seat = Seat(seated(READY))
    start = seat.save
    assert seat.ask("bot")["save"] == seat.ask("deal")["save"] == start
    seat.draw()
    seat.move("discard", card="KS")
    assert seat.draw()["refusal"] == "not_your_turn"
    assert seat.ask("suggestion")["move"] is None


def test_undo_goes_back_to_a_draw_from_the_stock_and_no_further():
    seat = Seat(crowded())
    drawn = seat.draw()["save"]
    seat.move("lay_off", card="3D", meld=3)
    seat.move("lay_off", card="JK", meld=0)
    seat.ask("undo")
    assert seat.ask("undo")["save"] == drawn
    assert "You have seen the card" in seat.hears("undo")
    assert seat.save == drawn


def test_undo_gives_back_a_discard_that_was_taken_but_not_a_finished_turn():
    seat = Seat(seated(READY, round=2))
    start = seat.save
    seat.draw("discard")
    seat.move("lay_down", 2, melds=["7H 7S 7D", "JK 4D 5D 6D"])
    seat.ask("undo")
    assert seat.ask("undo")["save"] == start
    seat.draw("discard")
    seat.move("discard", card="KS")
    assert "the turn stands" in seat.hears("undo")


def test_each_escalera_of_a_contract_asks_for_its_jokers_end():
    seat = Seat(seated("JK 4D 5D 6D JK 9S 10S JS KH 2C 8C", round=3))
    seat.draw()
    low, high = seat.move("lay_down", melds=["4D 5D 6D JK", "JK 9S 10S JS"])["options"]
    assert (low["label"], low["faces"][0], high["label"]) == (
        "The low end",
        {"card": "JK", "as": "3D"},
        "The high end",
    )
    _, high = seat.ask("move", move=low["move"], settled=low["settled"])["options"]
    assert seat.melds == []
    seat.ask("move", move=high["move"], settled=high["settled"])
    assert seat.melds == ["JK 4D 5D 6D", "9S 10S JS JK"]


@pytest.mark.parametrize(
    ("card", "results"),
    [("4H", ["JK 2H 3H 4H 5H", "2H 3H 4H 5H JK"]), ("JK", ["JK 2H 3H JK 5H", "2H 3H JK 5H JK"])],
)
def test_a_lay_off_asks_for_the_jokers_end(card, results):
    session = seated("4H JK 6H KS", rules=CARIOCA, round=2, table=["9S 9H 9C", "2H 3H JK 5H"], owners=[0, 0])
    for end, result in enumerate(results):
        seat = Seat(session)
        seat.draw()
        option = seat.move("lay_off", card=card, meld=1)["options"][end]
        assert option["label"] == ["The low end", "The high end"][end]
        seat.ask("move", move=option["move"], settled=option["settled"])
        assert seat.melds[1] == result


def test_chosen_cards_are_grouped_as_they_were_meant():
    seat = Seat(seated("KS AS 2S 3S 7H 7S 7D 9C 9D 4H 10H", round=2))
    assert seat.ask("arrange", cards="")["refusal"] == "draw_first"
    seat.draw()
    trio, escalera = (
        " ".join(group) for group in seat.ask("arrange", cards="KS 7H AS 7S 2S 7D 3S")["groups"]
    )
    assert sorted(trio.split()) == ["7D", "7H", "7S"]
    assert seat.move("lay_down", melds=[trio, escalera])["refusal"] == "wraps"


@pytest.mark.parametrize(
    ("round", "groups"),
    [
        (2, ["", ""]),
        (2, ["9S 9H", ""]),
        (2, ["9S 9H 9C", ""]),
        (2, ["9S 9H JK", ""]),
        (2, ["", "4D JK 6D 7D"]),
        (2, ["9S 9H KC", "JD QD KD AD"]),
        (3, ["4D 5D 6D 7D", ""]),
        (5, ["9S 9H 9C", "", ""]),
        (6, ["9S 9H 9C", "", ""]),
        (6, ["9S 9H 9C", "2C 3C 4C", ""]),
    ],
)
def test_cards_that_belong_together_stay_together(round, groups):
    cards = unspell(" ".join(groups))[::-1]
    assert [spell(group) for group in arrange(cards, round, LOBA)] == groups


def test_the_coach_says_how_far_the_contract_is_and_what_would_help():
    said = Seat(seated("7H 7H 4D 5D 6D KS 2S 9C 10H QC AH", round=2, discard="3D")).hears("standing")
    assert "2 cards short" in said
    assert "any seven, 3D or JK" in said
    assert "3D, is on top of the discards" in said
    assert "once you have drawn" in Seat(seated(READY, round=2)).hears("standing")


def test_the_coach_says_what_can_be_laid_off():
    seat = Seat(seated("9D 6H 7H AH", round=2, table=["9S 9H 9C", "2H 3H 4H 5H"], owners=[0, 0]))
    before = seat.hears("standing")
    assert all(card in before.split(".")[1] for card in ("After your next draw", "9D", "6H", "7H", "AH"))
    assert "would take any nine, AH 6H or JK" in before
    seat.draw()
    assert "You can go out this turn" in seat.hears("standing")


def test_the_coach_has_words_for_every_reason_of_the_bots(words):
    for_long_escaleras = {"one_joker_only", "no_joker", "helps_a_long_shot", "helps_the_best_chance"}
    worded = {key.removeprefix("coach.why.") for key in words.messages if "coach.why." in key}
    assert worded == {*get_args(Why), *for_long_escaleras}


@pytest.mark.parametrize(
    ("rules", "bots", "round"), [(LOBA, 1, 1), (CARIOCA, 4, 2), (LOBA, 2, 6), (CHILE, 1, 7)]
)
def test_following_the_coach_plays_a_round_to_its_end(words, rules, bots, round):
    seat = Seat(next(moments(rules, bots, 3, round)), words)
    while seat.scene["status"] != "over":
        assert seat.hears("standing")
        if seat.scene["status"] == "wait":
            seat.ask("bot")
        else:
            assert "scene" in seat.ask("move", move=seat.ask("suggestion")["move"], settled=3)
    totals = seat.scene["scores"]["totals"]
    assert seat.scene["summary"]["final"]
    assert [totals[winner] for winner in seat.scene["scores"]["winners"]] == [0]
    hands = seat.scene["summary"]["hands"]
    assert [hand["points"] for hand in hands] == totals
    assert [sum(int(face["note"]) for face in hand["faces"]) for hand in hands] == totals


def test_neither_the_scene_nor_the_coach_depends_on_a_hidden_card():
    for session in moments(LOBA, 2, 5, 2):
        state = session.round
        if state.over or session.undo:
            continue
        stock, hands = list(state.stock), [state.hands[0]]
        for hand in state.hands[1:]:
            hands.append(tuple(stock[: len(hand)]))
            stock = [*stock[len(hand) :], *hand]
        rigged = state._replace(hands=tuple(hands), stock=tuple(stock))
        one, other = Seat(session), Seat(session._replace(game=session.game._replace(round=rigged)))
        assert one.scene == other.scene
        for question in ("standing", "suggestion"):
            assert one.ask(question) | {"save": None} == other.ask(question) | {"save": None}


def test_the_scene_shows_what_each_opponent_took_and_who_is_nearly_out():
    met = set()
    for session in (moment for seed in range(3) for moment in moments(LOBA, 2, seed, 2)):
        state, scene = session.round, Seat(session).scene
        for bot in scene["bots"]:
            hand = state.hands[bot["seat"]]
            assert Counter(unspell(bot["taken"])) <= Counter(hand)
            assert bot["nearly_out"] == (len(hand) <= 2)
            met |= {fact for fact in ("taken", "nearly_out") if bot[fact]}
        events = state.history[scene["moves"] - len(scene["latest"]) :]
        for move, event in zip(scene["latest"], events, strict=True):
            assert (move["card"] is None) == (event.source == "stock" or event.do == "lay_down")
            assert len(move["melds"]) == len(event.melds)
    assert met == {"taken", "nearly_out"}


def test_any_seat_can_be_the_viewer():
    *_, end = moments(LOBA, 2, 1, 2)
    for viewer in range(3):
        names = score_sheet(end.game, viewer, ENGLISH)["names"]
        assert (names.pop(viewer), names) == ("You", ["Wolf", "Fox"])
        said = flatten(round_summary(end.game, viewer, ENGLISH)["blocks"][0]["say"])
        assert (said == "You went out.") == (viewer == end.round.went_out)


def test_the_scene_tells_what_was_just_done():
    seat = Seat(seated("7H 7S 7D JK 4D 5D 6D KS 2S 9C 10H", stock="KS"))
    seat.draw()
    assert [face["card"] for face in seat.scene["hand"] if "mark" in face] == ["KS"]
    seat.move("discard", card="2S")
    assert (seat.scene["status"], seat.scene["bots"][0]["playing"]) == ("wait", True)
    assert flatten(seat.scene["log"][0]) == "You drew from the stock and discarded 2S."
    seat.ask("bot")
    assert flatten(seat.scene["bots"][0]["did"][-1]) == f"discarded {seat.scene['discard']}"


@pytest.mark.parametrize(
    ("order", "sorted_hand"), [("suit", "QS KS AS AH 2H 2D JK"), ("rank", "2H 2D QS KS AS AH JK")]
)
def test_a_hand_sorts_with_each_ace_where_it_belongs(order, sorted_hand):
    assert spell(sort_hand(unspell("JK AS 2D KS AH QS 2H"), order)) == sorted_hand
