"""The sheet as it is shown, from the first round to the standings that are shared."""

import json

from playwright.sync_api import expect

from loba.rules.rule_sets import PRESETS
from loba_site.model.languages import words_for
from tests.browser.checks import (
    assert_in_plain_sight,
    assert_no_sideways_scroll,
)
from tests.browser.score.pad import (
    ENGLISH,
    FORMAT_2,
    assert_fit_for_a_phone,
    enter,
    expect_totals,
    fill_in,
    open_with,
    score_round,
    signed,
    start,
)
from tests.browser.storage import HOUSE


def test_a_whole_game_without_the_runtime(page, lang):
    words, names, rules = words_for(lang), ["Ana", "بیژن", "Caro"], PRESETS["carioca"]
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{lang}/score/")
    fill_in(page, names, "carioca")
    assert_fit_for_a_phone(page)
    page.click("#start")
    for number in range(1, 8):
        expect(page.locator("#now-title")).to_have_text(words.plain("score.now.round", n=number, of=7))
        expect(page.locator("#now .contract-name")).to_have_text(
            "".join(words.contract(rules.contract(number)))
        )
        dealt = words.number(rules.deal_size(number))
        expect(page.locator("#now dd")).to_have_text([names[(number - 1) % 3], dealt, names[number % 3]])
        score_round(page, ["A", "K"], "out", words.number(number + 1))
        if number == 3:
            assert_fit_for_a_phone(page)
    expect_totals(page, 210, 0, 35, words=words)
    expect(page.locator("#now-title")).to_have_text(words.plain("score.now.winner", names="بیژن"))
    expect(page.locator("#enter")).to_be_hidden()
    assert_fit_for_a_phone(page)
    assert not [url for url in requests if "/runtime/" in url]


def test_correcting_an_earlier_round_can_share_the_win(page):
    start(page)
    for _ in range(3):
        score_round(page, "out", "10")
        score_round(page, "12", "out")
    expect(page.locator("#now-title")).to_have_text(ENGLISH.plain("score.now.winner", names="Bijan"))
    page.click("#hand-1-0")
    enter(page, ["6"])
    expect(page.locator("#hand-1-0")).to_be_focused()
    expect_totals(page, 30, 30)
    both = ENGLISH.messages["language.and"].join(["Ana", "Bijan"])
    expect(page.locator("#now-title")).to_have_text(ENGLISH.plain("score.now.winners", names=both))
    expect(page.locator("#scores .leads")).to_have_count(2)


def test_names_stay_text_and_long_ones_fit(page, lang):
    names = ["<img src=x onerror=alert(1)>", "</td><b>&amp;{n}", "W" * 40, "\u202eامیر" + "ش" * 30, "$& 🃏"]
    start(page, names, lang=lang)
    page.click("#enter")
    expect(page.locator(".seats bdi")).to_have_text(names)
    enter(page, "<i>7</i>")
    expect(page.locator("#entry-problem bdi")).to_have_text("<i>7</i>")
    page.click("#entry-cancel")
    expect(page.locator("#scores .player bdi")).to_have_text(names)
    expect(page.locator("#pad :is(img, bdi *)")).to_have_count(0)
    assert_no_sideways_scroll(page)
    spilling = "(rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length"
    assert page.locator("#scores .player > div, #now dd").evaluate_all(spilling) == 0


def test_eight_players_and_fifteen_rounds_can_be_read_on_a_phone(page, lang):
    names = [
        "Valentina Echeverría",
        "امیرحسین",
        "Sebastián",
        "محمدرضا حسین‌زاده‌ی تبریزی",
        "Maximiliano Gutiérrez",
        "نازنین",
        "Maximiliano Fernández",
        "Catalina",
    ]
    record = json.loads(FORMAT_2)
    game, scores = record["games"][0], [{"out": True, "bonus": 50}, *[{"points": 188}] * 7]
    rounds = [game["rounds"][0] | {"id": str(n), "hands": scores} for n in range(1, 16)]
    open_with(page, record | {"games": [game | {"names": names, "rounds": rounds}]}, lang)
    expect_totals(page, -750, *[2820] * 7, words=words_for(lang))
    page.evaluate("document.fonts.ready")
    page.locator("#hand-0-3").evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
    assert_in_plain_sight(page.locator("#scores .player"), page.locator("#hand-0-7"))
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"
    assert (
        page.locator("#scores :is(.player > div, .name, .total, button), .places li").evaluate_all(cut) == []
    )
    assert_fit_for_a_phone(page)
    page.click("#hand-0-6")
    expect(page.locator(".seats [aria-pressed=true]")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".seats button, #entry-title").evaluate_all(cut) == []


def test_a_minus_stands_left_of_its_digits_in_persian(page):
    finish(page, "fa")
    sides = """(all) => all.map((each) => {
      const text = [...each.childNodes].find((node) => node.data?.includes("\\u2212"));
      const leftOf = (at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
      };
      const minus = text.data.indexOf("\\u2212");
      return leftOf(minus) < leftOf(minus + 1);
    })"""
    assert page.locator("#hand-0-1, .leads .total, .places .first b").evaluate_all(sides) == [True] * 3


def finish(page, lang="en"):
    HOUSE.put(page, {"format": 1, "rules": "loba", "options": {"rounds": ["TT"], "out_bonus": 10}})
    start(page, ["Ana", "بیژن", "Caro"], lang=lang)
    score_round(page, "20", "out", "20")


def test_the_standings_are_shared_or_copied_or_shown(page, lang):
    words, news = words_for(lang), page.locator("#share-news")

    def share(sheet, clipboard):
        page.evaluate(f"""() => {{
          self.given = [];
          const take = (where) => async (data) => void given.push([where, data.text ?? data]);
          const refuse = (name) => () => Promise.reject(new DOMException("", name));
          Object.defineProperty(navigator, "share", {{ configurable: true, value: {sheet} }});
          navigator.clipboard.writeText = {clipboard};
        }}""")
        page.click("#share")
        return page.evaluate("given")

    finish(page, lang)
    [(where, text)] = share("take('sheet')", "take('clipboard')")
    assert where == "sheet"
    rows = [(1, "بیژن", -10), (2, "Ana", 20), (2, "Caro", 20)]
    assert [line.lstrip("\u200f") for line in text.split("\n")[1:-1]] == [
        words.plain("score.share.line", place=place, name=f"\u2068{name}\u2069", points=signed(points, words))
        for place, name, points in rows
    ]
    assert share("refuse('AbortError')", "take('clipboard')") == []
    expect(news).to_be_empty()
    assert share("undefined", "take('clipboard')") == [["clipboard", text]]
    expect(news).to_have_text(words.plain("common.share.copied"))
    assert_in_plain_sight(news)
    share("refuse('NotAllowedError')", "refuse('NotAllowedError')")
    expect(news.locator("textarea")).to_have_value(text)
    assert_in_plain_sight(news)
    assert_fit_for_a_phone(page)
    page.click("#undo")
    expect(news).to_be_empty()


def test_the_pad_works_in_a_browser_too_old_for_the_engine(page):
    page.add_init_script("delete self.WebAssembly; delete self.Worker")
    finish(page)
    expect_totals(page, 20, -10, 20)
    expect(page.locator("#engine-status")).to_be_empty()
