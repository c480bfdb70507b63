"""The page's calls on a round that has ended: its review, its steps, and trials."""

import json
from pathlib import Path
from random import Random

import pytest

from loba.api.look_back import look_back
from loba.explain.blocks import flatten
from loba.formats.fields import Fields
from loba.formats.moves import move_json
from loba.game import view_of
from loba.game.replay import move_of
from loba.practice.review import costliest
from loba.practice.save import open_save, write_save
from loba.rules.cards import spell, unspell
from loba.rules.errors import CannotJudge
from loba.rules.rule_sets import LOBA, LONG_CHILEAN, variant_for
from tests.engine.practice.seat import ENGLISH, Seat, said
from tests.sessions import findings_of, moments, played_badly, seated
from tools.variants import any_variant

FORMAT_1 = json.loads((Path(__file__).parent / "save-format-1.json").read_text("utf-8"))


class Trial(Seat):
    """Plays on from before one move of a round that has ended."""

    def __init__(self, session, mode, move, words=ENGLISH):
        self.words = words
        self.start = {"save": write_save(session), "round": session.round.number, "mode": mode, "start": move}
        self.ask("open")

    def ask(self, action, **fields):
        answer = json.loads(
            json.dumps(look_back(Fields({**fields, **self.start, "action": action}), self.words))
        )
        assert not {"save", "ended"} & set(answer)
        if "trial" in answer:
            self.start["trial"], self.scene = answer["trial"], answer["scene"]
        return answer


def follow_the_coach(seat):
    """Each answer, to the end of the round."""
    answers = []
    while seat.scene["status"] != "over":
        move = seat.ask("suggestion")["move"]
        answers.append(seat.ask("move", move=move, settled=4, sure=True) if move else seat.ask("bot"))
    return answers


def steps_of(save, round, words=ENGLISH):
    return look_back(Fields({"save": save, "round": round, "mode": "steps"}), words)


def house_rounds():
    chance = Random(3)
    variants = [any_variant(chance) for _ in range(2)]
    return [(LOBA, 1), (LONG_CHILEAN, 8), (LONG_CHILEAN, 9), *((variant, 1) for variant in variants)]


@pytest.mark.parametrize(("rules", "round"), house_rounds())
def test_each_decision_refuses_the_move_made_and_passes_the_better(words, rules, round):
    session = next(filter(findings_of, (played_badly(rules, seed=seed, round=round) for seed in range(10))))
    review = Seat(session, words).scene["review"]
    assert 1 <= len(review["decisions"]) <= min(3, len(findings_of(session)))
    for decision, finding in zip(review["decisions"], costliest(findings_of(session)), strict=True):
        trial = Trial(session, "decision", decision["move"], words)
        assert sorted(face["card"] for face in trial.scene["hand"]) == sorted(
            face["card"] for face in decision["hand"]
        )
        assert trial.ask("move", move=move_json(finding.made), settled=4)["tone"] == "bad"
        assert any("found" in trial.ask("move", move=move_json(move), settled=4) for move in finding.better)


def test_a_decision_on_a_discard_recalls_what_the_next_player_took():
    for seed in range(30):
        session = played_badly(seed=seed, round=3)
        shown = zip(Seat(session).scene["review"]["decisions"], costliest(findings_of(session)), strict=True)
        for decision, finding in shown:
            if decision["taken"]:
                taken = spell(view_of(finding.before).known_cards(1))
                assert flatten(decision["taken"]) == f"Wolf plays next, and has taken {taken}."
                assert Trial(session, "decision", finding.move).scene["reminder"] == decision["taken"]
                return
    pytest.fail("No decision recalled anything")


def test_the_steps_run_from_the_deal_to_the_end_with_every_hand_open(words):
    session = played_badly(bots=2, seed=2, round=2)
    state, shown = session.round, steps_of(write_save(session), 2, words)
    first, *_, last = shown["steps"]
    assert len(shown["steps"]) == len(state.history) + 1
    assert [len(hand.split()) for hand in first["hands"]] == [11] * 3
    assert [sorted(unspell(hand)) for hand in last["hands"]] == [sorted(hand) for hand in state.hands]
    assert (shown["tables"][first["table"]], len(shown["tables"][last["table"]])) == ([], len(state.table))
    assert all(shown["steps"][finding.move + 1]["mistake"] for finding in findings_of(session))


def test_a_round_in_play_cannot_be_looked_into():
    with pytest.raises(CannotJudge):
        steps_of(FORMAT_1, 2)


def test_a_trial_meets_the_same_cards_and_is_set_beside_the_real_round():
    session = played_badly(seed=1)
    own = [move_of(event) for event in session.round.history if event.seat == 0]
    same = Trial(session, "trial", 0)
    for move in own:
        same.ask("bot")
        same.ask("move", move=move_json(move))
    same.ask("bot")
    assert same.scene["scores"]["totals"] == list(session.round.penalties)

    better = Trial(session, "trial", 0)
    follow_the_coach(better)
    assert f"In the real round you were left with {session.round.penalties[0]} points" in said(
        better.scene["summary"]["blocks"]
    )


def test_only_the_move_that_ends_a_round_counts_it():
    one_round_game = variant_for("loba", {"rounds": ["TT"], "out_bonus": 10})
    for rules, is_whole in [(one_round_game, True), (LOBA, False)]:
        seat = Seat(next(moments(rules, 1, 3, 1)))
        *earlier, last = follow_the_coach(seat)
        assert not any("ended" in answer for answer in [*earlier, seat.ask("open"), seat.ask("bot")])
        assert last["ended"]["won"] == (0 in seat.scene["scores"]["winners"] if is_whole else None)


def test_the_round_in_progress_of_a_released_save_is_reviewed():
    seat = Seat(open_save(FORMAT_1))
    follow_the_coach(seat)
    assert seat.scene["review"]["accuracy"] is not None
    assert seat.ask("deal")["scene"]["ended_rounds"] == [2]
    assert len(steps_of(seat.save, 2)["steps"]) > len(FORMAT_1["moves"])


def test_a_round_whose_deal_is_lost_says_so():
    seat = Seat(seated("9D 6H 7H AH", round=2, table=["9S 9H 9C", "2H 3H 4H 5H"], owners=[0, 0]))
    assert follow_the_coach(seat)[-1]["ended"]["choices"] == 0
    assert "cannot be reviewed" in said(seat.scene["review"]["blocks"])
