"""play/, with the real engine."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from loba.bots import BOTS
from loba.game import STOCK, Discard, Draw, LayDown, LayOff, judge_move, new_game, view_of
from loba.practice.save import open_save
from loba.practice.session import begin
from loba.practice.table_help import joker_options
from loba.rules.cards import NAMES, spell
from loba.rules.rule_sets import CHILE, LOBA
from loba_site.model.languages import words_for
from tests.browser.checks import DESKTOP, assert_accessible
from tests.browser.chip import choose_rules, open_chip
from tests.browser.playing import (
    HOLD_THE_BOT,
    READY,
    assert_fit_for_a_phone,
    choose,
    draw,
    expect_cards,
    expect_refusal,
    expect_status,
    hand,
    sit,
)
from tests.browser.storage import GAME, PROGRESS
from tests.sessions import crowded, moments, seated

FORMAT_1 = (Path(__file__).parents[2] / "engine/practice/save-format-1.json").read_text("utf-8")
ENGLISH, PERSIAN = words_for("en"), words_for("fa")


def make(page, verdict):
    """Makes a move by tapping, and waits until the table shows it."""
    match verdict.move:
        case Draw(source):
            expect_status(page, "draw")
            draw(page, "stock" if source == STOCK else "discards")
        case LayDown(melds):
            page.click("#lay_down")
            expect(page.locator("#tray")).to_be_visible()
            choose(page, " ".join(map(spell, melds)))
            page.click("#lay_down")
        case LayOff(card, meld):
            choose(page, NAMES[card])
            page.click(f"[data-key=meld-{meld}]")
        case Discard(card):
            choose(page, NAMES[card])
            page.click("#discard")
    if not verdict.after.over:
        expect_cards(page, len(verdict.after.hands[0]))


def first_round(seed):
    """The verdict on each move of a learner who plays as the strong bot does, and the session at the end."""
    session, steps = begin(new_game(LOBA, 2, seed), ("easy",), tips=False), []
    while not (session := session.after_bot()).round.over:
        verdict = judge_move(session.round, BOTS["strong"](view_of(session.round)))
        steps.append(verdict)
        session = session.after(verdict)
    return steps, session


@pytest.fixture(scope="module")
def short_round():
    """A seed for a round of few turns with every kind of move, and no joker to ask about."""
    for seed in range(2000):
        steps, end = first_round(seed)
        kinds = {step.move if isinstance(step.move, Draw) else type(step.move) for step in steps}
        asks = any(joker_options(step, 0, ENGLISH) for step in steps)
        if len(kinds) == 5 and len(steps) <= 18 and not asks:
            return seed, steps, end
    pytest.fail("No seed gives such a round")


@pytest.mark.pyodide
def test_a_whole_round_from_the_form_to_the_next_deal(page, lang, short_round):
    words, (seed, steps, session) = words_for(lang), short_round
    page.add_init_script(f"crypto.getRandomValues = (numbers) => numbers.fill({seed})")
    page.goto(f"{lang}/play/")
    expect(page.locator("#round")).to_be_visible()
    assert page.locator("#round").bounding_box()["y"] + 44 <= page.locator("#start").bounding_box()["y"]
    assert_fit_for_a_phone(page)
    expect(page.locator("#round")).to_have_value("1")
    page.select_option("#round", "")
    page.click("#start")
    expect(page.locator("#contract")).to_contain_text(words.plain("table.title.game", n=1, last=6))

    for step in steps:
        make(page, step)

    expect(page.locator("#summary-heading")).to_have_text(words.plain("table.end.round", n=1))
    expect(page.locator("#summary-heading")).to_be_focused()
    expect(page.locator("#summary tfoot td")).to_have_text(list(map(words.number, session.round.penalties)))
    assert open_save(GAME.read(page)).round.hands == session.round.hands
    assert_fit_for_a_phone(page)
    expect(page.locator("#review-heading")).to_have_text(words.plain("table.review.clean"))
    expect(page.locator("#accuracy b")).to_have_text(words.plain("play.review.percent", n=100))
    page.click("[data-key=onward]")
    expect(page.locator("#contract")).to_contain_text(words.plain("table.title.game", n=2, last=6))
    assert GAME.read(page)["scores"] == [list(session.round.penalties)]
    [played] = PROGRESS.read(page)["rounds"]
    assert played["mistakes"] == 0 < played["choices"] == played["clean"] < len(steps)

    page.click("#menu")
    page.click("#earlier-rounds")
    page.click("#race [data-stage=out]")
    expect(page.locator("#replay")).to_have_attribute("data-step", str(len(session.round.history)))
    page.click("#leave-replay")
    expect(page.locator("#contract")).to_contain_text(words.plain("table.title.game", n=2, last=6))


def test_the_form_offers_only_what_the_rules_allow(page):
    page.goto("en/play/")
    page.check("[name=bots][value='4']")
    expect(page.locator("#round [value='7']")).to_have_count(0)
    choose_rules(page, "chile")
    expect(page.locator("[name=bots][value='4']")).to_be_disabled()
    expect(page.locator("[name=bots][value='3']")).to_be_checked()
    page.check("[name=level][value=strong]")
    page.select_option("#round", "7")
    open_chip(page, options=True)
    page.fill("[name=joker_points]", "101")
    page.click("#start")
    expect(page.locator(".rules-chip .fault")).to_be_visible()
    assert GAME.text(page) is None

    page.fill("[name=joker_points]", "۳۰")
    page.click("#start")
    expect(page.locator(".bare .gap")).to_have_count(13)
    wanted = {"rules": "chile", "options": {"joker_points": 30}, "opponents": ["strong"] * 3, "round": 7}
    assert {field: GAME.read(page)[field] for field in wanted} == wanted
    assert_fit_for_a_phone(page)


def test_illegal_moves_are_explained_and_change_nothing(page, lang):
    sit(page, seated(READY, round=2, table=["KS KH KD", "5C 6C 7C 8C"], owners=[1, 1]), lang)
    before = GAME.text(page)
    choose(page, "2H")
    page.click("#discard")
    expect_refusal(page, "draw_first")
    assert GAME.text(page) == before

    draw(page)
    before = GAME.text(page)
    page.click("#piles [data-key=stock]")
    expect_refusal(page, "already_drawn")
    choose(page, "KC")
    expect(page.locator("#sheet")).to_be_hidden()
    page.click("[data-key=meld-0]")
    expect_refusal(page, "not_down")

    choose(page, "9S 9H 4D 5D 6D JK")
    page.click("#lay_down")
    expect_refusal(page, "mixed_ranks")
    expect(page.locator("#sheet .is-fault .c-KC")).to_be_in_viewport()
    assert_fit_for_a_phone(page)
    assert GAME.text(page) == before

    page.get_by_role("link", name=words_for(lang).plain("cite.lesson"), exact=True).click()
    expect(page).to_have_url(re.compile(f"/{lang}/learn/[a-z-]+/"))
    expect(page.locator("h1")).to_be_visible()


def test_a_contract_is_built_mended_laid_and_taken_back(page):
    sit(page, seated(READY, round=2), "fa")
    expect(page.locator(".bare .gap")).to_have_count(7)
    assert_fit_for_a_phone(page)
    start = GAME.read(page)
    draw(page, "discards")

    choose(page, "9S 9H")
    page.click("#lay_down")
    expect(page.locator("#tray .face")).to_have_count(2)
    assert_fit_for_a_phone(page)
    choose(page, "2H 4D 5D 6D JK")
    page.click("#lay_down")
    expect_refusal(page, "mixed_ranks")
    page.click("#hand [data-card='2H']")
    expect(page.locator("#tray .face:visible")).to_have_count(6)
    choose(page, "9C")
    page.click("#lay_down")
    expect(page.locator(".ends button")).to_have_count(2)
    assert_fit_for_a_phone(page)
    page.get_by_role("button", name=PERSIAN.plain("table.joker.low")).click()
    expect_cards(page, 5)
    assert GAME.read(page)["position"]["table"][1] == "JK 4D 5D 6D"

    choose(page, "7S")
    page.click("[data-key=meld-0]")
    expect_refusal(page, "just_went_down")
    page.click("#undo")
    expect_cards(page, 12)
    page.click("#undo")
    expect_status(page, "draw")
    assert GAME.read(page) == start

    draw(page)
    page.click("#undo")
    expect(page.locator("#sheet")).to_contain_text(PERSIAN.plain("table.no_undo.seen"))
    expect_cards(page, 12)


def test_discarding_puts_a_half_built_contract_away(page):
    sit(page, seated(READY, round=2))
    draw(page)
    page.click("#lay_down")
    expect(page.locator("#tray")).to_be_visible()
    page.click("#discard")
    expect(page.locator("#tray")).to_be_hidden()
    expect(page.locator("#prompt")).to_have_text(ENGLISH.plain("play.nudge.discard_none"))
    choose(page, "AS")
    page.click("#piles [data-key=discards]")
    expect_status(page, "draw")
    assert GAME.read(page)["moves"][1] == {"seat": 0, "do": "discard", "card": "AS"}


def test_the_coach_counts_advises_and_plays(page):
    sit(page, seated("9S 9H 9C 4D 5D 7D 2H 7S QH AS KH", round=2, discard="6D"))
    coach = page.locator("#sheet")
    page.click("#coach")
    coach.get_by_role("button", name=ENGLISH.plain("play.coach.standing")).click()
    expect(coach.locator(".lead")).to_have_text(ENGLISH.plain("coach.short", n=1))
    expect(coach.locator(".say .chip.s-D").first).to_contain_text("6")
    assert_fit_for_a_phone(page)
    choose(page, "2H")
    expect(coach).to_be_visible()

    coach.get_by_role("button", name=ENGLISH.plain("play.coach.suggest")).click()
    for why, cards in [("brings_contract_nearer", 12), ("contract_is_ready", 5)]:
        expect(coach).to_contain_text(ENGLISH.plain(f"coach.why.{why}"))
        coach.get_by_role("button", name=ENGLISH.plain("play.coach.play_it")).click()
        expect_cards(page, cards)
    expect(coach).to_contain_text("I would discard")
    coach.get_by_role("button", name=ENGLISH.plain("play.coach.play_it")).click()
    expect_status(page, "draw")
    expect(coach.locator(".primary")).to_have_attribute("aria-disabled", "false")
    assert GAME.read(page)["moves"][1]["melds"][1] == "4D 5D 6D 7D"
    assert GAME.read(page)["advised"] == [0, 1, 2, len(GAME.read(page)["moves"])]


def test_tips_point_out_the_contract_and_ask_before_a_rash_discard(page):
    sit(page, seated(READY, round=2)._replace(tips=True), "fa")
    draw(page)
    expect(page.locator("#prompt b")).to_have_text(PERSIAN.plain("table.tip.go_down"))
    before = GAME.text(page)
    choose(page, "JK")
    page.click("#discard")
    expect(page.locator("#sheet .lead")).to_have_text(PERSIAN.plain("table.doubt.joker.lead"))
    assert_fit_for_a_phone(page)
    page.get_by_role("button", name=PERSIAN.plain("play.doubt.keep")).click()
    expect(page.locator("#sheet")).to_be_hidden()
    assert GAME.read(page) == json.loads(before) | {"advised": [1]}

    choose(page, "9S")
    page.click("#discard")
    page.get_by_role("button", name=PERSIAN.plain("play.doubt.throw")).click()
    expect_cards(page, 11)
    expect_status(page, "draw")
    page.click("#menu")
    page.uncheck("#tips")
    page.keyboard.press("Escape")
    draw(page)
    choose(page, "JK")
    page.click("#discard")
    expect(page.locator("#hand [data-card=JK]")).to_have_count(0)


def test_a_link_deals_a_first_round_once(page):
    page.goto("en/play/?start")
    expect_status(page, "draw")
    save = GAME.read(page)
    assert (save["opponents"], save["last_round"], save["tips"]) == (["easy"], 1, True)
    expect(page).to_have_url(re.compile("/en/play/$"))
    page.goto("en/play/?start")
    page.click("[role=alertdialog] button:not(.primary)")
    assert GAME.read(page) == save


def test_the_coach_comes_into_view_on_a_phone_held_sideways(new_page):
    page = new_page(viewport={"width": 740, "height": 360})
    sit(page, seated(READY, round=2))
    page.click("#coach")
    expect(page.locator("#sheet .lead")).to_be_in_viewport(ratio=1)


def test_a_crowded_table_fits_a_phone_and_every_meld_can_be_reached(page):
    sit(page, crowded(), "fa")
    draw(page)
    choose(page, "JK")
    assert_fit_for_a_phone(page)
    expect(page.locator("#hand")).to_be_in_viewport(ratio=1)
    page.click("[data-key=meld-7]")
    page.get_by_role("button", name=PERSIAN.plain("table.joker.high")).click()
    expect_cards(page, 3)
    choose(page, "3D")
    page.click("[data-key=meld-3]")
    expect_cards(page, 2)
    table = GAME.read(page)["position"]["table"]
    assert (table[3], table[7]) == ("JK 3D 4D 5D 6D", "5C 6C 7C 8C JK")


def test_a_turn_by_keyboard_alone(new_page):
    page = new_page(viewport=DESKTOP)
    sit(page, seated("2S 2H 2C 3S 3H 3C 5D 7S 9H JC KD")._replace(order="rank"))
    press = page.keyboard.press
    press("s")
    expect_status(page, "play")
    page.locator(".cloth").click(position={"x": 20, "y": 300}, force=True)
    press("c")
    expect(page.locator("#sheet")).to_be_focused()
    assert_accessible(page)
    press("Escape")
    expect(page.locator("#sheet")).to_be_hidden()

    for _ in ("menu", "stock", "discards", "hand"):
        press("Tab")
    for _ in range(6):
        press("Space")
        press("ArrowRight")
    press("l")
    expect_cards(page, 6)
    press("u")
    expect_cards(page, 12)
    press("Home")
    for _ in range(6):
        press("Space")
        press("ArrowRight")
    # On a Persian keyboard the L key types another letter.
    page.locator(":focus").dispatch_event("keydown", {"key": "م", "code": "KeyL"})
    expect_cards(page, 6)
    press("End")
    press("Enter")
    press("d")
    expect_status(page, "draw")
    assert [move["do"] for move in GAME.read(page)["moves"][:3]] == ["draw", "lay_down", "discard"]
    assert hand(page) == "5D 7S 9H JC KC"
    expect(page.locator("#hand :focus")).to_have_count(1)
    expect(page.locator("#news")).to_contain_text(ENGLISH.plain("table.name.wolf"))
    expect(page.locator(".bot .did .chip").last).to_be_visible()


def test_sorting_a_reload_and_a_language_switch_keep_the_game(page):
    sit(page, seated(READY, round=2))
    draw(page, "discards")
    assert hand(page) == "AS 7S 9S 2H 9H QH 9C QC 4D 5D 6D JK"
    choose(page, "9H")
    page.click("#sort")
    expect(page.locator("#news")).to_have_text(ENGLISH.plain("play.sorted.rank"))
    by_rank = "2H 4D 5D 6D 7S 9S 9H 9C QH QC AS JK"
    assert hand(page) == by_rank
    expect(page.locator("#hand [aria-pressed=true]")).to_have_attribute("data-card", "9H")

    before = GAME.text(page)
    page.reload()
    expect_status(page, "play")
    assert hand(page) == by_rank
    page.click(".switch")
    expect(page.locator("#prompt")).to_have_text(PERSIAN.plain("table.prompt.play"))
    assert (hand(page), GAME.text(page)) == (by_rank, before)
    page.click("#undo")
    expect_status(page, "draw")


def test_a_new_game_asks_before_it_replaces_one_in_progress(page):
    sit(page, crowded())
    before = GAME.text(page)
    page.click("#menu")
    assert_fit_for_a_phone(page)
    page.click("#new-game")
    expect(page.locator("[name=bots][value='4']")).to_be_checked()
    page.check("[name=bots][value='2']")
    page.click("#start")
    page.click("[role=alertdialog] button:not(.primary)")
    page.click("#resume")
    expect(page.locator(".bot")).to_have_count(4)
    assert GAME.text(page) == before

    page.click("#menu")
    page.click("#new-game")
    page.check("[name=bots][value='2']")
    page.click("#start")
    page.evaluate(HOLD_THE_BOT)  # It might go down on its first turn.
    page.click("[role=alertdialog] .primary")
    expect(page.locator(".bot")).to_have_count(2)
    assert GAME.read(page)["position"]["table"] == []


def test_the_end_of_a_game_names_the_winner(page):
    *_, end = moments(CHILE, bots=3, seed=1)
    sit(page, end)
    totals = page.locator("#summary tfoot td")
    expect(totals).to_contain_text([ENGLISH.number(total) for total in end.game.totals])
    expect(page.locator("#summary .won")).to_have_count(1)
    expect(totals.nth(end.game.winners[0])).to_have_class("won")
    assert_fit_for_a_phone(page)
    page.click("[data-key=onward]")
    page.click("#start")
    expect(page.locator("#contract")).to_contain_text(ENGLISH.plain("table.title.game", n=1, last=7))


def test_a_save_of_format_1_opens_whole(page):
    GAME.put(page, FORMAT_1)
    page.goto("en/play/")
    expect_status(page, "play")
    assert hand(page) == "2H 7H 7C QC AC"
    expect(page.locator("#melds .meld")).to_have_count(4)
    assert GAME.text(page) == FORMAT_1
    page.click("#menu")
    expect(page.locator("#game-menu tfoot td")).to_have_text(["6", "0", "4"])
    page.keyboard.press("Escape")
    page.click("#undo")
    expect_cards(page, 12)
    assert GAME.read(page)["position"] == json.loads(FORMAT_1)["undo"][1]


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        (FORMAT_1[:200], "damaged"),
        (FORMAT_1.replace("7H 7C 2H AC QC", "JK JK JK JK JK"), "damaged"),
        (FORMAT_1.replace('"format": 1', '"format": 4'), "newer"),
    ],
    ids=["cut short", "impossible cards", "newer"],
)
def test_an_unreadable_save_is_kept_and_play_goes_on(page, text, trouble):
    GAME.put(page, text)
    page.goto("en/play/")
    expect(page.locator("[data-storage]")).to_have_attribute("data-storage", trouble)
    page.click("#start")
    expect_status(page, "draw")
    draw(page)
    expect(page.locator("[data-storage]")).to_be_visible()
    assert GAME.text(page) == text
    if trouble == "damaged":
        page.get_by_role("button", name=ENGLISH.plain("storage.set_aside")).click()
        assert GAME.kept_aside(page) == [text]
        assert GAME.read(page)["position"]["phase"] == "drawn"


def test_two_tabs_play_one_game(page):
    sit(page, seated(READY, round=2))
    other = page.context.new_page()
    other.goto("fa/play/")
    expect_status(other, "draw")
    draw(page)
    expect_cards(other, 12)
    choose(other, "KC")
    other.click("#discard")
    expect_cards(page, 11)
    for tab in (other, page):
        expect_status(tab, "draw")
    turns = [(move["seat"], move["do"]) for move in GAME.read(page)["moves"] if move["do"] != "lay_down"]
    assert turns == [(0, "draw"), (0, "discard"), (1, "draw"), (1, "discard")]
    assert hand(page) == hand(other)
