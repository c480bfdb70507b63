"""The trainer: written, generated and linked puzzles, and what an answer does."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from loba.generator import PRACTISED_RULES
from loba.quiz import PUZZLE_KINDS
from loba.quiz.puzzles.difficulty import level_of
from loba_site.model.languages import words_for
from tests.browser.answering import miss_quickly, out_of_view, solve
from tests.browser.checks import (
    address_of,
    assert_accessible,
    assert_no_sideways_scroll,
    query,
    wait_for_engine,
)
from tests.browser.records import record, run
from tests.browser.storage import PROGRESS
from tests.browser.tapping import double_tap
from tests.browser.trainer.moving import choose, move_on
from tools.browser import SAVE_DATA

OPEN_IN_PLACE = """(slug) => {
  history.replaceState(null, "", `../${slug}/`);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}"""
CRAMPED = """() => {
  const html = document.documentElement;
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const faults = {
    "scrolls sideways": html.scrollWidth > html.clientWidth,
    "the head is over one line": box(".puzzle-head").height > 46,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}"""


def test_a_newcomer_solves_puzzles_before_the_engine_comes(new_page, shown, lang):
    page, slugs = new_page(engine=False), []
    page.goto(f"{lang}/")
    page.locator(".sections a[href$='puzzles/']").click()
    for _ in range(8):
        puzzle, question = shown(page)
        slugs.append(puzzle.slug)
        expect(page.locator("h1")).to_have_text(puzzle.title[lang])
        expect(page.locator(".trap, [data-verdict]").locator("visible=true")).to_have_count(0)
        solve(page, question)
        expect(page.locator("[data-judge=build]")).to_have_count(1)
        expect(page.locator(".trap")).to_be_visible()
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
        move_on(page)
        expect(page.locator("h1")).to_be_focused()
    attempts = PROGRESS.read(page)["attempts"]
    assert [(each["puzzle"], each["result"]) for each in attempts] == [(slug, "right") for slug in slugs]
    assert len(set(slugs)) == 8
    assert [each["level"] for each in attempts] == [1] * 5 + [2] * 3
    expect(page.locator("[data-fact=level]")).to_have_text(words_for(lang).messages["themes.level.2"])


@pytest.mark.pyodide
def test_each_kind_written_and_generated_with_one_engine(page, published, shown, lang):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{lang}/puzzles/")
    shown(page)
    wait_for_engine(page)
    for fresh in (False, True):
        for kind in PUZZLE_KINDS:
            if fresh:
                choose(page, kind=kind, fresh=True)
            else:
                written = [each for each in published.puzzles.values() if each.kind == kind][-1]
                page.evaluate(OPEN_IN_PLACE, written.slug)
                expect(page.locator("h1")).to_have_text(written.title[lang])
            puzzle, question = shown(page)
            assert (question.kind, puzzle is None) == (kind, fresh)
            solve(page, question)
            expect(page.locator(".question-feedback [data-judge=engine]")).to_have_count(1)
            assert_no_sideways_scroll(page)
    assert_accessible(page)
    assert sum(worker.url.endswith("/worker.js") for worker in workers) == 1
    assert len(PROGRESS.read(page)["attempts"]) == 2 * len(PUZZLE_KINDS)


def test_after_a_wrong_answer_to_any_written_puzzle_a_small_phone_shows_it_all(new_page, published, lang):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{lang}/puzzles/familiar-faces/")
    wait_for_engine(page)
    faults = {}
    for slug, puzzle in published.puzzles.items():
        page.evaluate(OPEN_IN_PLACE, slug)
        expect(page.locator("h1")).to_have_text(puzzle.title[lang])
        miss_quickly(page, puzzle.exercise.question)
        if unseen := out_of_view(page) + page.evaluate(CRAMPED):
            faults[slug] = unseen
    assert not faults, "\n".join(f"{slug}: {unseen}" for slug, unseen in faults.items())


def test_all_that_an_answer_can_lead_to_fits_beside_the_way_on(new_page, lang):
    page, words = new_page(engine=False, viewport={"width": 360, "height": 640}), words_for(lang)
    page.goto(f"{lang}/puzzles/familiar-faces/")
    page.locator("[data-choice=legal]").click()
    expect(page.locator("#next")).to_contain_class("primary")
    names = [
        words.messages.get(f"trainer.skill.{rule}") or words.messages[f"rule.{rule}"]
        for rule in PRACTISED_RULES
    ]
    keys = [key for key in words.messages if key.startswith("trainer.outcome.")]
    facts = {"n": 2, "of": 3, "level": words.messages["themes.level.2"]}
    too_long = """(texts) => texts.filter((text) => {
        document.querySelector("#outcome").textContent = text;
        const bar = document.querySelector(".onward");
        return bar.firstElementChild.offsetHeight > bar.offsetHeight;
    })"""
    texts = {words.plain(key, rule=name, **facts) for key in keys for name in names}
    assert page.evaluate(too_long, sorted(texts)) == []


def test_a_miss_is_explained_counted_once_and_brought_back(new_page, published, shown):
    page = new_page(engine=False)
    puzzle = next(each for each in published.puzzles.values() if each.record["answer"] == "wraps")
    page.goto(f"en/puzzles/{puzzle.slug}/")
    page.locator("[data-choice=legal]").click()
    verdict = page.locator("[data-correct=false]")
    assert verdict.get_attribute("data-verdict") == "illegal"
    expect(page.locator(".felt .is-fault").first).to_be_visible()
    for change_and_lesson in ("[data-reason] ~ .say .chips", "a[href$='/learn/the-ace/']"):
        expect(verdict.locator(change_and_lesson).first).to_be_visible()
    solve(page, puzzle.exercise.question)
    page.reload()
    expect(page.locator(".question-feedback [data-correct=true]")).to_be_visible()
    [attempt] = PROGRESS.read(page)["attempts"]
    assert (attempt["result"], attempt["rules"][0]) == ("wrong", "ace")

    reviews = []
    for _ in range(5):
        move_on(page)
        later, question = shown(page)
        reviews.append("A rule you missed" in page.inner_text("#labels") and later.practises[0])
        solve(page, question)
    assert reviews.count("ace") == 1
    assert reviews[:2] == [False, False]


def test_a_puzzle_missed_and_then_solved_is_ticked_and_can_be_tried_afresh(new_page, published):
    page = new_page(engine=False)
    puzzle = next(each for each in published.puzzles.values() if each.record["answer"] == "wraps")
    page.goto(f"en/puzzles/{puzzle.slug}/")
    page.locator("[data-choice=legal]").click()
    solve(page, puzzle.exercise.question)
    page.locator("[data-tab=all]").click()
    row = page.locator(f"[data-slug={puzzle.slug}]")
    expect(row).to_contain_class("is-done")

    page.locator(f"#{puzzle.theme} summary").click()
    row.locator("a").click()
    expect(page.locator("#next")).to_have_text("Skip")
    solve(page, puzzle.exercise.question)
    expect(page.locator("#outcome")).to_contain_text("does not count again")
    page.locator("[data-tool=afresh]").click()
    expect(page.locator("[data-correct], [aria-pressed=true]")).to_have_count(0)
    assert [each["result"] for each in PROGRESS.read(page)["attempts"]] == ["wrong"]


def test_a_linked_puzzle_counts_once_in_any_tab_and_language(page, shown):
    tabs = {"en": page, "fa": page.context.new_page()}
    for lang, tab in tabs.items():
        tab.goto(f"{lang}/puzzles/?puzzle=meld&cards=5C+5D+5H")
    for tab in tabs.values():
        solve(tab, shown(tab)[1])
    expect(tab.locator("#outcome")).to_have_text(words_for("fa").messages["trainer.outcome.repeat"])
    assert len(PROGRESS.read(page)["attempts"]) == 1


def test_the_cards_stay_on_screen_with_one_verdict(new_page, published, lang):
    page = new_page(engine=False)
    puzzle = next(each for each in published.puzzles.values() if each.record["answer"] == "wraps")
    page.goto(f"{lang}/puzzles/{puzzle.slug}/")
    solve(page, puzzle.exercise.question)
    expect(page.locator(".question .verdict")).to_have_count(1)
    for part in (".felt .question-rows", ".verdict > .sign"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_wrong_discard_marks_one_of_two_equal_cards_and_shows_both_counts(page):
    page.goto("en/puzzles/?puzzle=discard&round=2&hand=KS+JH+QH+KH+AD+7D+10D+8C+9C+10C+KC+KC")
    page.locator("[data-choice=KC]").last.click()
    expect(page.locator(".felt [role=img]").last).to_have_accessible_name("king of clubs, at fault")
    expect(page.locator(".felt .is-fault, .felt [aria-pressed=true]")).to_have_count(1)
    counts = [re.compile("^Your choice.* 8 outs"), re.compile("^The best.* 12 outs")]
    expect(page.locator(".verdict .shown .label")).to_have_text(counts)
    assert [link.get_attribute("href").split("/")[-2] for link in page.locator(".cite a").all()] == [
        "counting-outs"
    ]


def test_a_changed_filter_shows_its_puzzle_and_is_named_only_under_such_a_one(new_page):
    page = new_page(engine=False)
    page.goto("en/puzzles/?rules=carioca")
    expect(page.locator("#filter .count")).to_have_text("1")
    expect(page.locator("select")).to_have_count(0)
    choose(page, level="3")
    expect(page.locator("#labels")).to_have_text("Hard, Carioca")
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    page.goto("en/puzzles/familiar-faces/")
    expect(page.locator("#labels")).to_have_text("Easy")


def test_a_double_tap_on_skip_passes_one_puzzle(new_page):
    page = new_page(engine=False)
    page.goto("en/puzzles/?kind=meld")
    page.wait_for_selector(".question")
    steps = page.evaluate("history.length")
    move_on(page, lambda: double_tap(page.locator("#next")))
    move_on(page)
    assert page.evaluate("history.length") == steps + 2


def test_a_hint_and_a_solution_are_marked_as_help(new_page, shown):
    page = new_page(engine=False)
    page.goto("en/puzzles/")
    page.locator("[data-tool=hint]").click()
    solve(page, shown(page)[1])
    expect(page.locator("#outcome")).to_contain_text("You had help")
    page.goto("en/puzzles/tug-of-war/")
    page.locator("[data-tool=solution]").click()
    expect(page.locator("#outcome")).to_contain_text("You had help")
    stored = PROGRESS.read(page)
    assert ([each["result"] for each in stored["attempts"]], stored["solved"]) == (["hinted"] * 2, [])


def test_a_written_puzzle_is_shared_by_its_own_address_however_it_was_reached(new_page, shown, site_url):
    page = new_page(engine=False)
    page.add_init_script("navigator.clipboard.writeText = async (text) => { self.copied = text; }")
    for address in ("?theme=aces", "?written=tug-of-war", "tug-of-war/?fbclid=1#main"):
        page.goto(f"fa/puzzles/{address}")
        page.locator("#share").click()
        assert page.evaluate("copied") == address_of(page) == f"{site_url}fa/puzzles/{shown(page)[0].slug}/"


def test_filters_hold_through_the_last_written_puzzle_and_a_language_switch(page, published, shown):
    page.goto("en/puzzles/?theme=variants&level=3&rules=chile")
    wait_for_engine(page)
    fitting = {
        each.slug
        for each in published.puzzles.values()
        if (each.theme, each.level) == ("variants", 3) and "chile" in each.rules
    }
    assert fitting
    while fitting:
        fitting.remove(shown(page)[0].slug)
        move_on(page)
    page.locator("a.switch").click()
    expect(page.locator("#filter .count")).to_have_text("۳")
    puzzle, question = shown(page)
    assert (puzzle, level_of(question)) == (None, 3)
    assert "chile" in question.rule_sets()

    page.locator("#filter").click()
    expect(page.locator("[name=level]")).to_have_value("3")
    expect(page.locator("[name=kind] [value=meld]")).to_be_enabled()
    expect(page.locator("[name=kind] [value=points]")).to_be_disabled()
    assert_accessible(page)
    page.goto("fa/puzzles/?theme=variants&level=3&rules=chile&kind=points")
    expect(page.locator("[data-lack=nothing_fits]")).to_be_in_viewport(ratio=1)
    assert query(page) == {"theme": "variants", "level": "3", "rules": "chile", "kind": "points"}
    expect(page.locator("#share")).to_be_hidden()
    page.reload()
    page.locator("[data-lack=nothing_fits] button").click()
    expect(page.locator("#filter .count")).to_have_count(0)
    assert shown(page)[0].level == 1


def test_practising_one_rule_masters_it(page, shown):
    PROGRESS.put(page, record(attempts=run("trio", "r")))
    page.goto("en/progress/")
    page.locator("[data-rule=joker-side] a").click()
    wait_for_engine(page)
    outcomes = []
    for _ in range(4):
        solve(page, shown(page)[1])
        outcomes.append(page.locator("#outcome").inner_text())
        move_on(page)
    assert ["Mastered" in outcome for outcome in outcomes] == [False, False, True, False]
    page.locator("[data-tab=progress]").click()
    expect(page.locator("[data-status=mastered]")).to_have_attribute("data-rule", "joker-side")


def test_a_generated_puzzles_link_shows_it_to_a_friend_and_back_returns_to_it(new_page, shown):
    page, friend = new_page(), new_page()
    page.goto("en/puzzles/?fresh&kind=contract")
    _, question = shown(page)
    address, cards = address_of(page), page.locator(".felt").inner_html()
    solve(page, question)
    move_on(page)
    page.go_back()
    expect(page.locator(".question-feedback [data-correct=true]")).to_be_visible()
    assert len(PROGRESS.read(page)["attempts"]) == 1

    friend.goto(address + "&fbclid=1")
    expect(friend).to_have_url(address)
    assert friend.locator(".felt").inner_html() == cards


def test_a_bad_link_is_named_stays_text_and_leads_on(page, shown):
    markup = "<img>"
    page.goto("fa/puzzles/?" + urlencode({"puzzle": "meld", "cards": markup, "daily": markup}))
    expect(page.locator("[data-lack=bad_link]")).to_contain_text(markup)
    expect(page.locator("h1")).to_have_text(words_for("fa").messages["puzzles.title"])
    expect(page.locator("main img")).to_have_count(0)
    assert_accessible(page)
    page.goto("fa/puzzles/?" + urlencode({"written": markup}))
    expect(page.locator("[data-lack=bad_link]")).to_be_visible()
    page.goto("fa/puzzles/?" + urlencode({"theme": markup, "rule": markup, "level": "9"}))
    assert shown(page)[0].level == 1


def test_a_puzzle_that_needs_the_engine_waits_out_a_failure(page, shown):
    page.context.route("**/runtime/**", lambda route: route.abort())
    page.goto("en/puzzles/?daily")
    expect(page.locator("[data-lack=no_engine]")).to_be_visible()
    page.context.unroute("**/runtime/**")
    page.locator("[data-fault] .primary").click()
    assert shown(page)[0] is None


def test_puzzles_that_did_not_arrive_can_be_asked_for_again(new_page, shown):
    page = new_page(engine=False)
    page.context.route("**/*-puzzles.json", lambda route: route.abort())
    page.goto("en/puzzles/")
    retry = page.locator("[data-lack=no_bank] button")
    retry.wait_for()
    page.context.unroute("**/*-puzzles.json")
    retry.click()
    assert shown(page)[0]


def test_with_save_data_written_puzzles_fetch_no_runtime(page, shown):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(SAVE_DATA)
    page.goto("fa/puzzles/")
    for _ in range(4):
        solve(page, shown(page)[1])
        move_on(page)
    assert page.get_attribute("html", "data-engine") == "idle"
    assert not [address for address in asked if "/runtime/" in address]


def test_without_javascript_one_puzzle_leads_to_the_next(new_page, published, lang):
    page = new_page(java_script_enabled=False)
    page.goto(f"{lang}/puzzles/")
    for puzzle in list(published.puzzles.values())[:2]:
        page.locator("a[rel=next]").click()
        expect(page.locator("h1")).to_have_text(puzzle.title[lang])

    puzzle = next(each for each in published.puzzles.values() if each.record["answer"] == "wraps")
    page.goto(f"{lang}/puzzles/{puzzle.slug}/")
    page.locator(".question-fold > summary").first.click()
    expect(page.locator("[data-verdict]:visible")).to_have_attribute("data-verdict", "illegal")
