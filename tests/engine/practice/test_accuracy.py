"""Help is neither praised nor counted, and accuracy is the share of the learner's own choices."""

import json
from itertools import pairwise
from statistics import mean

import pytest

from loba.api.look_back import look_back
from loba.bots import advise
from loba.formats.fields import Fields
from loba.formats.moves import move_json
from loba.game import Discard
from loba.game.replay import states_of
from loba.practice.review import assess, praise, review
from loba.practice.save import open_save
from loba.rules.rule_sets import LOBA
from loba_site.source.files import CONTENT
from tests.engine.practice.seat import ENGLISH, Seat, said
from tests.sessions import moments, played_badly, seated
from tools.accuracy import PLAYERS, accuracy_of

READY = "7H 7S 7D JK 4D 5D 6D KS 2S 9C 10H"


def play_well(asks, words=ENGLISH, tips=False, only_round=1):
    """Plays as the strong bot does. `asks` says, by the count of moves made, whether the coach is asked."""
    seat, made = Seat(next(moments(LOBA, 1, 3, only_round))._replace(tips=tips), words), 0
    while seat.scene["status"] != "over":
        if seat.scene["status"] == "wait":
            last = seat.ask("bot")
            continue
        if asks(made):
            seat.ask("suggestion")
        last = seat.ask("move", move=move_json(advise(open_save(seat.save).view).move), settled=4, sure=True)
        made += 1
    return seat, last["ended"], made


def test_following_the_coach_earns_no_praise_and_no_accuracy(words):
    seat, ended, _ = play_well(lambda made: True, words)
    told = seat.ask("open")["scene"]["review"]
    assert told["heading"] == words.plain("table.review.with_help.heading")
    assert (told["praised"], told["accuracy"], ended["choices"]) == (False, None, 0)


def test_the_same_moves_unaided_are_praised_and_all_but_the_last_card_count():
    seat, ended, made = play_well(lambda made: False)
    told = seat.scene["review"]
    assert seat.scene["scores"]["winners"] == [0]
    assert (told["heading"], told["accuracy"], ended["choices"]) == ("Well played", 100, made - 1)
    assert told["counts"] == f"{made - 1} of your {made - 1} choices had no mistake."


def test_one_move_alone_does_not_earn_well_played():
    seat, ended, _ = play_well(lambda made: made > 0)
    assert (seat.scene["review"]["praised"], ended["choices"]) == (False, 1)


def test_a_lay_down_that_a_tip_pointed_out_is_not_praised():
    alone, tipped = (play_well(lambda made: False, tips=tips)[0].scene["review"] for tips in (False, True))
    assert "You laid down as soon as you could" in said(alone["blocks"])
    assert "laid" not in said(tipped["blocks"])
    assert "not counted" in tipped["counts"]


def test_help_is_kept_with_its_round_and_the_next_starts_with_none():
    seat, _, _ = play_well(lambda made: made == 1, only_round=None)
    advised = seat.save["advised"]
    seat.ask("deal")
    assert (len(advised), seat.save["earlier"][0]["advised"], seat.save["advised"]) == (1, advised, [])
    assert look_back(Fields({"save": seat.save, "round": 1, "mode": "steps"}), ENGLISH)["steps"]


@pytest.mark.parametrize("question", ["standing", "suggestion"])
def test_help_outlasts_an_undo_but_not_the_turn(question):
    seat = Seat(seated(READY, round=2))
    seat.draw("discard")
    seat.move("lay_down", 2, melds=["7H 7S 7D", "JK 4D 5D 6D"])
    seat.ask(question)
    assert seat.ask("undo")["save"]["advised"] == [2]
    seat.move("discard", card="KS")
    assert "save" not in seat.ask(question)
    assert seat.save["advised"] == []


def test_a_question_before_a_rash_discard_is_help():
    seat = Seat(seated(READY, round=3)._replace(tips=True))
    seat.draw()
    assert seat.move("discard", card="JK")["save"]["advised"] == [1]


def test_a_mistake_against_the_advice_is_still_the_learners_own():
    session = played_badly(seed=1)
    states = states_of(session.round)
    alone, advised = assess(states, 0), assess(states, 0, range(len(states)))
    assert alone.findings == advised.findings == review(states, 0) != []
    assert alone.choices == sum(event.seat == 0 for event in session.round.history)
    assert advised.choices == len(advised.findings) == alone.choices - len(advised.helped)
    assert abs(Seat(session).scene["review"]["accuracy"] - 100 * len(advised.helped) / alone.choices) <= 0.5


def test_a_finding_in_the_coachs_own_move_is_not_held_against_who_followed_it():
    for seed in range(200):
        *_, end = moments(LOBA, 1, seed, 3)
        states = states_of(end.round)
        if faulted := [one.move for one in review(states, 0) if isinstance(one.made, Discard)]:
            assert not set(faulted) & {one.move for one in assess(states, 0, faulted).findings}
            return
    pytest.fail("The strong bot was never faulted")


def test_praise_counts_no_helped_discard():
    *_, end = moments(LOBA, 1, 3, 1)
    states = states_of(end.round)
    discards = [at for at, event in enumerate(end.round.history) if event.do == "discard"]
    assert "While you built" in said(praise(states, 0, ENGLISH).blocks())
    assert "While you built" not in said(praise(states, 0, ENGLISH, discards).blocks())


def test_accuracy_ranks_careless_easy_and_strong_play_as_published():
    published = json.loads((CONTENT / "measured/accuracy.json").read_text("utf-8"))
    means = [mean(accuracy_of(player, seed) for seed in range(40)) for player in PLAYERS]
    assert all(low < high for low, high in pairwise(means))
    assert all(abs(published[one]["accuracy"] - now) < 4 for one, now in zip(PLAYERS, means, strict=True))
