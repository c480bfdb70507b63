"""The stored sheets: each format, trouble with storage, and two tabs."""

import json

import pytest
from playwright.sync_api import expect

from loba.rules.rule_sets import variant_for
from loba_site.model.languages import words_for
from tests.browser.checks import SMALL_PHONE, assert_in_plain_sight
from tests.browser.score.pad import (
    ENGLISH,
    FORMAT_1,
    FORMAT_2,
    assert_fit_for_a_phone,
    enter,
    expect_totals,
    fill_in,
    games,
    open_with,
    score_round,
    scored,
    start,
)
from tests.browser.storage import BLOCKED, FULL, ROOM_AGAIN, SCORE


def test_a_record_of_format_1_opens_whole(page, lang):
    words = words_for(lang)
    open_with(page, FORMAT_1, lang)
    names = ["سارا", "Mateo", "امیرحسین", words.plain("score.player", n=4), "李娜"]
    expect(page.locator("#scores .player bdi")).to_have_text(names)
    expect_totals(page, 64, 38, 77, 78, 131, words=words)
    expect(page.locator("[data-fact=dealer]")).to_have_text("سارا")
    page.click("#earlier summary")
    assert_fit_for_a_phone(page)
    assert SCORE.text(page) == FORMAT_1
    both = words.messages["language.and"].join(json.loads(FORMAT_1)["games"][1]["names"])
    expect(page.locator("#earlier .winner")).to_have_text(words.plain("score.earlier.winners", names=both))
    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_role("button", name=words.plain("score.earlier.open")).click()
    expect_totals(page, 177, 177, words=words)
    # As it is laid out, spaces and all.
    assert page.locator(".deal").first.inner_text() == words.plain("score.sheet.deal", name="Inés", n=11)
    assert SCORE.read(page)["format"] == 3
    for game, old in zip(games(page), json.loads(FORMAT_1)["games"][::-1], strict=True):
        plans = variant_for(old["rules"], old["options"]).rounds
        assert [(each["contract"], each["dealt"]) for each in game["rounds"]] == [
            (plan.code, plan.deal) for plan in plans
        ]
        assert (game | {"hands": scored(game)}).items() > old.items()
    other.reload()
    expect_totals(other, 64, 38, 77, 78, 131, words=words)


def test_a_record_of_format_2_opens_whole(page, lang):
    words = words_for(lang)
    open_with(page, FORMAT_2, lang)
    expect_totals(page, -35, 57, 118, 52, 69, 116, words=words)
    expect(page.locator("#now-title")).to_have_text(words.plain("score.now.round", n=3, of=4))
    expect(page.locator("#scores .own")).to_have_text("شش جفت")
    expect(page.locator("#scores .dropped")).to_have_count(1)
    assert SCORE.text(page) == FORMAT_2


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        (FORMAT_1[:200], "damaged"),
        (FORMAT_2.replace('"format": 2', '"format": 4'), "newer"),
    ],
    ids=["cut short", "newer"],
)
def test_an_unreadable_record_is_kept_and_the_pad_still_works(page, text, trouble):
    open_with(page, text)
    start(page)
    score_round(page, "out", "10")
    expect_totals(page, 0, 10)
    expect(page.locator("[data-storage]")).to_have_attribute("data-storage", trouble)
    assert SCORE.text(page) == text


def test_the_pad_works_where_storage_is_blocked(page):
    page.add_init_script(BLOCKED)
    start(page)
    score_round(page, "out", ["K"])
    expect_totals(page, 0, 13)
    expect(page.locator("[data-storage]")).to_have_attribute("data-storage", "blocked")
    assert_fit_for_a_phone(page)


def test_two_tabs_do_not_undo_each_other(page):
    start(page, ["A", "B", "C"])
    other = page.context.new_page()
    other.goto("en/score/")
    page.click("#hand-0-0")
    other.click("#hand-0-1")
    enter(other, "20")
    expect_totals(page, 0, 20, 0)
    enter(page, "10")
    expect_totals(other, 10, 20, 0)


