"""A friend's challenge and the daily deal, asked for as the page asks."""

from datetime import date, timedelta

import pytest

from loba.api.deals import shared_deal
from loba.explain.errors import explain_error
from loba.practice.shared import daily_deal
from loba.rules.errors import CannotJudge
from loba_site.model.languages import words_for
from tests.engine.practice.seat import said
from tests.engine.practice.whole_rounds import ask, idly, new, played, scene_of, strongly


def test_a_friend_who_plays_alike_meets_the_same_moves_in_any_round_of_a_game():
    session = new(rules="carioca", options={"out_bonus": 10}, bots=2, level="easy", seed=5)
    for number in (1, 2):
        assert "challenge" not in scene_of(session)
        sender = played(session, strongly)
        link, points = scene_of(sender)["challenge"], sender.round.penalties[0]
        about = ask(shared_deal, deal=link)
        assert (about["friend"], about["round"], about["options"]) == (points, number, {"out_bonus": 10})
        assert new(deal=link).round == session.round
        friend = played(new(deal=link), strongly)
        assert friend.round == sender.round
        assert friend.game.over
        assert scene_of(friend)["review"]["heading"]
        assert about["strong"] == points
        session = sender.dealt_again()


def test_the_reshuffles_are_the_same_too():
    sender = played(new(rules="chile", round=7, bots=3, level="easy", seed=0), idly)
    assert sender.round.reshuffles > 1
    assert played(new(deal=scene_of(sender)["challenge"]), idly).round == sender.round


def test_a_challenge_from_the_daily_deal_is_the_same_deal_with_a_result():
    about = ask(shared_deal, daily="2027-03-21")
    ended = played(new(daily="2027-03-21"), idly)
    sent = ask(shared_deal, deal=scene_of(ended)["challenge"])
    assert (about["day"], about["friend"]) == ("2027-03-21", None)
    assert sent == {**about, "day": None, "friend": ended.round.penalties[0]}
    assert str(ended.game.seed) == about["id"]


def test_each_day_has_its_own_deal_which_the_learner_starts():
    deals = [daily_deal(date(2027, 3, 21) + timedelta(days)).dealt for days in range(12)]
    assert len({dealt.stock for dealt in deals}) == len(deals)
    assert {dealt.number for dealt in deals} == {1, 2, 3, 4, 5, 6}
    assert {dealt.turn for dealt in deals} == {0}
    # Results are kept and compared by the day, so no release may deal it otherwise.
    assert ask(shared_deal, daily="2027-03-21")["id"] == "18235585385461"


def test_a_day_is_read_as_it_arrives_or_refused():
    for text in ("2027-03-21.", "۲۰۲۷-۰۳-۲۱", "\u200e2027-03-21\u200f", "2027-03-21?fbclid=1"):
        assert ask(shared_deal, daily=text)["day"] == "2027-03-21"
    for text in ("2027-03-2", "2027-03-211", "2027-02-30", "1406-01-01", "today", "9" * 10**5):
        with pytest.raises(CannotJudge, match="bad_date"):
            ask(shared_deal, daily=text)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_each_refusal_has_words_of_its_own(lang):
    errors = [CannotJudge("bad_deal", problem=problem) for problem in ("cut_short", "altered", "newer")]
    assert len({said(explain_error(error, words_for(lang)).blocks()) for error in errors}) == 3
