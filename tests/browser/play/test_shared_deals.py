"""A friend's challenge and the daily deal, from the link to the results."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from loba.api.deals import shared_deal
from loba.formats.deal_link import read_deal, write_deal
from loba.game import judge_move
from loba.practice.save import open_save, write_save
from loba.rules.cards import NAMES
from loba_site.model.languages import words_for
from tests.browser.checks import assert_accessible, assert_in_plain_sight, query
from tests.browser.playing import choose, draw, expect_status, hand, sit
from tests.browser.storage import BLOCKED, DEALS, GAME, PROGRESS
from tests.engine.practice.whole_rounds import ask, idly, new, played, scene_of, strongly

DAY = "2027-03-21"
SHARE_SHEET = "navigator.share = async ({ text }) => { self.shared = text; }"
PERSIAN = words_for("fa")


@pytest.fixture
def init_scripts(init_scripts):
    return [*init_scripts, SHARE_SHEET]


@pytest.fixture(scope="module")
def sent():
    """A round of a whole game, lost, and its link."""
    ended = played(new(rules="loba", options={"out_bonus": 10}, bots=2, level="strong", seed=5), idly)
    return ended, scene_of(ended)["challenge"]


def share(page, button):
    page.click(button)
    return page.evaluate("shared").split("\n")


def results(page):
    expect(page.locator(".results")).to_be_visible()
    return page.eval_on_selector_all(
        ".results > div",
        "(all) => all.map((one) => [one.dataset.who, Number(one.querySelector('b').innerText)])",
    )


def play_out(page, player):
    """Another tab plays all but the learner's last discard. Gives the learner's points."""
    record = DEALS.read(page)
    session = open_save(record["deals"][0]["save"])
    while not session.round.over:
        if session.bot_to_play:
            session = session.after_bot()
        else:
            last, move = session, player(session.view)
            session = session.after(judge_move(session.round, move))
    record["deals"][0]["save"] = write_save(last._replace(tips=False))
    page.evaluate("(text) => localStorage.setItem('loba.deals', text)", json.dumps(record))
    page.reload()
    choose(page, NAMES[move.card])
    page.click("#piles [data-key=discards]")
    expect_status(page, "over")
    return session.round.penalties[0]


def test_a_round_is_sent_and_the_answer_shows_both_results(page, sent, site_url):
    ended, link = sent
    points = ended.round.penalties[0]
    sit(page, ended)
    message, address = share(page, "#challenge")
    assert (f" {points} points" in message, address) == (True, f"{site_url}en/play/?deal={link}")
    page.wait_for_function("() => localStorage.getItem('loba.deals')")

    page.goto(address)
    expect(page.locator(".comparison h3")).to_contain_text("your own link")
    page.goto(f"en/play/?deal={write_deal(*read_deal(link)[:2], -10)}")
    assert results(page)[:2] == [["you", points], ["friend", -10]]
    expect(page.locator(".comparison h3")).to_have_text("Your friend did better")
    assert_accessible(page)


@pytest.mark.pyodide
def test_a_friend_plays_the_deal_beside_a_game_of_their_own(page, sent):
    ended, link = sent
    own = new(bots=1, level="easy", seed=1)
    GAME.put(page, write_save(own))
    order = json.dumps({"format": 1, "cards": ["JK"]})
    page.evaluate("(text) => localStorage.setItem('loba.hand', text)", order)
    page.goto(f"en/play/?deal={link}).&fbclid=1")
    page.click("#start")
    draw(page)
    cards = hand(page)
    dealt = read_deal(link).dealt
    assert sorted(cards.split()) == sorted(NAMES[card] for card in (*dealt.hands[0], dealt.stock[-1]))
    page.reload()
    expect_status(page, "play")
    assert hand(page) == cards

    points = play_out(page, strongly)
    strong = ask(shared_deal, deal=link)["strong"]
    assert results(page) == [["you", points], ["friend", ended.round.penalties[0]], ["strong", strong]]
    expect(page.locator("#comparison")).to_contain_text("mostly luck")
    assert read_deal(share(page, "#challenge")[1].partition("=")[2]) == read_deal(link)._replace(
        points=points
    )
    page.click("#step-through")
    page.click("#race-0-1")
    page.reload()
    expect(page.locator("#race-0-1")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#weighing [aria-current=true]")).to_be_visible()
    assert {"deal", "steps", "at"} <= set(query(page))
    assert GAME.read(page) == write_save(own)
    assert page.evaluate("localStorage.getItem('loba.hand')") == order


def test_the_first_play_of_the_day_is_the_result(new_page, site_url):
    page = new_page(timezone_id="Asia/Tehran")
    page.clock.set_fixed_time(datetime(2027, 3, 20, 22, tzinfo=UTC))
    page.goto("en/play/")
    assert_in_plain_sight(page.locator("#daily-deal, #start"))
    page.click("#daily-deal")
    expect(page.locator("#invitation h2")).to_have_text("Daily deal: 21 March")
    other = page.context.new_page()
    other.goto(f"en/play/?daily={DAY}")
    expect(other.locator(".company li")).to_have_count(2)
    page.click("#start")
    expect_status(other, "draw")
    other.close()
    assert query(page) == {"daily": DAY}

    page.clock.set_fixed_time(datetime(2027, 3, 22, tzinfo=UTC))
    page.goto("en/play/")
    page.click("#unfinished-deal")
    expect_status(page, "draw")
    first, strong = play_out(page, idly), ask(shared_deal, daily=DAY)["strong"]
    expect(page.locator("#review")).to_be_visible()
    assert_accessible(page)
    page.click("#deal-again")
    expect_status(page, "draw")
    assert play_out(page, strongly) == strong != first
    assert results(page) == [["you", first], ["strong", strong]]
    expect(page.locator("#this-time")).to_be_visible()
    heading, mine, _, address = share(page, "#share-result")
    assert (heading, address) == ("Loba daily deal, 21 March", f"{site_url}en/play/?daily={DAY}")
    assert mine == f"🃏 I was left with {first} points."
    progress = PROGRESS.read(page)
    assert (progress["deals"][DAY]["points"], progress["deals"][DAY]["bot"]) == (first, strong)
    assert len(progress["rounds"]) == 1
    assert GAME.text(page) is None


def test_the_invitation_leads_to_the_rules_before_the_engine_has_come(new_page, sent):
    page = new_page(engine=False)
    page.goto(f"fa/play/?deal={sent[1]}")
    assert_in_plain_sight(page.locator("#start, .newcomer [href$='/fa/rules/']"))
    page.click("#start")
    expect(page.locator("#invitation .notice")).to_have_text(PERSIAN.plain("play.starting"))
    assert_accessible(page)


def test_a_bad_link_is_refused_with_its_cause(page, sent):
    link = sent[1]
    for address, told in (
        (f"deal={link[:60]}", PERSIAN.plain("error.bad_deal.cut_short")),
        (f"deal={link.lower()}", PERSIAN.plain("error.bad_deal.altered")),
        ("daily=<b>2027", "<b>2027"),
    ):
        page.goto(f"fa/play/?{address}")
        expect(page.locator("#invitation [role=alert]")).to_contain_text(told)
        expect(page.locator("#start")).to_have_count(0)
    assert DEALS.text(page) is None


def test_a_deal_is_played_unsaved_over_a_damaged_one_or_with_no_storage(page):
    kept = {
        "id": ask(shared_deal, daily=DAY)["id"],
        "from": f"daily={DAY}",
        "save": {"format": 3},
        "first": None,
    }
    DEALS.put(page, damaged := {"format": 1, "deals": [kept]})
    page.goto(f"en/play/?daily={DAY}")
    page.click("#start")
    draw(page)
    expect(page.locator("[data-storage=damaged]")).to_be_visible()
    assert DEALS.read(page) == damaged
    page.add_init_script(BLOCKED)
    page.reload()
    page.click("#start")
    draw(page)
    expect(page.locator("[data-storage=blocked]")).to_be_visible()