@pytest.mark.parametrize("trouble", ["full", "damaged"])
def test_a_tab_that_could_not_save_does_not_erase_anothers_game(page, trouble):
    if trouble == "full":
        page.add_init_script(FULL)
    else:
        SCORE.put(page, "{")
    start(page)
    score_round(page, "out", "10")
    other = page.context.new_page()
    other.goto("en/score/")
    fill_in(other, ["C", "D"])
    other.click("#start")
    if trouble == "damaged":
        other.get_by_role("button", name=ENGLISH.plain("storage.set_aside")).click()
    page.click("#earlier summary")
    expect(page.locator("#earlier li")).to_have_count(1)
    page.evaluate(ROOM_AGAIN)
    score_round(page, "out", "5")
    expect_totals(page, 0, 15)
    assert {game["names"][0]: len(scored(game)) for game in games(page)} == {"Ana": 2, "C": 0}
    expect(page.locator("[data-storage]")).to_have_count(0)
    expect(other.locator("#scores .player bdi")).to_have_text(["C", "D"])


def test_unsaved_scores_join_another_tabs_or_are_kept_beside_them(page):
    start(page, ["A", "B", "C"])
    other = page.context.new_page()
    other.goto("en/score/")
    page.evaluate(FULL)
    for tab, seat, points, totals in [
        (page, 0, "10", (10, 0, 0)),
        (other, 1, "20", (10, 20, 0)),
        (other, 0, "30", (30, 20, 0)),
    ]:
        tab.click(f"#hand-0-{seat}")
        tab.fill("[name=points]", points)
        tab.click("#entry-done")
        expect_totals(page, *totals)
    page.click("#earlier summary")
    expect(page.locator("#earlier .standing")).to_have_text(["A: 10", "B: 20", "C: 0"])


def test_with_no_room_to_keep_it_aside_a_damaged_record_goes_only_after_a_download(page):
    damaged = "{" * 3_000_000  # More than half of the room that Chromium gives.
    open_with(page, damaged)
    start(page)
    page.get_by_role("button", name=ENGLISH.plain("storage.set_aside")).click()
    expect(page.locator("[data-storage]")).to_contain_text(ENGLISH.plain("storage.no_room"))
    discard = page.get_by_role("button", name=ENGLISH.plain("storage.discard"))
    expect(discard).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name=ENGLISH.plain("storage.download")).click()
    assert damaged in download.value.path().read_text("utf-8")
    discard.click()
    assert games(page)[0]["names"] == ["Ana", "Bijan"]


def test_a_damaged_sheet_is_told_of_and_goes_only_after_a_copy(page):
    open_with(page, FORMAT_1.replace('"points": 31', '"points": "31"'))
    expect_totals(page, 177, 177)
    page.get_by_text(ENGLISH.plain("score.unreadable.title", n=1)).click()
    delete = page.get_by_role("button", name=ENGLISH.plain("score.unreadable.delete"))
    expect(delete).to_have_count(0)
    assert_fit_for_a_phone(page)
    with page.expect_download() as download:
        page.get_by_role("button", name=ENGLISH.plain("storage.download")).click()
    [kept] = json.loads(download.value.path().read_bytes())["records"][SCORE.key]["unreadable"]
    assert json.loads(kept)["games"][0]["hands"][0][1] == {"points": "31"}
    delete.click()
    assert (len(games(page)), SCORE.read(page)["unreadable"]) == (1, [])


def test_with_storage_full_the_warning_is_in_sight_and_no_link_loses_a_round(new_page):
    page = new_page(engine=False, viewport=SMALL_PHONE)
    start(page)
    page.evaluate("""() => {
      for (let size = 1 << 23, n = 0; size; n++) {
        try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
      }
    }""")
    for _ in range(3):
        score_round(page, "out", ["K", "Q", "JK"])
    link = page.get_by_role("link", name=ENGLISH.plain("score.backup.link"))
    link.scroll_into_view_if_needed()
    assert_in_plain_sight(page.locator("[data-storage=full]"))
    page.get_by_role("button", name=ENGLISH.plain("storage.rescue.open")).click()
    with page.expect_download() as download:
        page.get_by_role("button", name=ENGLISH.plain("storage.download")).click()
    [game] = json.loads(download.value.path().read_bytes())["records"][SCORE.key]["games"]
    assert (len(scored(game)), len(scored(games(page)[0]))) == (3, 0)
    page.keyboard.press("Escape")
    link.click()
    page.wait_for_url("**/progress/#backup")
    page.goto("en/score/")
    expect_totals(page, 0, 150)
