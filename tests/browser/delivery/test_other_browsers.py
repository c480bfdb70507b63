"""The main paths in Firefox, old and new, and in WebKit."""

import json

import pytest

from loba.bots import BOTS
from loba.game import STOCK, Discard, Draw, LayDown, LayOff, judge_move, view_of
from loba.practice.save import write_save
from loba.rules.cards import NAMES
from tests.browser import hosting
from tests.browser.delivery.drivers import Tab, launch
from tests.browser.delivery.steps import (
    CHOICE,
    DEAL,
    FIRST_TOTAL,
    HELD,
    JUDGED_BY,
    KING_KEY,
    PILE,
    SCORING_A_KING_AND_A_JOKER,
    TABLE,
)
from tests.browser.hosting import CHECK, WASM
from tests.browser.storage import GAME
from tests.browser.timers import SHORT_PAUSES
from tests.sessions import seated

RETRY = "[data-fault] .primary"
UNCHOSEN = HELD.replace("]", "='{}'][aria-pressed=false]")
LAY_DOWN, TRAY, MELD, DISCARD = "#lay_down", "#tray:not([hidden])", "[data-key=meld-{}]", "#discard"
ROUND_SCORES = "#summary tfoot td"


@pytest.fixture(scope="module", params=["firefox", "firefox-128", "firefox-115", "webkit"])
def driver(request):
    with launch(request.param) as driver:
        yield driver


@pytest.fixture
def tab(driver, site_url):
    return Tab(driver, site_url)


def test_the_checker_gets_over_a_fault_judges_and_starts_again_with_no_download(tab, host):
    host.faults[WASM] = hosting.cut_off
    tab.open(f"en/{CHECK}")
    assert tab.text("[data-fault=network] [role=alert]")
    host.faults.clear()
    tab.press(RETRY)
    assert tab.text("[data-verdict=legal]")
    tab.press(KING_KEY)
    assert tab.text("[data-verdict=illegal]")

    tab.find("html[data-snapshot=made]")
    tab.find("html[data-offline=ready]")
    assert host.count(WASM) == 2  # The broken download and the retry. Saving the site made no third.
    fetched = [address for address in host.requests if address.endswith(".zst")]
    tab.open(f"fa/{CHECK}")
    assert tab.text("[data-verdict=legal]")
    tab.find("html[data-snapshot=used]")
    assert [address for address in host.requests if address.endswith(".zst")] == fetched


def test_after_one_visit_a_puzzle_a_round_and_the_pad_work_with_no_network(tab, host):
    tab.open("fa/")
    tab.find("html[data-offline=ready]")
    assert host.count(WASM) == 1
    host.unplugged = True

    tab.open("fa/puzzles/?kind=meld")
    tab.find("html[data-engine=ready]")
    tab.press(CHOICE)
    assert tab.text(JUDGED_BY.format("engine"))

    tab.open("fa/play/")
    tab.press(DEAL)
    tab.find(TABLE.format("draw"))
    assert len(tab.all(HELD)) == 11
    assert_a_round_can_be_won(tab)

    assert_the_pad_adds_up(tab)


def test_a_browser_too_old_for_the_engine_is_told_and_has_all_that_needs_none(host, site_url):
    with launch("firefox-98") as driver:
        tab = Tab(driver, site_url)
        for address in ("fa/learn/trios/#try-three-fives", "fa/puzzles/?kind=meld"):
            tab.open(address)
            assert tab.text("[data-fault=unsupported] [role=alert]")
            tab.press(CHOICE)
            assert tab.text(JUDGED_BY.format("build"))
        assert_the_pad_adds_up(tab)
        tab.find("html[data-offline=ready]")
    assert not [address for address in host.requests if "/runtime/" in address]


def assert_a_round_can_be_won(tab):
    """A whole round against a bot, from a hand that makes it short, with each kind of move."""
    session = seated("9S 9S 9H 9H 9C 9D 4S 4H 4C 4D 4D")
    tab.open("fa/credits/")
    tab.driver.execute_script("localStorage.setItem(...arguments)", GAME.key, json.dumps(write_save(session)))
    tab.open("fa/play/")
    tab.driver.execute_script(SHORT_PAUSES)
    while not (session := session.after_bot()).round.over:
        verdict = judge_move(session.round, BOTS["strong"](view_of(session.round)))
        tab.find(TABLE.format("draw" if session.round.phase == "draw" else "play"))
        tab.until(lambda cards=session.round.hand: len(tab.all(HELD)) == len(cards), "the hand")
        for control in controls_for(verdict.move):
            tab.find(control) if control == TRAY else tab.press(control)
        session = session.after(verdict)
    assert tab.text(ROUND_SCORES).split()[-1] == "۰"


def controls_for(move):
    match move:
        case Draw(source):
            return [PILE.format("stock" if source == STOCK else "discards")]
        case LayDown(melds):
            return [
                LAY_DOWN,
                TRAY,
                *(UNCHOSEN.format(NAMES[card]) for meld in melds for card in meld),
                LAY_DOWN,
            ]
        case LayOff(card, meld):
            return [UNCHOSEN.format(NAMES[card]), MELD.format(meld)]
        case Discard(card):
            return [UNCHOSEN.format(NAMES[card]), DISCARD]


def assert_the_pad_adds_up(tab):
    tab.open("fa/score/")
    for control in SCORING_A_KING_AND_A_JOKER:
        tab.press(control)
    tab.open("fa/score/")
    assert tab.text(FIRST_TOTAL) == "۳۸"
