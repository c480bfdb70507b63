"""The keypad. tests/app/score/test_typing.py has every case."""

import json

from playwright.sync_api import expect

from loba import judge
from loba_site.model.languages import words_for
from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_accessible, assert_in_plain_sight
from tests.browser.chip import open_chip
from tests.browser.score.pad import (
    ENGLISH,
    FORMAT_2,
    PERSIAN,
    assert_fit_for_a_phone,
    enter,
    expect_problem,
    expect_totals,
    hands,
    open_with,
    score_round,
    start,
    tap,
)
from tests.browser.storage import HOUSE


def test_tapped_cards_add_up_and_can_be_taken_back(page):
    start(page, lang="fa")
    page.click("#enter")
    tap(page, "A Q 10 JK 7")
    expect(page.locator("[name=points]")).to_have_value(PERSIAN.number(68))
    page.click(".keypad .undo")
    expect(page.locator(".held-card")).to_have_count(4)
    tap(page, "JK JK JK JK")
    expect_problem(page, "entry", "too_many_copies", PERSIAN, most=4, card=PERSIAN.plain("cards.joker"))
    tap(page, "2 2 2 2 2")
    expect_problem(page, "entry", "too_many_cards", PERSIAN, most=11)
    assert_fit_for_a_phone(page)
    page.click("#entry-save")
    tap(page, "JK")
    expect_problem(page, "entry", "too_many_copies", PERSIAN, most=4, card=PERSIAN.plain("cards.joker"))
    enter(page, "out")
    expect_totals(page, 144, 0, words=PERSIAN)


def test_a_bad_number_is_refused_with_its_cause(page, lang):
    words = words_for(lang)
    start(page, lang=lang)
    page.click("#enter")
    dearest = judge({"ask": "score", "hand": "JK JK JK JK AS AS AH AH AD AD AC"})["points"]
    for text, problem, facts in [
        ("", "nothing", {}),
        ("۲٫۵", "not_a_number", {"text": "۲٫۵"}),
        ("-51", "large_bonus", {"most": 50}),
        ("1", "too_low", {"least": 2}),
        ("35-999", "large_adjustment", {"most": dearest}),
        ("999", "too_high", {"most": dearest}),
    ]:
        enter(page, text)
        expect_problem(page, "entry", problem, words, **facts)
    expect(page.locator("[name=points]")).to_have_attribute("aria-invalid", "true")
    assert hands(page) == []
    page.check("[name=face][value=digits]")
    page.fill("[name=points]", "999")
    page.click("#entry-save")
    assert page.locator("[name=points]").evaluate("(field) => field.selectionEnd - field.selectionStart") == 3
    page.click("[data-digit='5']")
    page.click("#entry-save")
    expect_totals(page, 5, 0, words=words)


def test_a_sum_and_a_bonus_by_thumb_alone(new_page, lang):
    words, page = (
        words_for(lang),
        new_page(engine=False, viewport=SMALL_PHONE, has_touch=True, is_mobile=True),
    )

    def press(keys):
        for key in keys:
            page.click(".keypad .undo" if key == "<" else f"[data-digit='{key}']")

    start(page, "ABCDEFGH", lang=lang)
    page.click("#enter")
    place = page.locator(".keypad .undo").bounding_box()
    tap(page, "K")
    page.click("[name=points]")
    press("++20+6<5")
    expect(page.locator(".sum")).to_have_text(words.plain("score.entry.sum", n=38))
    page.reload()
    assert_in_plain_sight(
        page.locator("#entry button:not(.seats *), .seats [aria-pressed=true]"), page.locator("[name=points]")
    )
    assert page.locator(".keypad .undo").bounding_box() == place
    assert_fit_for_a_phone(page)
    page.check("[name=face][value=cards]")
    tap(page, "JK")
    page.click("#entry-save")
    page.click("[name=points]")
    press("-10")
    page.click("#entry-done")
    assert hands(page)[0][:2] == [{"cards": ["K", "JK"], "adjust": 25}, {"out": True, "bonus": 10}]
    expect_totals(page, 63, -10, *[0] * 6, words=words)


def test_the_rules_bonus_follows_the_rules_and_a_typed_one_stays(page):
    HOUSE.put(page, {"format": 1, "rules": "loba", "options": {"out_bonus": 10}})
    start(page)
    score_round(page, "out", "5")
    score_round(page, "7", "-25")
    expect_totals(page, -3, -20)
    open_chip(page, options=True)
    page.fill("[name=out_bonus]", "20")
    expect_totals(page, -13, -20)
    page.click("#hand-1-1")
    page.click("#entry-save")
    expect_totals(page, -13, -20)


def test_only_one_player_goes_out(page):
    start(page)
    score_round(page, "out", "10")
    page.click("#hand-0-1")
    enter(page, "out")
    expect(page.locator("#entry-problem")).to_have_text(ENGLISH.plain("score.problem.one_out", name="Bijan"))
    enter(page, "10")
    assert hands(page) == [[{"points": 10}, {"out": True}]]


def test_a_round_by_keyboard_alone(new_page):
    page = new_page(engine=False, viewport=DESKTOP)
    start(page, ["A", "B", "C"])
    page.press("#enter", "Enter")
    page.keyboard.type("31\n0\n8\n")
    expect_totals(page, 31, 0, 8)
    expect(page.locator("#now")).to_be_focused()
    assert_accessible(page)


# Characters parsed, written and read from storage, and the elements made and labels looked up in drawing.
COUNTING = """() => {
  self.work = { text: 0, calls: 0 };
  const count = (owner, name, cost) => {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      if (cost) work.text += cost(given, result)?.length ?? 0;
      work.calls++;
      return result;
    };
  };
  count(JSON, "parse", ([text]) => text);
  count(JSON, "stringify", (_, text) => text);
  count(Storage.prototype, "getItem", (_, text) => text);
  count(self, "structuredClone");
  count(Document.prototype, "createElementNS");
  count(Object, "hasOwn");
}"""


def test_a_tap_costs_the_same_with_two_hundred_earlier_games_as_with_two(page):
    record, work = json.loads(FORMAT_2), []
    for earlier in (2, 200):
        copies = [record["games"][0] | {"id": str(n)} for n in range(earlier + 1)]
        open_with(page, record | {"games": copies})
        page.click("#earlier summary")
        expect(page.locator("#earlier li")).to_have_count(earlier)
        page.click("#enter")
        page.evaluate(COUNTING)
        tap(page, "K 5 JK")
        work.append(page.evaluate("work"))
        page.click("#entry-cancel")
    assert work[0] == work[1]
    assert all(work[0].values())
